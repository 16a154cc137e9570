package tail

import (
	"context"
	"errors"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// How many gates an item has still to pass, with one to spare for a re-read.
const (
	gatesAfterClaim = 4
	gatesAfterRef   = 3
)

// resume looks at what is there before this run writes anything.
func (t *transaction) resume(ctx context.Context) error {
	switch {
	case t.item.lease.foreign(t.own.owner, t.GitHub.Now()):
		return leased(t.item)
	case !t.fenced() || !t.item.begun():
		// With nothing begun there is nothing to recover, so a closed gate is the end.
		if err := t.standing(); err != nil {
			return err
		}
	}
	if err := t.index.load(ctx, t.GitHub); err != nil {
		return err
	}
	if err := t.search(ctx); err != nil || !t.fenced() {
		return err
	}
	return t.confirmFence(ctx)
}

// standing is why an item is not worked on, by the last snapshot.
func (t *transaction) standing() error {
	if t.tail.label == "" && t.tail.source == Pipeline && !t.tail.fileable() {
		return &outcome{state: ItemFailed, reason: t.tail.trouble()}
	}
	return gate(t.tail, t.item, t.own, t.GitHub.Now())
}

// preflight checks that an issue could be created at all. A dry run ends here.
func (t *transaction) preflight(ctx context.Context) error {
	if err := writable(t.repo); err != nil {
		return err
	}
	if !t.probed {
		if err := t.probe(ctx); err != nil {
			return err
		}
		t.probed = true
	}
	if t.DryRun {
		return t.plan()
	}
	return nil
}

func (r *run) probe(ctx context.Context) error {
	// GitHub refuses the whole issue for one assignee who cannot be assigned.
	for _, login := range r.Assignees {
		switch ok, err := r.GitHub.Assignable(ctx, login); {
		case err != nil:
			return err
		case ok:
			r.assignees = append(r.assignees, login)
		default:
			r.notes = append(r.notes, Note{Text: message.NotAssignable.With(message.Account(login)), Warning: true})
		}
	}
	if r.DryRun {
		return nil
	}
	return r.GitHub.ProbeIssues(ctx)
}

func (t *transaction) plan() *outcome {
	t.wrote = true
	if t.planned[t.item.ref] {
		return &outcome{state: ItemLinked, reason: message.SameAsPlanned.With()}
	}
	t.planned[t.item.ref] = true
	return &outcome{state: ItemPlanned}
}

// afford checks that the rate budgets will see the item through. The margin is
// for its writes, and for the repository's other workflows.
func (t *transaction) afford(ctx context.Context, gates int) error {
	const marginREST, marginGraphQL = 10, 4
	return t.GitHub.Afford(ctx, github.Cost{REST: gates*(t.gateCost.REST+t.index.updateCost) + marginREST, GraphQL: gates*t.gateCost.GraphQL + marginGraphQL})
}

// refresh takes a new snapshot, and the item from it.
func (t *transaction) refresh(ctx context.Context) error {
	if err := t.reread(ctx); err != nil {
		return err
	}
	if it, found := t.tail.find(t.item); found {
		if !it.readable() {
			it.Finding, it.about, it.review = t.item.Finding, t.item.about, t.item.review
		}
		t.item = it
	}
	return nil
}

// pass takes a new snapshot through the gate, and renews the lease if it is about to run out.
func (t *transaction) pass(ctx context.Context) error {
	return t.patiently(ctx, func() error {
		for renewed := false; ; renewed = true {
			if err := t.refresh(ctx); err != nil {
				return err
			}
			now := t.GitHub.Now()
			if err := gate(t.tail, t.item, t.own, now); err != nil {
				return err
			}
			switch {
			case t.own.lease == 0 || t.item.lease.live(now.Add(renewWithin)):
				return writable(t.repo)
			case renewed:
				return waiting(message.LeaseLost.With())
			}
			if err := t.postLease(ctx); err != nil {
				return err
			}
			if err := t.GitHub.Pace(ctx); err != nil {
				return err
			}
		}
	})
}

// guarded makes a write behind the gate.
func (t *transaction) guarded(ctx context.Context, write func() error) error {
	return t.patiently(ctx, func() error {
		if err := t.pass(ctx); err != nil {
			return err
		}
		return write()
	})
}

// lookUpAndPass leaves the gate for last, so that it is the freshest thing a write rests on.
func (t *transaction) lookUpAndPass(ctx context.Context) error {
	if err := t.lookUp(ctx); err != nil {
		return err
	}
	return t.pass(ctx)
}

// lookUp brings the index up to date and searches it.
func (t *transaction) lookUp(ctx context.Context) error {
	if err := t.index.update(ctx, t.GitHub); err != nil {
		return err
	}
	return t.search(ctx)
}

// search returns the outcome of an item that has an issue, and nil for one that has none.
func (t *transaction) search(ctx context.Context) error {
	ours, _, err := t.index.candidates(ctx, t.tail.pr.Number, t.item)
	if err != nil {
		return err
	}
	issue, intact := t.source.match(t.tail, t.item, ours)
	switch {
	case issue == nil:
		return nil
	case !intact:
		return t.unlessRefused(&outcome{
			state: ItemBlocked, issue: issue.number,
			reason: message.IssueDamaged.With(issue.number), advice: message.RepairIssue.With(issue.number),
		})
	case t.phase == issueSent && issue.isFor(t.tail.pr.Number, t.item):
		return t.filedAs(issue.number)
	}
	return &outcome{state: ItemLinked, issue: issue.number, reason: message.Exists.With(), own: issue.isAt(t.tail.pr.Number, t.item)}
}

// sendRef asks for the ref. Only this very request's 201 is the right to go on.
func (t *transaction) sendRef(ctx context.Context, tip string) error {
	// Long enough for the gates' retries and a rate limit, besides the wait for a lost issue.
	flight := stop.Flight{What: message.ItemOf.With(t.tail.pr.Number, t.item.Number), Grace: t.FenceWait + 5*time.Minute}
	if err := t.Latch.Begin(ctx, flight); err != nil {
		return err
	}
	t.phase = refSent
	err := t.GitHub.CreateRef(ctx, t.item.ref, tip)
	if err == nil {
		t.phase, t.wrote = refTaken, true
		return nil
	}
	if err = t.refRefused(ctx, err); !errors.Is(err, stop.Hard) {
		t.Latch.End(false)
	}
	return err
}

// refRefused tells a lost race from a failure: a refusal that left no ref is the latter.
func (t *transaction) refRefused(ctx context.Context, refusal error) error {
	exists := errors.Is(refusal, github.RefExists)
	if !exists && !errors.Is(refusal, github.RateLimited) {
		survey, err := t.GitHub.Survey(ctx, t.repo.Tip, []string{t.item.ref}, nil)
		if errors.Is(err, stop.Hard) {
			return err
		}
		exists = survey.Refs[t.item.ref]
	}
	switch {
	case !uncertain(refusal):
		t.phase = begun
	case exists:
		t.phase, t.cause = refTaken, explain(refusal).reason
	}
	if exists {
		t.survey.Refs[t.item.ref] = true
		return errFenced
	}
	return refusal
}

// uncertain reports whether a write that failed may have been applied.
func uncertain(err error) bool {
	return errors.Is(err, github.Unavailable) || errors.Is(err, github.TooHeavy)
}
