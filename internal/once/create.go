package once

import (
	"context"
	"errors"

	"tail-issues/internal/github"
	"tail-issues/internal/outcome"
	"tail-issues/internal/reason"
	"tail-issues/internal/stop"
)

// create sends the issue. If it may have arrived, it is only ever looked for.
func (t *transaction) create(ctx context.Context) (outcome.Outcome, error) {
	draft := t.task.Draft(t.task.Entry.Item())
	t.sendIssue()
	created, warnings, err := t.send(ctx, draft)
	switch {
	case errors.Is(err, stop.Hard):
		return goOn, err
	case errors.Is(err, github.Altered):
		t.filer.Created = append(t.filer.Created, created.Number)
		return outcome.Outcome{State: outcome.Failed, Issue: created.Number, Reason: reason.Of(err)}, err
	case err != nil:
		return t.recoverOwn(ctx, err)
	}
	t.filer.Lookup.Add(github.Issue{Number: created.Number, Title: draft.Title, Body: draft.Body, Author: t.filer.Viewer})
	o := t.created(created.Number)
	o.Warnings = warnings
	if created.Dropped != nil {
		o.Warnings = append(o.Warnings, reason.NotStored{Names: created.Dropped})
	}
	return o, nil
}

// send sends an issue once, or where the rules allow, again after a refusal that
// made nothing: as it was after a rate limit, and with only its title and body after a 422.
func (t *transaction) send(ctx context.Context, draft github.Draft) (created github.Created, warnings []reason.Reason, err error) {
	tracker := t.filer.Tracker
	post := func() (err error) {
		created, err = tracker.CreateIssue(ctx, draft, t.sendBy)
		return err
	}
	if !t.filer.Rules.Resend {
		err = post()
		return created, nil, err
	}
	err = tracker.RepeatIfLimited(ctx, post)
	if errors.Is(err, github.Invalid) {
		warnings, draft = []reason.Reason{reason.SentBare{Refusal: reason.Of(err)}}, github.Draft{Title: draft.Title, Body: draft.Body}
		err = tracker.RepeatIfLimited(ctx, post)
	}
	return created, warnings, err
}

func (t *transaction) created(number int) outcome.Outcome {
	t.filer.Created = append(t.filer.Created, number)
	return outcome.Outcome{State: outcome.Created, Issue: number, Own: true}
}

// recoverOwn looks for an issue whose create failed. Unless it turns up the run files
// nothing more, so it is worth a whole wait of its own. Where a checklist can record
// the fence, the run goes on to write it.
func (t *transaction) recoverOwn(ctx context.Context, sendErr error) (outcome.Outcome, error) {
	t.cause = reason.Of(sendErr)
	o, err := t.fence(t.cause, nil), error(nil)
	if github.Uncertain(sendErr) {
		waited := t.filer.waited
		t.filer.waited = 0
		o, err = t.awaitIssue(ctx)
		t.filer.waited = max(waited, t.filer.waited)
	}
	switch {
	case err != nil || o.Issue != 0:
		return o, err
	case t.task.Pull.Plan.Checklist.Writable && (github.Uncertain(sendErr) || errors.Is(sendErr, github.TooLate)):
		o.Halts = true
		return o, nil
	}
	return o, sendErr
}
