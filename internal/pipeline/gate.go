package pipeline

import (
	"time"

	"tail-issues/internal/ledger"
	"tail-issues/internal/outcome"
	"tail-issues/internal/plan"
	"tail-issues/internal/reason"
)

// The gates are pure functions of a plan. Each returns the zero outcome if a
// write may be made, and otherwise the outcome or the failure that comes in its place.

// holding is what this run has for an item. The ids are those that its own
// requests returned: seeing a lease in a snapshot does not make it ours.
type holding struct {
	owner  string
	lease  int64
	intent int64
}

// holds reports whether the active lease is ours.
func (h holding) holds(c plan.Claim) bool { return c.Comment == h.lease && c.Owner == h.owner }

// isLeased reports whether another run holds an item now.
func isLeased(c plan.Claim, owner string, now time.Time) bool {
	return now.Before(c.Expires) && c.Owner != owner
}

func leased(c plan.Claim) outcome.Outcome {
	return outcome.Of(outcome.Waiting, reason.Leased{Until: c.Expires})
}

var leaseLost = outcome.Of(outcome.Waiting, reason.LeaseLost)

// proofChanged fails the pull request, and the run files nothing more. Unlike a list, a proof is not meant to change.
func proofChanged(p plan.Plan) error {
	return reason.Fail(reason.ProofChanged{Now: reason.Several{p.Skip, p.Damage}})
}

// gate comes before a lease, a ref, an intent and an issue.
func gate(p plan.Plan, chosen plan.Item, own holding, now time.Time) (outcome.Outcome, error) {
	it, found := p.Find(chosen)
	switch {
	case found && it.Outcome.Recorded:
		return it.Outcome, nil
	case p.Label != "":
		return p.Held(), nil
	case !p.Fileable() || !found:
		return outcome.Outcome{}, proofChanged(p)
	case it.Dropped:
		return ledger.DroppedByLine, nil
	}
	o, err := recordGate(p, chosen, own, now)
	switch {
	case err != nil || o.Ends():
		return o, err
	case own.lease != 0 && !own.holds(it.Claim):
		return leaseLost, nil
	case it.Claim.Intent != own.intent:
		return outcome.Outcome{State: outcome.Fenced}, nil
	}
	return outcome.Outcome{}, nil
}

// recordGate is the part of the gate that holds even for the item-done of an issue that exists.
func recordGate(p plan.Plan, chosen plan.Item, own holding, now time.Time) (outcome.Outcome, error) {
	it, found := p.Find(chosen)
	switch {
	case found && it.Outcome.Recorded:
		return it.Outcome, nil
	case p.Done:
		return outcome.Of(outcome.Dropped, reason.TailClosed), nil
	case !found:
		return outcome.Outcome{}, proofChanged(p)
	case p.Locked:
		return outcome.Of(outcome.Failed, reason.Locked), nil
	case isLeased(it.Claim, own.owner, now):
		return leased(it.Claim), nil
	}
	return outcome.Outcome{}, nil
}

// closeGate comes before the tail-done.
func closeGate(p plan.Plan, results []ledger.Result, owner string, now time.Time) (open bool, err error) {
	if p.Label != "" || p.Locked || p.Done && p.Fileable() {
		return false, nil
	}
	open = true
	for _, r := range results {
		it, found := p.Find(r.Item)
		if !found || !p.Fileable() {
			return false, proofChanged(p)
		}
		open = open && (it.Outcome.Finished() || it.Dropped && !isLeased(it.Claim, owner, now))
	}
	return open, nil
}
