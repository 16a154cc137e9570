package tail

import (
	"context"

	"tail-issues/internal/message"
)

// The reads that come before an item's writes: the lookup, and the gate's snapshot.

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
