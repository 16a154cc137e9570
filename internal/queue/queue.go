// Package queue finds the pull requests that there is something to do or to say
// about. It reads and plans them, within the rate budget, and writes nothing.
package queue

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tail-issues/internal/fact"
	"tail-issues/internal/github"
	"tail-issues/internal/ledger"
	"tail-issues/internal/message"
	"tail-issues/internal/overview"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/internal/source"
)

// Queue is what one scan reads, and what it has found.
type Queue struct {
	Scope  Scope
	Source source.Source
	Rules  plan.Rules // but for those that follow from the scope
	Trust  fact.Trust
	Home   github.Repository
	GitHub *github.Client
	// Setup is for the jobs' ledgers. The queue supplies its Read.
	Setup    *ledger.Setup
	Say      func(message.Text)
	Overview *overview.Keeper // nil unless the scan keeps one

	Jobs        []*Job // the oldest merge first, and open pull requests last
	Read        int
	MetFindings bool // though all may be filed already
	Begun       bool
	Complete    bool
	CutShort    reason.Reason // the budget ended the scan, and what it found is still filed
	Backlog     reason.Reason // the scan has left older updates to the next, which is no failure
	Notes       []plan.Note

	place  *place         // nil unless the run is a scan that keeps one
	unsure []pull.Request // the headers of those that a page did not show enough of
}

// Scan builds the queue. It finishes before anything is written, since a write
// moves a pull request in the list that it pages through.
func (q *Queue) Scan(ctx context.Context) error {
	defer func() { slices.SortFunc(q.Jobs, earlierMerge) }()
	q.Begun, q.Setup.Read, q.Rules.ReadsBase = true, q.reread, matcher(q.baseBranches())
	now := q.GitHub.Now()
	q.Rules.ClosedSince = WindowStart(now, q.Scope.WindowDays)
	if !q.Rules.Named {
		q.Rules.Horizon = q.Rules.ClosedSince
	}
	if len(q.Scope.Numbers) == 0 {
		q.Rules.WindowStart = q.Rules.Horizon
	}
	err := q.readScope(ctx, now)
	if err == nil {
		err = q.readUnsure(ctx)
	}
	q.Complete = err == nil
	return err
}

func (q *Queue) readScope(ctx context.Context, now time.Time) error {
	switch {
	case len(q.Scope.Numbers) > 0:
	case q.Source.Live:
		return q.catchUp(ctx, now)
	default:
		return q.list(ctx, q.window())
	}
	for _, number := range q.Scope.Numbers {
		if err := q.readOne(ctx, number); err != nil {
			return err
		}
	}
	return nil
}

func earlierMerge(a, b *Job) int {
	x, y := a.Pull.Plan.Pull, b.Pull.Plan.Pull
	if x.MergedAt.IsZero() != y.MergedAt.IsZero() {
		return y.MergedAt.Compare(x.MergedAt)
	}
	return cmp.Or(x.MergedAt.Compare(y.MergedAt), cmp.Compare(x.Number, y.Number))
}

func (q *Queue) list(ctx context.Context, listing github.Listing) error {
	q.Say(message.Scanning(listing.Since))
	for page, err := range q.Source.Reader.Scan(q.GitHub, ctx, listing) {
		if err == nil {
			err = q.takePage(ctx, page)
		}
		if err == nil && page.More && len(page.Pulls) > 0 {
			err = q.keepBudget(ctx, page.Points+len(q.unsure), page.Pulls[len(page.Pulls)-1].UpdatedAt)
		}
		if err != nil || q.CutShort != nil {
			return err
		}
	}
	return nil
}

