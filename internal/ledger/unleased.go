package ledger

import (
	"context"
	"slices"

	"tail-issues/internal/fact"
	"tail-issues/internal/lookup"
	"tail-issues/internal/outcome"
	"tail-issues/internal/plan"
	"tail-issues/internal/reason"
)

// unleased is the entry of a ledger that writes nothing item by item. Each
// comment would notify the whole team, and safety rests on the ref in any case.
type unleased struct {
	pull *Pull
	item plan.Item
}

// Unleased returns an entry that only reads.
func Unleased(p *Pull, it plan.Item) Entry { return &unleased{p, it} }

func (e *unleased) Item() plan.Item { return e.item }

func (e *unleased) Admit(bool) (outcome.Outcome, error) { return e.check(), nil }

// check is the gate. A list is meant to be edited, so an item that has changed is no failure.
func (e *unleased) check() outcome.Outcome {
	p := e.pull.Plan
	now, found := p.Find(e.item)
	if found {
		e.item = now
	}
	switch {
	case found && now.Outcome.Ends():
		return now.Outcome
	case p.Label != "":
		return p.Held()
	case !found && slices.Contains(p.Closed, e.item.Key.Dedupe):
		return outcome.Of(outcome.Dropped, reason.TickedInList)
	case !found || !p.Fileable():
		return outcome.Of(outcome.Waiting, reason.TextChanged)
	}
	return outcome.Outcome{}
}

func (e *unleased) Gate(ctx context.Context) (outcome.Outcome, error) {
	now, _ := e.pull.Plan.Find(e.item) // an earlier gate may have shown more mentions
	if err := e.pull.rereadFor(ctx, now.Nodes); err != nil {
		return outcome.Outcome{}, err
	}
	return e.check(), nil
}

func (e *unleased) ConfirmFence(ctx context.Context) (outcome.Outcome, error) { return e.Gate(ctx) }

func (e *unleased) Match(ctx context.Context) (outcome.Outcome, error) {
	issue, err := lookup.Decide(ctx, e.pull.Setup.Lookup, func(f *fact.Facts) *fact.Issue { return f.IssueFor(e.item.Keys()...) })
	switch {
	case issue == nil:
		return outcome.Outcome{}, err
	case slices.Contains(issue.Keys, e.item.Key.Dedupe):
		return outcome.Outcome{State: outcome.Linked, Issue: issue.Number, Reason: reason.IssueExisted, Own: true}, nil
	}
	// It was filed under other words. What that means for these is for a new plan to say.
	o, err := e.Gate(ctx)
	if err == nil && !o.Ends() {
		o = outcome.Of(outcome.Waiting, reason.TextChanged)
	}
	return o, err
}

func (*unleased) Claim(context.Context, func() error) (outcome.Outcome, error) {
	return outcome.Outcome{}, nil
}

func (*unleased) Intend(_ context.Context, lookUp func() (outcome.Outcome, error)) (outcome.Outcome, error) {
	return lookUp()
}

func (*unleased) Record(_ context.Context, o outcome.Outcome) (outcome.Outcome, error) { return o, nil }

func (*unleased) Written() (bool, int64) { return false, 0 }
