package tail

import (
	"context"
	"errors"

	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// transaction files one item. A crash may come between any two of its lines.
type transaction struct {
	*job
	item   item // as the last snapshot had it
	own    holding
	ruling judge.Ruling

	phase phase
	cause message.Text // why the ref or the issue was not seen to be created
}

// phase is how far a transaction has gone, and so what ending it now would leave.
type phase int

const (
	unbegun  phase = iota
	begun          // there is a claim, or a call to the model
	refSent        // the ref may exist
	refTaken       // it does, and may be ours: ending with no issue leaves a fence
	issueSent
)

// file is the transaction. A step returns nil to go on, or how the item ends.
func (t *transaction) file(ctx context.Context) error {
	for _, step := range []func(context.Context) error{
		t.resume,    // what earlier runs left: a lease, an issue, a fence
		t.preflight, // all that can be known before anything is written
		t.claim,     // the lease, where the source keeps one
		t.consult,   // the model, if there is one
		t.takeRef,   // only one run ever wins it; from here on, giving up leaves a fence
		t.intend,    // the intent, where the source keeps one, and a last lookup
	} {
		if err := step(ctx); errors.Is(err, errFenced) {
			return t.awaitIssue(ctx)
		} else if err != nil {
			return err
		}
	}
	return t.create(ctx)
}

func (t *transaction) claim(ctx context.Context) error  { return t.source.claim(ctx, t) }
func (t *transaction) intend(ctx context.Context) error { return t.source.intend(ctx, t) }

// create sends the issue, once. Whatever goes wrong, it is only looked for.
func (t *transaction) create(ctx context.Context) error {
	draft := t.draft()
	t.phase, t.wrote = issueSent, true
	number, err := t.GitHub.CreateIssue(ctx, draft)
	switch {
	case errors.Is(err, stop.Hard):
		return err
	case errors.Is(err, github.Altered):
		t.created = append(t.created, number)
		return &outcome{state: ItemFailed, issue: number, reason: explain(err).reason, halts: err}
	case err != nil:
		return t.awaitOwnIssue(ctx, err)
	}
	t.index.add(github.Issue{Number: number, Title: draft.Title, Body: draft.Body, Author: t.repo.Viewer})
	return t.filedAs(number)
}

func (t *transaction) filedAs(number int) *outcome {
	t.created = append(t.created, number)
	o := &outcome{state: ItemCreated, issue: number, own: true, unjudged: !t.ruling.Doubt.IsZero()}
	if o.unjudged {
		o.reason = message.Unjudged.With(t.ruling.Doubt)
	}
	return o
}

// run files the item and records what became of it. The error ends the run.
func (t *transaction) run(ctx context.Context) (o *outcome, err error) {
	defer func() { t.Latch.End(errors.Is(err, stop.Hard)) }()
	o, err = t.conclude(t.file(ctx))
	if err != nil || !o.unrecorded() {
		return o, err
	}
	if t.DryRun {
		t.wrote = t.wrote || !t.tail.pr.Locked
		return o, nil
	}
	if err = t.source.record(ctx, t, o); err == nil {
		return o, nil
	}
	if t.phase >= refTaken { // the ref has its issue, whatever becomes of the record
		instead, err := split(err)
		o.recorded = instead != nil && instead.recorded
		return o, err
	}
	return t.conclude(err)
}

// conclude turns the end of a transaction into the item's outcome, and the
// error, if any, that ends the run.
func (t *transaction) conclude(end error) (*outcome, error) {
	o, err := split(end)
	if o == nil {
		o = interrupted(err)
	}
	switch {
	case errors.Is(err, stop.Hard) && t.phase >= begun:
		o = &outcome{state: ItemCancelled, reason: message.Join("; ", message.Cut.With(), t.cause)}
	case o.issue != 0 || o.state == ItemBlocked:
		return o, err
	case t.phase >= refTaken:
		return t.fence(message.Join("; ", t.cause, o.reason), nil), err
	}
	o.detail = t.leftovers(o.state)
	return o, err
}