func (q *Queue) takePage(ctx context.Context, page github.Page) error {
	var enough []pull.Request
	for _, pr := range page.Pulls {
		if q.Source.Reader.Enough(pr, q.Trust) {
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
func (q *Queue) keepBudget(ctx context.Context, points int, readBackTo time.Time) error {
	const perPull, usualItems = 6, 3
	var items []int
	for _, j := range q.Jobs {
		if j.HasWork() {
			items = append(items, len(j.Results))
		}
	}
	items = append(items, slices.Repeat([]int{usualItems}, min(len(q.unsure), 1))...)
	for _, n := range items[:min(len(items), q.Scope.MaxPRs)] {
		points += perPull + n*q.Source.Reader.ItemPoints
	}
	err := q.GitHub.Afford(ctx, github.Cost{GraphQL: points})
	if errors.Is(err, github.NoBudget) {
		q.CutShort = reason.ScanCutShort{ReadBackTo: readBackTo}
		return nil
	}
	return err
}

func (q *Queue) readUnsure(ctx context.Context) error {
	for len(q.unsure) > 0 {
		if slices.ContainsFunc(q.Jobs, (*Job).HasWork) {
			err := q.keepBudget(ctx, 1, q.unsure[0].UpdatedAt)
			if err != nil || q.CutShort != nil {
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
func (q *Queue) readMore(ctx context.Context) ([]pull.Request, error) {
	if q.Source.Reader.More == nil {
		return q.unsure[:1], nil
	}
	var ids []string
	for _, pr := range q.unsure {
		ids = append(ids, pr.NodeID)
	}
	prs, err := q.Source.Reader.More(q.GitHub, ctx, ids)
	if errors.Is(err, github.OnePullRequest) {
		return q.unsure[:1], nil
	}
	return prs, err
}

// readOne reads a pull request by itself. If GitHub will not show it, it holds up no other.
func (q *Queue) readOne(ctx context.Context, number int) error {
	snapshot, err := q.Source.Reader.Whole(q.GitHub, ctx, number)
	var failure reason.Reason
	switch {
	case errors.Is(err, github.NotFound) && q.place != nil && q.place.updated[number].IsZero(): // only a state ref has named it
		return nil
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
	j.Failure, q.Jobs = failure, append(q.Jobs, j)
	return nil
}

func (q *Queue) plans(ctx context.Context, prs ...pull.Request) ([]plan.Plan, error) {
	return q.Setup.Lookup.Plans(ctx, prs, func(pr pull.Request, facts *fact.Facts) plan.Plan {
		return q.Source.Plan(pr, q.rulesFor(pr.Number), facts)
	})
}

func (q *Queue) admit(ctx context.Context, prs ...pull.Request) error {
	plans, err := q.plans(ctx, prs...)
	if err != nil {
		return err
	}
	for _, p := range plans {
		fresh := p.Pull.State == pull.Open || !p.LastActive.Before(q.rulesFor(p.Pull.Number).WindowStart)
		if p.Pull.Extent == pull.CommentsOnly && !p.Done && (fresh || p.Label == "") { // only its timeline shows a hold that was lifted
			q.unsure = append(q.unsure, p.Pull)
			continue
		}
		q.Read++
		q.MetFindings = q.MetFindings || p.Items != nil
		j := q.newJob(p)
		if j.WorthReporting() && (fresh || p.Done && p.LateNotes) || q.Overview != nil && q.Overview.Lines.Has(p.Pull.Number) {
			q.Jobs = append(q.Jobs, j)
		}
	}
	return nil
}

// reread takes the snapshot for a gate, and plans it.
func (q *Queue) reread(ctx context.Context, number int, basis ledger.Basis) (github.Snapshot, plan.Plan, error) {
	if q.isDueInOverview(number) {
		if err := q.Overview.Reload(ctx); err != nil {
			return github.Snapshot{}, plan.Plan{}, err
		}
	}
	snapshot, err := q.Source.Reader.Gate(q.GitHub, ctx, number, basis)
	if err != nil {
		return snapshot, plan.Plan{}, err
	}
	plans, err := q.plans(ctx, snapshot.Pull)
	return snapshot, plans[0], err
}
