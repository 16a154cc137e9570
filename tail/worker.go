package tail

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"tail-issues/internal/draft"
	"tail-issues/internal/github"
	"tail-issues/internal/ledger"
	"tail-issues/internal/message"
	"tail-issues/internal/once"
	"tail-issues/internal/outcome"
	"tail-issues/internal/plan"
	"tail-issues/internal/reason"
	"tail-issues/internal/stop"
	"tail-issues/internal/verdict"
)

// maxPreviews is how many open pull requests get their checklist written in one run.
const maxPreviews = 20

// worker takes the queue's jobs in turn.
type worker struct {
	github   *github.Client
	latch    *stop.Latch
	progress progress
	describe func(*job, ledger.Result) Item
	maxPRs   int

	filer   once.Filer
	drafter *draft.Drafter
	adviser *verdict.Adviser // nil with no model

	halted bool // nothing more is filed, though the run has not failed
}

// drain does the work that can be done, and only then waits at old fences.
func (w *worker) drain(ctx context.Context, jobs []*job) error {
	for _, wait := range []bool{false, true} {
		for _, j := range jobs {
			due := !wait && j.hasWork() || wait && j.meetsOldFence() && j.failure == nil
			if w.halted || !due || !w.hasPlace(j, jobs) {
				continue
			}
			if err := w.latch.Ask(ctx); err != nil {
				return err
			}
			if err := w.isolate(j, w.work(ctx, j, wait)); err != nil {
				return err
			}
		}
	}
	return nil
}

// hasPlace reports whether the run may write to one more pull request of a job's kind.
func (w *worker) hasPlace(j *job, jobs []*job) bool {
	places := w.maxPRs
	if j.isOpen() {
		places = maxPreviews
	}
	for _, other := range jobs {
		if other != j && other.pull.Wrote && other.isOpen() == j.isOpen() {
			places--
		}
	}
	return places > 0
}

// isolate keeps a failure that is one pull request's own from ending the run with it.
func (w *worker) isolate(j *job, err error) error {
	if err == nil {
		return nil
	}
	_, proofChanged := reason.Of(err).(reason.ProofChanged)
	if !proofChanged && !errors.Is(err, github.OnePullRequest) {
		return err
	}
	j.failure, w.halted = reason.Of(err), w.halted || proofChanged
	return nil
}

// work takes a job's items in turn, then sums up.
func (w *worker) work(ctx context.Context, j *job, wait bool) error {
	pr := j.pull.Plan.Pull
	defer w.progress.Group(message.Titled(pr.Number, message.Quote(pr.Title)))()
	j.filing = j.filing || j.hadWork && j.pull.Plan.Fileable()
	err := w.fileAll(ctx, j, wait)
	switch refused := errors.Is(err, github.Invalid) || errors.Is(err, github.Forbidden); {
	case err == nil:
		err = j.ledger.Close(ctx, j.results)
	case refused && j.awaitsRetry():
		_ = j.ledger.Close(ctx, j.results) // the wait starts with the record; if this fails, the next run writes it
	}
	if errors.Is(err, stop.Soft) && w.adviser != nil {
		w.saveAnswers(ctx, j)
		if j.hadWork && j.pull.Plan.Done { // saving them left nothing undone here
			return nil
		}
	}
	return err
}

func (w *worker) fileAll(ctx context.Context, j *job, wait bool) (err error) {
	for i := range j.results {
		r := &j.results[i]
		if w.halted || r.Outcome.Final() {
			continue
		}
		if now, found := j.pull.Plan.Find(r.Item); found {
			r.Item = now
		}
		r.Outcome, err = w.file(ctx, j, r.Item, wait)
		w.halted = r.Outcome.Halts
		if r.Outcome.Final() {
			w.progress.ItemEnded(j.pull.Plan.Pull.Number, w.describe(j, *r))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// file returns the zero outcome for an item that it did not begin.
func (w *worker) file(ctx context.Context, j *job, it plan.Item, wait bool) (outcome.Outcome, error) {
	if it.Outcome.Ends() {
		return it.Outcome, nil
	}
	if err := w.latch.Ask(ctx); err != nil {
		return outcome.Outcome{}, err
	}
	if err := w.survey(ctx, j, it); err != nil {
		return outcome.Outcome{}, err
	}
	issue := w.drafter.Begin(j.pull.Plan.Pull, j.paths)
	task := once.Task{Pull: j.pull, Entry: j.ledger.Entry(it), Refs: w.filer.Existing(it, j.survey), Prepare: issue.Prepare, Draft: issue.Draft, Wait: wait}
	if w.adviser == nil {
		return w.filer.File(ctx, task)
	}
	task.Consult = func(ctx context.Context, it plan.Item) (o outcome.Outcome, err error) {
		issue.Ruling, o, err = w.adviser.Consult(ctx, j.pull, j.paths, it)
		return o, err
	}
	o, err := w.filer.File(ctx, task)
	if o.State == outcome.Created && issue.Ruling.Doubt != nil {
		o.Reason = reason.Unjudged{Doubt: issue.Ruling.Doubt}
		o.Warnings = append(o.Warnings, o.Reason)
	}
	w.adviser.Ended(it, o)
	return o, err
}

// survey asks which refs and paths exist, for all of a job's open items at once, unless it has for this one.
func (w *worker) survey(ctx context.Context, j *job, next plan.Item) error {
	known := func(ref string) bool { _, asked := j.survey.Refs[ref]; return asked }
	if len(slices.DeleteFunc(w.filer.RefsOf(next), known)) == 0 {
		return nil
	}
	if j.paths == nil {
		j.survey.Refs, j.paths = map[string][]string{}, w.drafter.NewPaths(j.pull.Plan.Pull, j.pull.State.Tip)
	}
	if j.pull.Plan.Fileable() {
		if err := w.filer.Writable(j.pull.State); err != nil {
			return err
		}
	}
	var refs, paths []string
	for _, r := range j.results {
		if !r.Outcome.Ends() && !r.Item.Outcome.Ends() {
			refs = append(refs, w.filer.RefsOf(r.Item)...)
			for _, place := range w.drafter.Form.Places(r.Item) {
				paths = append(paths, place.Path)
			}
		}
	}
	refs = slices.DeleteFunc(append(refs, w.filer.RefsOf(next)...), known)
	survey, err := w.github.Survey(ctx, j.paths.Commit, distinct(refs), distinct(paths))
	maps.Copy(j.survey.Refs, survey.Refs)
	j.paths.Add(survey)
	return err
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// saveAnswers keeps the model's answers that a soft stop would waste. Failing
// costs a call and no finding, so it only warns.
func (w *worker) saveAnswers(ctx context.Context, j *job) {
	if w.latch.Begin(ctx, stop.Flight{What: reason.SavingAnswer, Grace: w.filer.FenceWait + 10*time.Minute, Chore: true}) != nil {
		return
	}
	defer w.latch.End(false)
	if err := w.adviser.Save(ctx, j.pull, j.ledger, j.results); err != nil {
		j.pull.Notes = append(j.pull.Notes, plan.Note{Reason: reason.AnswerNotSaved{Failure: once.Interrupted(err).Reason}, Warning: true})
	}
}
