package tail

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
)

const day = 24 * time.Hour

// inWindow reports whether something that happened then keeps its pull request in the queue.
func (r *run) inWindow(at time.Time) bool {
	return len(r.PullRequests) > 0 || !at.Before(r.windowStart)
}

// leavesWindow returns when the run will first not see what happened then.
func (r *run) leavesWindow(at time.Time) time.Time {
	return at.Truncate(day).Add(time.Duration(r.WindowDays+1) * day)
}

// scan builds the queue, oldest merge first. It finishes before anything is
// written, since a write moves a pull request in the list that it pages through.
func (r *run) scan(ctx context.Context) error {
	r.windowStart = r.GitHub.Now().Truncate(day).Add(-time.Duration(r.WindowDays) * day)
	defer func() {
		slices.SortFunc(r.jobs, func(a, b *job) int {
			return cmp.Or(a.tail.pr.MergedAt.Compare(b.tail.pr.MergedAt), cmp.Compare(a.tail.pr.Number, b.tail.pr.Number))
		})
	}()
	if len(r.PullRequests) > 0 {
		return r.scanNamed(ctx)
	}
	r.Progress.Say(message.Scanning.With(message.Quote(r.repo.Base), r.windowStart))
	var suspects []string
	err := r.GitHub.Merged(ctx, r.windowStart, r.source.scope(), func(pr github.PullRequest) error {
		suspect, err := r.glance(ctx, pr)
		if suspect {
			suspects = append(suspects, pr.NodeID)
		}
		return err
	})
	if err != nil {
		return err
	}
	return r.GitHub.Timelines(ctx, suspects, r.source.scope(), func(pr github.PullRequest) error { return r.admit(ctx, pr) })
}

// glance reports whether a pull request's comments leave its timeline worth reading.
func (r *run) glance(ctx context.Context, pr github.PullRequest) (suspect bool, err error) {
	if pr.Extent == github.Partial || tiesWithMerge(pr, r.trust) {
		return true, nil
	}
	t, err := r.read(ctx, pr)
	if err != nil {
		return false, err
	}
	if t.closed {
		r.enqueue(t)
	}
	return !t.closed && r.inWindow(t.fresh), nil
}

func (r *run) scanNamed(ctx context.Context) error {
	for _, number := range r.PullRequests {
		snapshot, err := r.GitHub.Pass(ctx, number, r.source.scope())
		switch {
		case errors.Is(err, github.NotFound):
			t := newTail(github.PullRequest{Number: number}, r.Source)
			t.closed = true
			r.jobs = append(r.jobs, &job{run: r, tail: t, failure: message.NoSuchPullRequest.With()})
			continue
		case err != nil:
			return err
		}
		if err := r.admit(ctx, snapshot.PullRequest); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) admit(ctx context.Context, pr github.PullRequest) error {
	t, err := r.read(ctx, pr)
	if err == nil {
		r.enqueue(t)
	}
	return err
}

func (r *run) enqueue(t *tail) {
	hasWork := !t.closed && r.inWindow(t.fresh)
	// A note on a list is made only while the list is in the window.
	hasNews := t.closed && len(t.notes) > 0 && (t.source == Markdown || r.inWindow(t.pr.MergedAt))
	if hasWork || hasNews {
		r.jobs = append(r.jobs, newJob(r, t))
	}
}

// drain works through the queue until max-prs pull requests have been written to.
func (r *run) drain(ctx context.Context) error {
	places := r.MaxPRs
	for _, j := range r.jobs {
		if places == 0 || !j.workable() {
			continue
		}
		if err := r.Latch.Ask(ctx); err != nil {
			return err
		}
		switch err := j.work(ctx); {
		case errors.Is(err, github.Unsettled): // one restless pull request holds up no other
			j.failure = explain(err).reason
		case err != nil && explain(err).local:
			j.failure = explain(err).reason
			return nil
		case err != nil:
			return err
		}
		if j.wrote {
			places--
		}
	}
	return nil
}
