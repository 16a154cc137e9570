package tail

import (
	"slices"
	"time"

	"tail-issues/internal/message"
)

// The gates are pure functions of a snapshot. Each returns nil if a write may
// be made, and otherwise the *outcome or *failure that comes in its place.

// holding is what this run has for an item. The ids are those that its own
// requests returned: seeing a lease in a snapshot does not make it ours.
type holding struct {
	owner  string
	lease  int64
	intent int64
}

// holds reports whether the item's active lease is ours, and live.
func (h holding) holds(it item, now time.Time) bool {
	return it.lease.id == h.lease && it.lease.owner == h.owner && it.lease.live(now)
}

// gate comes before a lease, a ref, an intent and an issue.
func gate(t *tail, chosen item, own holding, now time.Time) error {
	it, found := t.find(chosen)
	switch {
	case found && it.done:
		return recorded(it)
	case t.label != "":
		return waiting(message.Labelled.With(t.label))
	case !t.fileable() || !found:
		return changed(t, chosen)
	case it.dropped:
		return dropped()
	}
	if err := recordGate(t, chosen, own, now); err != nil {
		return err
	}
	switch {
	case own.lease != 0 && (it.lease.id != own.lease || it.lease.owner != own.owner):
		return waiting(message.LeaseLost.With())
	case it.intent != own.intent:
		return errFenced
	}
	return nil
}

// changed is the end of an item that is no longer as it was chosen. A list is
// meant to be edited; a proof is not, and that ends the run.
func changed(t *tail, chosen item) error {
	switch {
	case t.source == Pipeline:
		return proofChanged(t)
	case slices.ContainsFunc(t.ticked, chosen.is):
		return &outcome{state: ItemDropped, reason: message.Ticked.With()}
	}
	return waiting(message.ListChanged.With())
}

func proofChanged(t *tail) error {
	return &failure{reason: message.Join("; ", message.ProofChanged.With(), t.flaw, t.damage), local: true}
}

// recordGate is the part of the gate that holds even for the item-done of an issue that exists.
func recordGate(t *tail, chosen item, own holding, now time.Time) error {
	it, found := t.find(chosen)
	switch {
	case found && it.done:
		return recorded(it)
	case t.closed:
		return &outcome{state: ItemDropped, reason: message.ClosedByHand.With()}
	case !found:
		return proofChanged(t)
	case t.locked():
		return &outcome{state: ItemFailed, reason: message.Locked.With()}
	case it.lease.foreign(own.owner, now):
		return leased(it)
	}
	return nil
}

// closeGate comes before the tail-done of the chosen items.
func closeGate(t *tail, chosen []item, owner string, now time.Time) (open bool, err error) {
	if t.label != "" || t.locked() || t.closed && t.fileable() {
		return false, nil
	}
	open = true
	for _, c := range chosen {
		it, found := t.find(c)
		if !found || !t.fileable() {
			return false, proofChanged(t)
		}
		open = open && (it.done || it.discarded() || it.dropped && !it.lease.foreign(owner, now))
	}
	return open, nil
}
