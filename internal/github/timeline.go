package github

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/shurcooL/githubv4"

	"tail-issues/internal/github/shape"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
)

// Timeline reads a pull request's whole timeline once.
func (c *Client) Timeline(ctx context.Context, number int) (Snapshot, error) {
	var q inRepository[snapshotNode[shape.WithTimeline]]
	var read shape.WithTimeline
	page, size := &q.Repository.PullRequest, pageSize
	for pages := 1; ; pages++ {
		v := c.naming(number, variables{"types": shape.ProofEvents, "after": read.Timeline.End()})
		if err := queryPage(ctx, c, &q, &size, v, func() bool { return page.Advances(read.Timeline.End()) }); err != nil {
			return Snapshot{}, readFailure(err)
		}
		page.Timeline = read.Timeline.Then(page.Timeline)
		switch read = *page; {
		case len(read.Timeline.Nodes) > pull.MaxEvents:
			return tooLong(read.Request(), q.Repository.state()), nil
		case !read.Timeline.More():
			return Snapshot{read.Request(), q.Repository.state(), Cost{GraphQL: pages}}, nil
		}
	}
}

// Timelines reads the first page of the timelines of the first few of some pull
// requests, given by node id, in one query. With OnePullRequest, the first is to blame.
func (c *Client) Timelines(ctx context.Context, ids []string) ([]pull.Request, error) {
	var q struct {
		Nodes []shape.TimelineByID `graphql:"nodes(ids:$ids)"`
	}
	size := min(len(ids), scanPage)
	err := c.readLess(ctx, &size, func() error {
		v := variables{"ids": ids[:size], "types": shape.ProofEvents, "size": githubv4.Int(pageSize), "after": shape.Cursor(nil)}
		return queryOnce(ctx, c, &q, v, func() bool {
			return len(q.Nodes) == size && !slices.ContainsFunc(q.Nodes, func(n shape.TimelineByID) bool { return !n.Whole() })
		})
	})
	if err != nil {
		return nil, readFailure(err)
	}
	var prs []pull.Request
	for _, n := range q.Nodes {
		prs = append(prs, n.PullRequest.Request())
	}
	return prs, nil
}

// AgreedTimeline returns a snapshot on which two reads and, between them, REST
// all agree. Other runs comment on the same pull request, so it tries again when
// they do not, or when the comment ownLast has not shown up yet.
func (c *Client) AgreedTimeline(ctx context.Context, number int, ownLast int64) (Snapshot, error) {
	const attempts = 10
	for attempt := 1; ; attempt++ {
		s, agreed, err := c.crossCheck(ctx, number)
		seen := ownLast == 0 || slices.ContainsFunc(s.Pull.Events, func(e pull.Event) bool { return e.Comment.ID == ownLast })
		switch last := attempt == attempts; {
		case err != nil, s.Pull.Extent == pull.TooLong, agreed && (seen || last):
			return s, err
		case last:
			return s, failure(OnePullRequest, reason.Unsettled{PullRequest: number, Tries: attempts})
		}
		pause := time.Duration((0.25 + c.config.Jitter()) * float64(attempt) * float64(100*time.Millisecond))
		if err := c.config.Latch.Wait(ctx, pause, reason.ReadsDiffer{PullRequest: number}); err != nil {
			return s, err
		}
	}
}

func (c *Client) crossCheck(ctx context.Context, number int) (s Snapshot, agreed bool, err error) {
	first, err := c.Timeline(ctx, number)
	if err != nil || first.Pull.Extent == pull.TooLong {
		return first, false, err
	}
	err = c.readRESTView(ctx, number)
	if errors.Is(err, NotFound) {
		return s, false, failure(OnePullRequest, reason.Of(err))
	}
	if err != nil {
		return s, false, readFailure(err)
	}
	s, err = c.Timeline(ctx, number)
	if err != nil {
		return s, false, err
	}
	s.Cost = Cost{REST: 1 + len(c.restView.pages), GraphQL: 2 * s.Cost.GraphQL}
	return s, sameRead(first.Pull, s.Pull) && c.restView.confirms(&s.Pull), nil
}

func sameRead(a, b pull.Request) bool {
	return a.Head == b.Head && a.Base == b.Base && a.MergedAt.Equal(b.MergedAt) && slices.Equal(a.Labels, b.Labels) && slices.Equal(a.Events, b.Events)
}
