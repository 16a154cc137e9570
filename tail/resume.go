package tail

import (
	"context"

	"tail-issues/internal/message"
)

// resume looks at what is there before this run writes anything.
func (t *transaction) resume(ctx context.Context) error {
	if t.item.lease.foreign(t.own.owner, t.GitHub.Now()) {
		return leased(t.item)
	}
	// An issue that may exist is looked for even behind a closed gate.
	if recovering := t.fenced() && t.item.begun(); !recovering {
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
	if t.tail.label == "" && !t.chosenOpen { // it is here only for its begun work
		return &outcome{state: ItemFailed, reason: t.tail.trouble()}
	}
	return gate(t.tail, t.item, t.own, t.GitHub.Now())
}

// confirmFence checks that a fence seen in the scan is not another run's work in progress.
func (t *transaction) confirmFence(ctx context.Context) error {
	if err := t.unlessRefused(nil); err != nil {
		return err
	}
	if err := t.refresh(ctx); err != nil {
		return err
	}
	now := t.GitHub.Now()
	if _, found := t.tail.find(t.item); !found || t.item.done || t.tail.closed {
		return gate(t.tail, t.item, t.own, now)
	}
	if t.item.lease.foreign(t.own.owner, now) {
		return leased(t.item)
	}
	return errFenced
}

// unlessRefused lets a drop or no-tail stand for a person's answer to a doubt.
// A hold is no answer.
func (t *transaction) unlessRefused(doubt error) error {
	switch {
	case t.item.dropped:
		return dropped()
	case t.tail.label == labelNoTail:
		return waiting(message.Labelled.With(t.tail.label))
	}
	return doubt
}
