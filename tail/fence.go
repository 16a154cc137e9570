package tail

import (
	"context"
	"errors"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// A fence is a ref or an intent with no issue to be found. Its issue may exist
// all the same, so no run may send one, and no run may take the fence down.

// confirmFence checks that a fence seen in the scan is not another run's work in progress.
func (t *transaction) confirmFence(ctx context.Context) error {
	if err := t.unlessRefused(nil); err != nil {
		return err
	}
	if err := t.refresh(ctx); err != nil {
		return err
	}
	switch _, found := t.tail.find(t.item); {
	case t.item.done:
		return recorded(t.item)
	case t.item.lease.foreign(t.own.owner, t.GitHub.Now()):
		return leased(t.item)
	case !found || t.tail.closed:
		return gate(t.tail, t.item, t.own, t.GitHub.Now())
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

// awaitIssue looks for the issue for as long as the run has patience, then in
// the whole list, which may lag by more than a lookup overlaps.
func (t *transaction) awaitIssue(ctx context.Context, cause message.Text) error {
	const firstPause, longestPause = 500 * time.Millisecond, 10 * time.Second
	deadline := time.Now().Add(t.patience)
	defer func() { t.patience = max(0, time.Until(deadline)) }()
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		if err := t.lookUp(ctx); err != nil {
			return err
		}
		left := time.Until(deadline)
		if left <= 0 {
			break
		}
		if err := t.Latch.Wait(ctx, min(pause, left), message.AwaitingIssue.With(t.item.Number)); err != nil {
			return err
		}
	}
	if !t.relisted || t.sent {
		if err := t.index.reload(ctx, t.GitHub); err != nil {
			return err
		}
		t.relisted = true
	}
	if err := t.search(ctx); err != nil {
		return err
	}
	_, foreign, err := t.index.candidates(ctx, t.tail.pr.Number, t.item)
	if err != nil {
		return err
	}
	return t.fence(cause, foreign)
}

// awaitOwnIssue is awaitIssue after a create that failed. Unless the issue
// turns up, that failure ends the run.
func (t *transaction) awaitOwnIssue(ctx context.Context, sendErr error) error {
	err := t.awaitIssue(ctx, explain(sendErr).reason)
	if o, ok := errors.AsType[*outcome](err); ok && o.issue == 0 {
		return errors.Join(o, sendErr)
	}
	return err
}

// fence names what stands in the way, and what a person should do about it.
func (t *transaction) fence(cause message.Text, foreign []*filedIssue) *outcome {
	o := &outcome{state: ItemBlocked, reason: message.Join("; ", message.Fenced.With(t.leftBehind()), cause)}
	if len(foreign) > 0 {
		o.advice = message.AdoptWorker.With(foreign[0].number, message.Account(foreign[0].author))
		return o
	}
	remove := message.DeleteRef.With(message.Code("gh api -X DELETE repos/" + t.repo.Name + "/git/" + t.item.ref))
	if intent := max(t.item.intent, t.own.intent); intent != 0 {
		remove = message.DeleteIntent.With(remove, message.Link{Words: message.InComment.With(intent), URL: commentURL(t.tail.pr, intent)})
	}
	o.advice = message.LiftFence.With(message.Code(t.item.key.Dedupe), remove)
	return o
}

func (t *transaction) leftBehind() message.Text {
	if intent := max(t.item.intent, t.own.intent); intent != 0 {
		return message.RefAndIntent.With(message.Code(t.item.ref), intent)
	}
	return message.RefAlone.With(message.Code(t.item.ref))
}

// conclude turns the end of a transaction into the item's outcome, and the
// error, if any, that ends the run.
func (t *transaction) conclude(end error) (*outcome, error) {
	o, err := split(end)
	switch {
	case errors.Is(err, stop.Hard) && t.inFlight:
		return &outcome{state: ItemCancelled, reason: message.CutLeaving.With(t.leftBehind())}, err
	case errors.Is(err, stop.Hard) && (t.own.lease != 0 || t.asked):
		return &outcome{state: ItemCancelled, reason: message.Cut.With()}, err
	case o == nil:
		o = interrupted(err)
	}
	if t.exposed && o.issue == 0 && o.state != ItemBlocked {
		return t.fence(o.reason, nil), err
	}
	return o, err
}

// split takes an outcome out of a step's error. What is left ends the run.
func split(end error) (*outcome, error) {
	if o, alone := end.(*outcome); alone { //nolint:errorlint // one that is joined to a failure is told apart below
		return o, nil
	}
	o, _ := errors.AsType[*outcome](end)
	return o, end
}

// interrupted is the outcome of an item that the run's end kept from its own.
func interrupted(err error) *outcome {
	switch {
	case errors.Is(err, stop.Soft), errors.Is(err, stop.Hard):
		return &outcome{state: ItemStopped, reason: message.RunStopped.With()}
	case errors.Is(err, github.NoBudget):
		return waiting(explain(err).reason)
	}
	return &outcome{state: ItemFailed, reason: explain(err).reason}
}
