package verdict

import (
	"context"
	"errors"
	"time"

	"tail-issues/internal/fact"
	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/ledger"
	"tail-issues/internal/plan"
	"tail-issues/internal/progress"
	"tail-issues/internal/read/model"
	"tail-issues/internal/reason"
	"tail-issues/internal/stop"
)

// AskForOffers shows the model a conversation. The error is a stop; any other failure is in the answer.
func AskForOffers(ctx context.Context, j *judge.Judge, q plan.Question) (fact.ModelAnswer, error) {
	reply, err := j.Complete(ctx, model.Prompt, q.Text)
	answer, whole := model.ParseAnswer(reply.Object)
	switch {
	case stop.Requested(err):
		return fact.ModelAnswer{Failure: reason.RunStopped}, err
	case err != nil:
		return fact.ModelAnswer{Failure: reason.Of(err)}, nil
	case reply.CutAt > 0:
		return fact.ModelAnswer{Failure: reason.AnswerCutShort{Tokens: reply.CutAt}}, nil
	case !whole:
		return fact.ModelAnswer{Failure: reason.NoAnswer}, nil
	}
	return fact.ModelAnswer{Answer: answer}, nil
}

// Offer has the model read a pull request, and plans it again. It keeps the answer at once, even
// after a soft stop: its offers in the ledger, and then, in a state ref, that these words are paid for.
func (a *Adviser) Offer(ctx context.Context, p *ledger.Pull, l ledger.Ledger) error {
	q := *p.Plan.Question
	a.Say(reason.ModelReading)
	got, err := AskForOffers(ctx, a.Judge, q)
	if err != nil {
		return err
	}
	a.Lookup.AddAnswer(q.Words, got)
	if got.Failure != nil {
		return p.Reread(ctx)
	}
	if err := a.Latch.Begin(ctx, stop.Flight{What: reason.SavingAnswer, Grace: 10 * time.Minute, Chore: true}); err != nil {
		return err
	}
	defer a.Latch.End(false)
	if err := p.Reread(ctx); err != nil {
		return err
	}
	if err := l.Close(ctx, nil); err != nil || p.Setup.DryRun || l.Behind() {
		return err
	}
	read := progress.Read{PullRequest: p.Plan.Pull.Number, Words: q.Words, Cues: q.Cues, At: a.Files.Now()}
	a.unsaved = append(a.unsaved, unsavedRead{read, p})
	if p.Plan.Checklist.Comments != nil || p.Plan.Items == nil || !a.Overview {
		a.saveReads(ctx, len(a.unsaved)-1)
	}
	return nil
}

// unsavedRead is a reading whose offers are not on record yet.
type unsavedRead struct {
	read progress.Read
	pull *ledger.Pull
}

// SaveReads records the readings whose offers were waiting for the overview.
func (a *Adviser) SaveReads(ctx context.Context) { a.saveReads(ctx, 0) }

func (a *Adviser) saveReads(ctx context.Context, from int) {
	for _, u := range a.unsaved[from:] {
		err := a.Files.CreateRef(ctx, u.read.Ref(), u.pull.State.Tip)
		if err != nil && !stop.Requested(err) && !errors.Is(err, github.RefExists) {
			u.pull.Notes = append(u.pull.Notes, plan.Note{Reason: reason.AnswerNotSaved{Failure: reason.Of(err)}, Warning: true})
		}
	}
	a.unsaved = a.unsaved[:from]
}
