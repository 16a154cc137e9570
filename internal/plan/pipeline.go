package plan

import (
	"errors"
	"slices"

	"tail-issues/internal/finding"
	"tail-issues/internal/marker"
	"tail-issues/internal/outcome"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/reason"
	"tail-issues/proof"
)

// TailRecords is what the lease protocol's markers on a pull request say.
type TailRecords interface {
	// Closed reports whether a review has its tail-done.
	Closed(proof.Review) bool
	// Apply writes into the items of the review that counts what is recorded of
	// each, and returns the drops that name none of them.
	Apply(items []Item, review proof.Review) (idle []reason.Reason)
	// ApplyUnproven is Apply for reviews that may have been edited since.
	// It adds the items that were claimed and can no longer be read.
	ApplyUnproven(items []Item) []Item
	Claimed() bool
	Foreign() []string // the authors of markers that do not count
}

// Pipeline plans the tail of the review that has a committed proof. Given
// comments alone, only its Done and its LastActive can be relied on.
func Pipeline(pr pull.Request, records TailRecords, rules Rules, facts *Facts) Plan {
	t := tailPlanner{plan: newPlan(pr), pr: pr, records: records, proof: proof.Rules{
		Trusted: facts.Trust.Authors.Has, Worker: facts.Trust.Workers.Has, PullRequest: pr.Number, PullRequestID: pr.NodeID, Labels: pr.Labels,
	}}
	p := &t.plan
	if rules.markExcluded(p) {
		return *p
	}
	if pr.Extent == pull.Whole { // comments alone cannot show that no committed proof comes first
		t.proof.Cutover = rules.Cutover
	}
	p.Locked = pr.Locked
	if authors := records.Foreign(); authors != nil {
		p.Notes = append(p.Notes, Note{Reason: reason.ForeignMarkers{Authors: authors}})
	}
	if p.Label == "" && hasTrustedList(pr, facts.Trust.Authors) {
		p.warn(reason.TryConversation)
	}
	t.nameStranded(t.readReview())
	fault := rules.tooLong(*p)
	if fault != nil && p.Damage == nil && p.Skip == nil {
		p.Damage = reason.DamagedReview{Fault: fault}
	}
	// A claim ties the window to the last update and not to the merge, while its
	// item is unfinished or the rest of the tail may still be filed.
	mayGoOn := p.Skip == nil || pr.Extent == pull.CommentsOnly
	if p.Begun() || mayGoOn && records.Claimed() {
		p.LastActive = pr.UpdatedAt
	}
	return *p
}

type tailPlanner struct {
	plan    Plan
	pr      pull.Request
	records TailRecords
	proof   proof.Rules
}

// readReview plans the review that counts and returns it, or else the last that might have.
func (t *tailPlanner) readReview() (last proof.Review) {
	review, err := proof.Find(t.pr.Head, t.pr.Events, t.proof)
	if err == nil {
		t.readProven(review)
		return review
	}
	contenders := proof.Contenders(t.pr.Head, t.pr.Events, t.proof)
	t.readUnproven(contenders)
	if _, damaged := errors.AsType[*proof.BadRecord](err); damaged {
		t.plan.Damage, t.plan.Done = reason.DamagedReview{Fault: reason.BadRecord{Cause: err}}, false
	} else {
		t.plan.Skip = reason.NoProof{Flaw: err}
	}
	for _, contender := range contenders {
		if contender.ID > last.ID {
			last = contender
		}
	}
	return last
}

func hasFindings(r proof.Review) bool {
	return r.Findings != 0 || !r.Typed && finding.ListsFindings(r.Body)
}

func (t *tailPlanner) items(review proof.Review) (items []Item, err error) {
	tail, err := read.Tail(t.pr, review)
	for _, it := range tail {
		items = append(items, newItem(it.Proposal, review.Updated, it.Hash))
	}
	return items, err
}

func (t *tailPlanner) readProven(review proof.Review) {
	p := &t.plan
	p.Done = !hasFindings(review) || t.records.Closed(review)
	items, err := t.items(review)
	if fault, ok := errors.AsType[*finding.Fault](err); ok {
		p.Damage = reason.DamagedReview{Fault: misread(reason.Post{ID: review.ID, URL: t.pr.CommentURL(review.ID)}, *fault)}
		p.Items = t.records.ApplyUnproven(nil)
		return
	}
	p.Items = items
	idle := t.records.Apply(items, review)
	if !p.Done {
		for _, drop := range idle[:min(len(idle), 10)] {
			p.warn(drop)
		}
	}
}

