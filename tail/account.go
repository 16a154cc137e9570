package tail

import (
	"errors"
	"slices"

	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// lastCall is how long before a pull request leaves the window the warnings begin.
const lastCall = 3 * day

// account gathers what the final line says.
type account struct {
	doubts, failures []message.Text
	halt, unscanned  message.Text
	worked           []int
	planned          int
}

// report gives the account of a run that ended so.
func (r *run) report(end error) *Report {
	report := &Report{URL: r.repo.URL, DryRun: r.DryRun, Created: r.created, Notes: r.notes}
	var a account
	_, stopped := errors.AsType[stop.Mode](end)
	if end != nil && !stopped {
		cause := explain(end)
		a.failures, report.Advice = []message.Text{cause.reason}, cause.advice
	}
	for _, j := range r.jobs {
		pr := j.report(stopped)
		report.PullRequests = append(report.PullRequests, pr)
		a.add(j, pr)
		switch t := j.tail; {
		case t.closed:
		case t.fileable():
			report.Remaining = append(report.Remaining, pr.Number)
		case t.label != "" || pr.State == StateSkipped:
			report.Skipped = append(report.Skipped, pr.Number)
		}
	}
	if stopped {
		a.halt = message.StoppedBy.With(r.Latch.Record().Cause)
	}
	if !r.scanned && !r.windowStart.IsZero() {
		a.unscanned = message.Unscanned.With()
	}
	report.Status, report.Line = a.verdict(report)
	if report.Status == NeedsHuman && report.Advice.Is(message.NextRunGoesOn) {
		report.Advice = message.Text{} // "do nothing" must not stand above a fence
	}
	return report
}

func (a *account) add(j *job, pr PullRequest) {
	if j.wrote || j.chosenOpen {
		a.worked = append(a.worked, pr.Number)
	}
	if trouble := j.trouble(); !trouble.IsZero() {
		a.failures = append(a.failures, message.About.With(pr.Number, trouble))
	}
	for i, it := range pr.Items {
		switch it.State {
		case ItemBlocked:
			a.doubts = append(a.doubts, message.AboutItem.With(pr.Number, it.Number, j.outcomes[i].reason))
		case ItemPlanned:
			a.planned++
		}
	}
}

func (a *account) verdict(r *Report) (Status, message.Text) {
	const mostTroubles = 20
	filed := message.Counted(message.IssuesFiled, len(r.Created))
	if r.DryRun {
		filed = message.Counted(message.IssuesPlanned, a.planned)
	}
	var work, rest message.Text
	if len(a.worked) > 0 {
		work = message.FromTails.With(message.Numbers(a.worked), filed)
	}
	// A dry run finishes nothing, so it names only those that it did not come to.
	remaining := slices.DeleteFunc(slices.Clone(r.Remaining), func(n int) bool { return r.DryRun && slices.Contains(a.worked, n) })
	if len(remaining) > 0 {
		rest = message.Remain.With(message.Numbers(remaining))
	}
	if len(r.Skipped) > 0 {
		rest = message.Join("; ", rest, message.WereSkipped.With(message.Numbers(r.Skipped)))
	}
	troubles := message.Join("; ", message.Some(mostTroubles, "; ", a.doubts), message.Some(mostTroubles, "; ", a.failures), a.halt, a.unscanned, work, rest)
	switch {
	case a.doubts != nil:
		return NeedsHuman, message.ResultNeedsHuman.With(troubles)
	case a.failures != nil:
		return Failed, message.ResultFailed.With(troubles)
	case !a.halt.IsZero():
		return Stopped, message.ResultFailed.With(troubles)
	case !work.IsZero():
		return Done, message.ResultDone.With(troubles)
	}
	return Empty, message.ResultEmpty.With(message.Join("; ", message.NoTails.With(), rest))
}

// trouble is why a tail cannot be worked on until a person acts. A label silences it.
func (t *tail) trouble() message.Text {
	switch {
	case t.closed || t.label != "":
	case !t.damage.IsZero():
		return t.damage
	case !t.flaw.IsZero() && t.begun():
		return message.ClosedOverWork.With(t.flaw)
	case t.flaw.IsZero() && t.locked():
		return message.Locked.With()
	}
	return message.Text{}
}

func (j *job) trouble() message.Text {
	if j.failure.IsZero() {
		return j.tail.trouble()
	}
	return j.failure
}

func (j *job) report(stopped bool) PullRequest {
	t := j.tail
	pr := PullRequest{Number: t.pr.Number, Title: t.pr.Title, Notes: t.notes, Reason: j.trouble()}
	for i, o := range j.outcomes {
		if o == nil {
			o = j.untouched(stopped)
		}
		if pr.Items = append(pr.Items, j.reportItem(i, o)); o.state == ItemStale && o.ruled || o.unjudged {
			pr.Notes = append(pr.Notes, Note{Text: message.InItem.With(j.items[i].Number, o.reason), Warning: true, Repeat: true})
		}
	}
	has := func(state ItemState) bool {
		return slices.ContainsFunc(pr.Items, func(it Item) bool { return it.State == state })
	}
	switch {
	case has(ItemBlocked):
		pr.State = StateBlocked
	case !pr.Reason.IsZero() || has(ItemFailed):
		pr.State = StateFailed
	case t.closed && !j.started:
		pr.State = StateIgnored
	case t.closed:
		pr.State = StateDone
	case t.label != "":
		pr.State, pr.Reason = StateSkipped, message.Labelled.With(t.label)
	case !t.flaw.IsZero():
		pr.State, pr.Reason = StateSkipped, t.flaw
	default:
		pr.State = StateRemaining
	}
	pr.Advice = t.advice()
	if leaves := j.leavesWindow(t.fresh); !t.closed && t.label != labelNoTail && len(j.PullRequests) == 0 && leaves.Sub(j.GitHub.Now()) <= lastCall {
		pr.Notes = append(pr.Notes, Note{Text: message.LeavingWindow.With(leaves, t.pr.Number), Warning: true})
	}
	return pr
}

func (t *tail) advice() message.Text {
	switch {
	case t.closed || t.label == labelNoTail || t.flaw.Is(message.NotMerged) || t.flaw.Is(message.OtherBase):
	case t.label == labelHold && t.flaw.IsZero():
		return message.LiftHold.With()
	case !t.damage.IsZero() && t.source == Markdown:
		return message.EditList.With()
	case !t.fileable():
		return message.FileByHand.With()
	case t.locked():
		return message.Unlock.With()
	}
	return message.Text{}
}

// untouched is the outcome of an item that the run did not come to.
func (j *job) untouched(stopped bool) *outcome {
	switch trouble := j.tail.trouble(); {
	case j.tail.label != "":
		return waiting(message.Labelled.With(j.tail.label))
	case !trouble.IsZero():
		return &outcome{state: ItemFailed}
	case !j.tail.fileable():
		return waiting(message.ByHandOnly.With())
	case stopped:
		return interrupted(stop.Soft)
	}
	return waiting(message.NextRun.With())
}

func (j *job) reportItem(i int, o *outcome) Item {
	it := j.items[i]
	report := Item{Review: it.key.Review, Number: it.Number, Title: it.IssueTitle(), State: o.state, Issue: o.issue, Reason: message.Join("; ", o.reason, o.detail), Advice: o.advice}
	if j.Source == Pipeline && !o.settles() && !o.closes() && j.tail.label != labelNoTail {
		report.Drop = marker.Line(&marker.Drop{Place: it.key.Place})
	}
	return report
}
