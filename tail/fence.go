package tail

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tail-issues/internal/message"
)

// A fence is a ref or an intent with no issue to be found. Its issue may exist
// all the same, so no run may send one, and no run may take the fence down.

// awaitIssue looks for the issue for as long as the run has patience, then in
// the whole list, which may lag by more than a lookup overlaps.
func (t *transaction) awaitIssue(ctx context.Context) error {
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
	if time.Since(t.relisted) > time.Minute || t.phase == issueSent {
		if err := t.index.reload(ctx, t.GitHub); err != nil {
			return err
		}
		t.relisted = time.Now()
	}
	if err := t.search(ctx); err != nil {
		return err
	}
	_, foreign, err := t.index.candidates(ctx, t.tail.pr.Number, t.item)
	if err != nil {
		return err
	}
	return t.fence(t.cause, foreign)
}

// awaitOwnIssue is awaitIssue after a create that failed. Unless the issue
// turns up, that failure ends the run, so it is worth a whole wait of its own.
func (t *transaction) awaitOwnIssue(ctx context.Context, sendErr error) error {
	left := t.patience
	t.cause, t.patience = explain(sendErr).reason, t.FenceWait
	err := t.awaitIssue(ctx)
	t.patience = min(left, t.patience)
	if o, ok := errors.AsType[*outcome](err); ok && o.issue == 0 {
		o.halts = sendErr
	}
	return err
}

// fence names what stands in the way, and what a person should do about it.
func (t *transaction) fence(cause message.Text, foreign []*filedIssue) *outcome {
	o := &outcome{state: ItemBlocked, reason: message.Fenced.With(t.leftBehind()), detail: cause}
	if len(foreign) > 0 {
		o.advice = message.AdoptWorker.With(foreign[0].number, message.Account(foreign[0].author))
		return o
	}
	remove := message.DeleteRef.With(message.Code("gh api -X DELETE repos/" + t.repo.Name + "/git/" + t.item.ref))
	if intent := t.intent(); intent != 0 {
		remove = message.DeleteIntent.With(remove, message.Link{Words: message.InComment.With(intent), URL: commentURL(t.tail.pr, intent)})
	}
	o.advice = message.LiftFence.With(message.Code(t.item.key.Dedupe), remove)
	return o
}

// leftovers names a ref or an intent that is not reported as a fence.
func (t *transaction) leftovers(state ItemState) message.Text {
	switch {
	case t.phase >= refSent:
		return message.MayBeLeft.With(t.leftBehind())
	case t.fenced() && (state == ItemDropped || state == ItemStopped):
		return message.StillThere.With(t.leftBehind())
	}
	return message.Text{}
}

func (t *transaction) leftBehind() message.Text {
	switch ref, intent := message.Code(t.item.ref), t.intent(); {
	case intent == 0:
		return message.RefAlone.With(ref)
	case t.phase < refSent && !t.survey.Refs[t.item.ref]:
		return message.IntentAlone.With(intent, ref)
	default:
		return message.RefAndIntent.With(ref, intent)
	}
}

func (t *transaction) intent() int64 { return cmp.Or(t.own.intent, t.item.intent) }

// fenced reports whether some run had gone as far as the ref before this one came to the item.
func (t *transaction) fenced() bool {
	return t.survey.Refs[t.item.ref] || t.item.intent != 0
}
