package tail

import (
	"context"
	"errors"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// takeRef wins the finding's ref, or learns that another run has.
func (t *transaction) takeRef(ctx context.Context) error {
	tipMoved := false
	return t.patiently(ctx, func() error {
		for {
			if err := t.lookUpAndPass(ctx); err != nil {
				return err
			}
			if err := t.afford(ctx, gatesAfterRef); err != nil {
				return err
			}
			tip := t.repo.Tip
			err := t.sendRef(ctx, tip)
			if !errors.Is(err, github.Forbidden) || tipMoved {
				return err
			}
			// GITHUB_TOKEN may not point a ref at a commit whose workflows differ from the tip's.
			if readErr := t.refresh(ctx); readErr != nil {
				return readErr
			}
			if tipMoved = t.repo.Tip != tip; !tipMoved {
				return err
			}
		}
	})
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
	exists, err := t.refExists(ctx, refusal)
	switch {
	case errors.Is(err, stop.Hard):
		return err
	case exists && github.Uncertain(refusal): // it may be ours, and without the 201 that gives no right
		t.phase, t.cause = refTaken, explain(refusal).reason
		return errFenced
	case exists:
		t.phase, t.survey.Refs[t.item.ref] = begun, true
		return errFenced
	case !github.Uncertain(refusal):
		t.phase = begun
	}
	return refusal
}

func (t *transaction) refExists(ctx context.Context, refusal error) (bool, error) {
	if errors.Is(refusal, github.RefExists) || errors.Is(refusal, github.RateLimited) {
		return errors.Is(refusal, github.RefExists), nil
	}
	survey, err := t.GitHub.Survey(ctx, t.repo.Tip, []string{t.item.ref}, nil)
	return survey.Refs[t.item.ref], err
}
