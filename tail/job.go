package tail

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// job is a run's work on one pull request.
type job struct {
	*run
	tail     *tail      // by the last snapshot
	items    []item     // as they were chosen
	outcomes []*outcome // of the items; nil until one ends
	survey   github.Survey
	gateCost github.Cost
	unused   *answer // paid for, about an item that the run could not go on with

	started    bool
	chosenOpen bool         // its tail was fileable when the work began
	wrote      bool         // so it takes one of the max-prs places
	ownLast    int64        // the last comment that it posted
	failure    message.Text // of this pull request alone
}

func newJob(r *run, t *tail) *job {
	j := &job{run: r, tail: t}
	if !t.closed {
		j.items, j.outcomes = t.items, make([]*outcome, len(t.items))
		j.adopt()
	}
	return j
}

// workable reports whether there is anything to file, or begun work to look into.
func (j *job) workable() bool {
	t := j.tail
	return !t.closed && (t.fileable() && !t.locked() || t.begun())
}

// adopt takes the outcomes that the last snapshot records, for the items that have none of this run's making.
func (j *job) adopt() {
	for i, chosen := range j.items {
		it, found := j.tail.find(chosen)
		switch o := j.outcomes[i]; {
		case !found:
		case o.settles():
			o.recorded = o.recorded || it.done
		case o != nil && o.state != ItemWaiting:
		case it.done:
			j.outcomes[i] = recorded(it)
		case it.discarded() || it.dropped && o != nil:
			j.outcomes[i] = dropped()
		}
	}
}

// work takes the items in turn, then sums up.
func (j *job) work(ctx context.Context) (err error) {
	defer j.Progress.Group(message.Titled.With(j.tail.pr.Number, message.Quote(j.tail.pr.Title)))()
	defer func() {
		if errors.Is(err, stop.Soft) {
			if j.saveAnswers(ctx); j.tail.closed {
				err = nil // saving them left nothing undone here
			}
		}
	}()
	j.started, j.chosenOpen = true, j.tail.fileable()
	if err := j.lookAround(ctx); err != nil {
		return err
	}
	for i, it := range j.items {
		if o := j.outcomes[i]; o != nil {
			j.Progress.ItemEnded(j.tail.pr.Number, j.reportItem(i, o))
			continue
		}
		if err := j.Latch.Ask(ctx); err != nil {
			return err
		}
		if now, found := j.tail.find(it); found {
			it = now
		}
		t := &transaction{job: j, item: it, own: holding{owner: j.Owner.String()}}
		o, err := t.run(ctx)
		if j.ended(i, o); err != nil {
			return err
		}
	}
	return j.source.close(ctx, j)
}

func (j *job) ended(i int, o *outcome) {
	j.outcomes[i] = o
	if o.state != ItemStopped {
		j.unused = nil
	}
	if it := j.items[i]; o.ruled {
		j.rulings[it.key.Dedupe] = o
	} else if o.issue != 0 && o.settles() && it.readable() {
		j.settled = append(j.settled, judge.NewEntry(o.issue, it.IssueTitle(), it.Task))
	}
	j.Progress.ItemEnded(j.tail.pr.Number, j.reportItem(i, o))
}

// lookAround asks in one query which of the items' refs and paths exist.
func (j *job) lookAround(ctx context.Context) (err error) {
	var refs, paths []string
	for i, it := range j.items {
		if j.outcomes[i] == nil {
			refs = append(refs, it.ref)
			for _, place := range places(it) {
				paths = append(paths, place.Path)
			}
		}
	}
	slices.Sort(paths)
	if j.tail.fileable() {
		if err := writable(j.repo); err != nil {
			return err
		}
	}
	j.survey, err = j.GitHub.Survey(ctx, j.repo.Tip, refs, slices.Compact(paths))
	return err
}

// reread takes a new snapshot.
func (j *job) reread(ctx context.Context) error {
	snapshot, err := j.source.snapshot(ctx, j.tail.pr.Number, j.ownLast)
	if err != nil {
		return err
	}
	t, err := j.read(ctx, snapshot.PullRequest)
	if err == nil {
		j.tail, j.repo.State, j.gateCost = t, snapshot.State, snapshot.Cost
	}
	return err
}

// patiently paces a gate and its write, and repeats both after a rate limit
// has refused the write outright. Nothing else is ever sent again.
func (j *job) patiently(ctx context.Context, gateAndWrite func() error) (err error) {
	const attempts = 4
	for range attempts {
		if err := j.GitHub.Pace(ctx); err != nil {
			return err
		}
		if err = gateAndWrite(); !errors.Is(err, github.RateLimited) {
			return err
		}
	}
	return &github.Error{Kind: github.NoBudget, Reason: explain(err).reason}
}

// post writes a comment: the marker, under a few words for people, to whom it is invisible.
func (j *job) post(ctx context.Context, m marker.Marker, lines ...message.Text) (int64, error) {
	var body strings.Builder
	last := marker.Line(m)
	room := github.MaxBody - len(last)
	for _, text := range lines {
		line := j.inline(text) + "\n"
		if room -= utf8.RuneCountInString(line); room >= 0 {
			body.WriteString(line)
		}
	}
	id, err := j.GitHub.Comment(ctx, j.tail.pr.Number, body.String()+last)
	if err == nil {
		j.ownLast, j.wrote = id, true
	}
	return id, err
}

func commentURL(pr github.PullRequest, id int64) string {
	return fmt.Sprintf("%s#issuecomment-%d", pr.URL, id)
}