// readUnproven lists the findings that a person may have to file by hand, with
// the issues that some of them already have.
func (t *tailPlanner) readUnproven(contenders []proof.Review) {
	var items []Item
	unknown := false
	for _, review := range contenders {
		if !hasFindings(review) || t.records.Closed(review) {
			continue
		}
		listed, err := t.items(review)
		// Of comments alone, the review may yet prove valid, and be owed its tail-done.
		unknown = unknown || err != nil || review.Findings == proof.Unknown || t.pr.Extent != pull.Whole
		items = append(items, slices.DeleteFunc(listed, func(it Item) bool {
			return slices.ContainsFunc(items, func(other Item) bool { return other.Key.Dedupe == it.Key.Dedupe })
		})...)
	}
	p := &t.plan
	p.Items = t.records.ApplyUnproven(items)
	p.Done = !unknown && !p.Begun() && !slices.ContainsFunc(p.Items[:len(items)], wanted)
}

func wanted(it Item) bool { return !it.Outcome.Recorded && !it.Dropped }

// nameStranded lists the findings of earlier rounds whose titles the last review
// lacks. Merging the base into a reviewed pull request leaves them behind.
func (t *tailPlanner) nameStranded(last proof.Review) {
	p := &t.plan
	earlier := proof.Earlier(t.pr.Events, t.proof, last)
	if p.Label == NoTail || earlier == nil {
		return
	}
	counted, _ := t.items(last) // a damaged tail repeats nothing
	titles := map[string]bool{}
	for _, it := range slices.Concat(counted, p.Items) {
		titles[it.Proposal.Finding.Title] = true
	}
	for _, review := range slices.DeleteFunc(earlier, t.records.Closed) {
		items, err := t.items(review)
		if fault, ok := errors.AsType[*finding.Fault](err); ok {
			p.warn(misread(reason.Post{ID: review.ID, URL: t.pr.CommentURL(review.ID)}, *fault))
		}
		for _, it := range t.records.ApplyUnproven(items)[:len(items)] {
			title := it.Proposal.Finding.Title
			if wanted(it) && !titles[title] {
				titles[title], p.Stranded = true, append(p.Stranded, it)
			}
		}
	}
}

// hasTrustedList reports whether the team writes plain lists, which this source does not read.
func hasTrustedList(pr pull.Request, authors Logins) bool {
	lists := func(author, body string) bool {
		if !authors.Has(author) {
			return false
		}
		list, _ := finding.ParseFollowUps(body, pr.Number) // a damaged list is no hint
		return slices.ContainsFunc(list.Findings, func(f finding.Finding) bool { return !f.Closed })
	}
	return slices.ContainsFunc(pr.Events, func(e proof.Event) bool { return lists(e.Comment.Author, e.Comment.Body) }) ||
		slices.ContainsFunc(pr.Posts, func(p pull.Post) bool { return lists(p.Author, p.Body) })
}

// MatchExactly returns the outcome of a tail's item that has an issue. It takes
// the item's own issue only if that is exactly as it was sent, and another
// review's if its markers and task are; triage may have renamed that.
func MatchExactly(pullRequest int, it Item, facts *Facts) outcome.Outcome {
	foreign := func(issue *Issue) bool { return !facts.issuesCount(issue.Author) }
	issues := slices.DeleteFunc(facts.Issues.from(pullRequest), func(issue *Issue) bool {
		return !issue.isAt(pullRequest, it) || issue.Source.ItemHash != it.Key.ItemHash || foreign(issue)
	})
	intact := func(issue *Issue) bool {
		return issue.bears(it) && issue.titled(it) && issue.Source.Dedupe == it.Key.Dedupe
	}
	if len(issues) == 0 {
		issues = slices.DeleteFunc(facts.Issues.carrying(it.Key.Dedupe), foreign)
		intact = func(issue *Issue) bool { return issue.bears(it) }
	}
	if len(issues) == 0 {
		return outcome.Outcome{}
	}
	i := slices.IndexFunc(issues, intact)
	if i < 0 {
		return outcome.Outcome{State: outcome.Blocked, Issue: issues[0].Number, Reason: reason.IssueDamaged{Issue: issues[0].Number}}
	}
	o := linked(issues[i].Number, reason.IssueExisted)
	o.Own = issues[i].isAt(pullRequest, it)
	return o
}

// bears reports whether the issue's markers and its task all give the item's identity.
func (issue *Issue) bears(it Item) bool {
	key, derived := it.Key.Dedupe, finding.NewIdentity(string(issue.Task.Title), string(issue.TaskHash)).Dedupe
	return slices.Contains(issue.Keys, key) && issue.Task.Dedupe == key && issue.Task.Task == issue.TaskHash && derived == string(key)
}

// titled reports whether the issue has the title that it was sent with.
func (issue *Issue) titled(it Item) bool {
	if !it.Readable() { // so a title that was cut cannot be checked
		return issue.TitleHash == issue.Task.Title || issue.TitleCut
	}
	return issue.TitleHash == marker.Sum(it.Proposal.Finding.IssueTitle())
}
