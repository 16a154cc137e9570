package tail

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"tail-issues/internal/closing"
	"tail-issues/internal/draft"
	"tail-issues/internal/github"
	"tail-issues/internal/ledger"
	"tail-issues/internal/message"
	"tail-issues/internal/once"
	"tail-issues/internal/outcome"
	"tail-issues/internal/plan"
	"tail-issues/internal/queue"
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
	describe func(*queue.Job, ledger.Result) Item
	maxPRs   int

	filer   once.Filer
	closer  closing.Closer
	drafter *draft.Drafter
	adviser *verdict.Adviser // nil with no model
	offerer *verdict.Offerer

	surveys map[*queue.Job]*survey
	halted  bool // nothing more is filed, though the run has not failed
}

// survey is what the repository has of a job's refs and paths, once the work on it has begun.
type survey struct {
	refs  github.Survey
	paths *draft.Paths
}

// drain does the work that can be done, and only then waits at old fences.
func (w *worker) drain(ctx context.Context, jobs []*queue.Job) error {
	for _, wait := range []bool{false, true} {
		for _, j := range jobs {
			due := !wait && j.HasWork() || wait && j.Has(outcome.Fenced) && j.Failure == nil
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
func (w *worker) hasPlace(j *queue.Job, jobs []*queue.Job) bool {
	places := w.maxPRs
	if j.OnlyShows() {
		places = maxPreviews
	}
	for _, other := range jobs {
		if other != j && other.Pull.Wrote && other.OnlyShows() == j.OnlyShows() {
			places--
		}
	}
	return places > 0
}

// isolate keeps a failure that is one pull request's own from ending the run with it.
func (w *worker) isolate(j *queue.Job, err error) error {
	if err == nil {
		return nil
	}
	_, proofChanged := reason.Of(err).(reason.ProofChanged)
	if !proofChanged && !errors.Is(err, github.OnePullRequest) {
		return err
	}
	j.Failure, w.halted = reason.Of(err), w.halted || proofChanged
	return nil
}

// work takes a job's items in turn, then sums up.
func (w *worker) work(ctx context.Context, j *queue.Job, wait bool) error {
	pr := j.Pull.Plan.Pull
	defer w.progress.Group(message.Titled(pr.Number, message.Quote(pr.Title)))()
	if j.Pull.Plan.Question != nil && !wait && w.offerer.MayRead() {
		if err := w.offerer.Offer(ctx, j.Pull, j.Ledger); err != nil {
			return err
		}
		j.TakeItems()
	}
	j.Filing = j.Filing || j.HadWork && j.Pull.Plan.Fileable()
	err := w.fileAll(ctx, j, wait)
	switch refused := errors.Is(err, github.Invalid) || errors.Is(err, github.Forbidden); {
	case err == nil:
		if err = w.closeAll(ctx, j); !stop.Requested(err) { // what was filed is recorded even if an issue could not be closed
			err = cmp.Or(err, j.Ledger.Close(ctx, j.Results))
		}
	case refused && j.AwaitsRetry():
		_ = j.Ledger.Close(ctx, j.Results) // the wait starts with the record; if this fails, the next run writes it
	}
	if errors.Is(err, stop.Soft) && w.adviser != nil {
		w.saveAnswers(ctx, j)
		if j.HadWork && j.Pull.Plan.Done { // saving them left nothing undone here
			return nil
		}
	}
	return err
}

func (w *worker) fileAll(ctx context.Context, j *queue.Job, wait bool) (err error) {
	for i := range j.Results {
		r := &j.Results[i]
		if w.halted || r.Outcome.Final() {
			continue
		}
		if now, found := j.Pull.Plan.Find(r.Item); found {
			r.Item = now
		}
		r.Outcome, err = w.file(ctx, j, r.Item, wait)
		w.halted = r.Outcome.Halts
		if r.Outcome.Final() {
			w.progress.ItemEnded(j.Pull.Plan.Pull.Number, w.describe(j, *r))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// file returns the zero outcome for an item that it did not begin.
func (w *worker) file(ctx context.Context, j *queue.Job, it plan.Item, wait bool) (outcome.Outcome, error) {
	if it.Outcome.Ends() {
		return it.Outcome, nil
	}
	if err := w.latch.Ask(ctx); err != nil {
		return outcome.Outcome{}, err
	}
	known, err := w.survey(ctx, j, it)
	if err != nil {
		return outcome.Outcome{}, err
	}
	issue := w.drafter.Begin(j.Pull.Plan.Pull, known.paths)
	task := once.Task{Pull: j.Pull, Entry: j.Ledger.Entry(it), Refs: w.filer.Existing(it, known.refs), Prepare: issue.Prepare, Draft: issue.Draft, Wait: wait}
	if w.adviser == nil {
		return w.filer.File(ctx, task)
	}
	task.Consult = func(ctx context.Context, it plan.Item) (o outcome.Outcome, err error) {
		issue.Ruling, o, err = w.adviser.Consult(ctx, j.Pull, known.paths, it)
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
func (w *worker) survey(ctx context.Context, j *queue.Job, next plan.Item) (*survey, error) {
	s := w.surveys[j]
	if s == nil {
		s = &survey{github.Survey{Refs: map[string][]string{}}, w.drafter.NewPaths(j.Pull.Plan.Pull, j.Pull.State.Tip)}
		w.surveys[j] = s
	}
	known := func(ref string) bool { _, asked := s.refs.Refs[ref]; return asked }
	if len(slices.DeleteFunc(w.filer.RefsOf(next), known)) == 0 {
		return s, nil
	}
	if j.Pull.Plan.Fileable() {
		if err := w.filer.Writable(j.Pull.State); err != nil {
			return s, err
		}
	}
	var refs, paths []string
	for _, r := range j.Results {
		if !r.Outcome.Ends() && !r.Item.Outcome.Ends() {
			refs = append(refs, w.filer.RefsOf(r.Item)...)
			for _, place := range w.drafter.Form.Places(r.Item) {
				paths = append(paths, place.Path)
			}
		}
	}
	refs = slices.DeleteFunc(append(refs, w.filer.RefsOf(next)...), known)
	found, err := w.github.Survey(ctx, s.paths.Commit, distinct(refs), distinct(paths))
	maps.Copy(s.refs.Refs, found.Refs)
	s.paths.Add(found)
	return s, err
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// saveAnswers keeps the model's answers that a soft stop would waste. Failing
// costs a call and no finding, so it only warns.
func (w *worker) saveAnswers(ctx context.Context, j *queue.Job) {
	if w.latch.Begin(ctx, stop.Flight{What: reason.SavingAnswer, Grace: w.filer.FenceWait + 10*time.Minute, Chore: true}) != nil {
		return
	}
	defer w.latch.End(false)
	if err := w.adviser.Save(ctx, j.Pull, j.Ledger, j.Results); err != nil {
		j.Pull.Notes = append(j.Pull.Notes, plan.Note{Reason: reason.AnswerNotSaved{Failure: once.Interrupted(err).Reason}, Warning: true})
	}
}
