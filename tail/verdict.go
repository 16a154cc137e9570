package tail

import (
	"context"
	"errors"
	"slices"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// answer is one that this run paid for.
type answer struct {
	item    item
	verdict *marker.Verdict
}

// consult lets the model spare an issue. Whatever goes wrong with it, the
// finding is filed.
func (t *transaction) consult(ctx context.Context) error {
	if t.Judge == nil {
		return nil
	}
	// No money goes on an item that is another's, or has an issue.
	if err := t.lookUpAndPass(ctx); err != nil {
		return err
	}
	if t.tail.pr.Locked { // a ruling that cannot be recorded would be bought on every run
		t.ruling.Doubt = message.Locked.With()
		return nil
	}
	if earlier := t.rulings[t.item.key.Dedupe]; earlier != nil { // the same words in another comment
		return &outcome{state: earlier.state, issue: earlier.issue, reason: earlier.reason, ruled: true}
	}
	c, err := t.gather(ctx)
	if err != nil {
		return err
	}
	advice, err := t.ask(ctx, c)
	if silence, ok := errors.AsType[*judge.Silence](err); ok {
		t.ruling.Doubt = silence.Reason
		return nil
	}
	if err != nil {
		return err
	}
	t.ruling = c.Rule(advice)
	if err := t.Latch.Ask(ctx); err != nil {
		return err
	}
	return t.obey()
}

// gather reads what the model is shown, at the tip that the gate has just seen.
func (t *transaction) gather(ctx context.Context) (judge.Case, error) {
	var paths []string
	named := places(t.item)
	for _, place := range named {
		if t.survey.Paths[place.Path] == github.File && len(paths) < judge.MaxExcerpts && !slices.Contains(paths, place.Path) {
			paths = append(paths, place.Path)
		}
	}
	files, err := t.GitHub.Texts(ctx, t.repo.Tip, paths)
	return judge.NewCase(t.Language, t.item.Finding, named, files, slices.Concat(t.index.earlier, t.settled)), err
}

// ask takes the answer that an earlier run saved for this very case, or buys one.
func (t *transaction) ask(ctx context.Context, c judge.Case) (judge.Answer, error) {
	shown := c.Hash()
	if i := slices.IndexFunc(t.item.answers, func(v *marker.Verdict) bool { return v.Shown == shown }); i >= 0 {
		return judge.ParseAnswer(t.item.answers[i].Answer), nil
	}
	t.phase = begun
	t.Progress.Say(message.AskingModel.With(t.item.Number))
	advice, err := t.Judge.Ask(ctx, c)
	if err == nil {
		t.unused = &answer{t.item, &marker.Verdict{Key: t.item.key, Shown: shown, Answer: advice.Bytes()}}
	}
	return advice, err
}

// obey ends an item that the ruling spares an issue.
func (t *transaction) obey() error {
	why := message.Quote(t.ruling.Reason)
	overrule := message.Overrule.With(message.Link{Words: message.FileItYourself.With(), URL: t.newIssueLink()})
	switch t.ruling.Verdict {
	case judge.Stale:
		reason := message.StaleBecause.With(message.GoneFrom.With(message.Quote(t.repo.Base)), why, t.permalink(github.File, t.repo.Tip, t.ruling.Fix))
		return &outcome{state: ItemStale, reason: reason, advice: overrule, ruled: true}
	case judge.Duplicate:
		return &outcome{state: ItemLinked, issue: t.ruling.Issue, reason: message.Reworded.With(why), advice: overrule, ruled: true}
	default:
		return nil
	}
}

// saveAnswers keeps the answers that a soft stop would waste. Failing costs a
// call and no finding, so it only warns.
func (j *job) saveAnswers(ctx context.Context) {
	if j.Latch.Begin(ctx, stop.Flight{What: message.SavingAnswer.With(), Grace: j.FenceWait + 10*time.Minute, Chore: true}) != nil {
		return
	}
	defer j.Latch.End(false)
	var err error
	// A ruling that was obeyed is kept best as what it led to.
	if slices.ContainsFunc(j.outcomes, func(o *outcome) bool { return o.unrecorded() && o.ruled }) {
		err = j.source.close(ctx, j)
	}
	if a := j.unused; a != nil && err == nil {
		err = j.patiently(ctx, func() error {
			if err := j.reread(ctx); err != nil {
				return err
			}
			if it, found := j.tail.find(a.item); !found || it.done || it.dropped || !j.tail.fileable() {
				return nil
			}
			_, err := j.post(ctx, a.verdict, message.AnswerSaved.With(a.item.Number))
			return err
		})
	}
	if err != nil {
		j.notes = append(j.notes, Note{Text: message.AnswerLost.With(j.tail.pr.Number, interrupted(err).reason), Warning: true})
	}
}
