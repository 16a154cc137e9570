package tail

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/ledger"
	"tail-issues/internal/lookup"
	"tail-issues/internal/message"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/internal/source"
)

// queue finds the pull requests that there is something to do or to say about.
type queue struct {
	source   source.Source
	scope    scope
	rules    plan.Rules
	trust    plan.Trust
	state    github.State
	github   *github.Client
	lookup   *lookup.Lookup
	setup    *ledger.Setup
	progress progress

	jobs        []*job         // the oldest merge first, and open pull requests last
	unsure      []pull.Request // the headers of those that a page did not show enough of
	read        int
	metFindings bool // though all may be filed already
	complete    bool
	cutShort    reason.Reason // the budget ended the scan, and what it found is still filed
}

// scan builds the queue. It finishes before anything is written, since a write
// moves a pull request in the list that it pages through.
func (q *queue) scan(ctx context.Context) error {
	defer func() { slices.SortFunc(q.jobs, earlierMerge) }()
	for _, number := range q.scope.numbers {
		if err := q.readOne(ctx, number); err != nil {
			return err
		}
	}
	for i, listing := range q.scope.listings {
		if err := q.list(ctx, listing, i < len(q.scope.listings)-1); err != nil {
			return err
		}
	}
	err := q.readUnsure(ctx)
	q.complete = err == nil
	return err
}

func earlierMerge(a, b *job) int {
	x, y := a.pull.Plan.Pull, b.pull.Plan.Pull
	if x.MergedAt.IsZero() != y.MergedAt.IsZero() {
		return y.MergedAt.Compare(x.MergedAt)
	}
	return cmp.Or(x.MergedAt.Compare(y.MergedAt), cmp.Compare(x.Number, y.Number))
}

func (q *queue) list(ctx context.Context, listing github.Listing, anotherFollows bool) error {
	if q.cutShort != nil {
		return nil
	}
	q.progress.Say(message.Scanning(listing.Since))
	for page, err := range q.source.Reader.Scan(q.github, ctx, listing) {
		if err == nil {
			err = q.takePage(ctx, page)
		}
		if err == nil && (page.More || anotherFollows) && len(page.Pulls) > 0 {
			err = q.keepBudget(ctx, page.Points+len(q.unsure), page.Pulls[len(page.Pulls)-1].UpdatedAt)
		}
		if err != nil || q.cutShort != nil {
			return err
		}
	}
	return nil
}

func (q *queue) takePage(ctx context.Context, page github.Page) error {
	var enough []pull.Request
	for _, pr := range page.Pulls {
		if q.source.Reader.Enough(pr, q.trust) {
			enough = append(enough, pr)
		} else {
			q.unsure = append(q.unsure, pr.Header())
		}
	}
	if err := q.admit(ctx, enough...); err != nil {
		return err
	}
	for _, number := range page.Unread {
		if err := q.readOne(ctx, number); err != nil {
			return err
		}
	}
	return nil
}

// keepBudget cuts the scan short if its next step would leave too little to file what it has found.
func (q *queue) keepBudget(ctx context.Context, points int, readBackTo time.Time) error {
	const perPull, usualItems = 6, 3
	var items []int
	for _, j := range q.jobs {
		if j.hasWork() {
			items = append(items, len(j.results))
		}
	}
	items = append(items, slices.Repeat([]int{usualItems}, min(len(q.unsure), 1))...)
	for _, n := range items[:min(len(items), q.scope.maxPRs)] {
		points += perPull + n*q.source.Reader.ItemPoints
	}
	err := q.github.Afford(ctx, github.Cost{GraphQL: points})
	if errors.Is(err, github.NoBudget) {
		q.cutShort = reason.ScanCutShort{ReadBackTo: readBackTo}
		return nil
	}
	return err
}

func (q *queue) readUnsure(ctx context.Context) error {
	for len(q.unsure) > 0 {
		if slices.ContainsFunc(q.jobs, (*job).hasWork) {
			err := q.keepBudget(ctx, 1, q.unsure[0].UpdatedAt)
			if err != nil || q.cutShort != nil {
				return err
			}
		}
		prs, err := q.readMore(ctx)
		if err != nil {
			return err
		}
		q.unsure = q.unsure[len(prs):]
		for _, pr := range prs {
			if pr.Extent == pull.Whole {
				err = q.admit(ctx, pr)
			} else {
				err = q.readOne(ctx, pr.Number)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// readMore reads on in the first few unsure pull requests. One that is not whole yet is read by itself.
func (q *queue) readMore(ctx context.Context) ([]pull.Request, error) {
	if q.source.Reader.More == nil {
		return q.unsure[:1], nil
	}
	var ids []string
	for _, pr := range q.unsure {
		ids = append(ids, pr.NodeID)
	}
	prs, err := q.source.Reader.More(q.github, ctx, ids)
	if errors.Is(err, github.OnePullRequest) {
		return q.unsure[:1], nil
	}
	return prs, err
}

// readOne reads a pull request by itself. If GitHub will not show it, it holds up no other.
func (q *queue) readOne(ctx context.Context, number int) error {
	snapshot, err := q.source.Reader.Whole(q.github, ctx, number)
	var failure reason.Reason
	switch {
	case errors.Is(err, github.NotFound):
		failure = reason.NoSuchPullRequest
	case errors.Is(err, github.OnePullRequest):
		failure = reason.Of(err)
	case err != nil:
		return err
	default:
		return q.admit(ctx, snapshot.Pull)
	}
	j := q.newJob(plan.Plan{Pull: pull.Request{Number: number}, Done: true})
	j.failure, q.jobs = failure, append(q.jobs, j)
	return nil
}

func (q *queue) plans(ctx context.Context, prs ...pull.Request) ([]plan.Plan, error) {
	return q.lookup.Plans(ctx, prs, func(pr pull.Request, facts *plan.Facts) plan.Plan { return q.source.Plan(pr, q.rules, facts) })
}

func (q *queue) admit(ctx context.Context, prs ...pull.Request) error {
	plans, err := q.plans(ctx, prs...)
	if err != nil {
		return err
	}
	for _, p := range plans {
		fresh := p.Pull.State == pull.Open || !p.LastActive.Before(q.scope.windowStart)
		if p.Pull.Extent == pull.CommentsOnly && !p.Done && fresh {
			q.unsure = append(q.unsure, p.Pull)
			continue
		}
		q.read++
		q.metFindings = q.metFindings || p.Items != nil
		j := q.newJob(p)
		if j.worthReporting() && (fresh || p.Done && p.LateNotes) {
			q.jobs = append(q.jobs, j)
		}
	}
	return nil
}

func (q *queue) newJob(p plan.Plan) *job {
	pr := &ledger.Pull{Setup: q.setup, Plan: p, State: q.state}
	return newJob(pr, q.source.Ledger(pr))
}

// reread takes the snapshot for a gate, and plans it.
func (q *queue) reread(ctx context.Context, number int, ownLast int64) (github.Snapshot, plan.Plan, error) {
	snapshot, err := q.source.Reader.Gate(q.github, ctx, number, ownLast)
	if err != nil {
		return snapshot, plan.Plan{}, err
	}
	plans, err := q.plans(ctx, snapshot.Pull)
	return snapshot, plans[0], err
}
