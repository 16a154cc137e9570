package github

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shurcooL/githubv4"

	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/proof"
)

const settleAttempts = 10

// Snapshot is a pull request and the repository, as they were a moment ago.
type Snapshot struct {
	PullRequest
	State
	Cost Cost // what reading it again would take
}

type timelineNode struct {
	pullNode
	Timeline connection[eventNode] `graphql:"timelineItems(itemTypes:$types,first:$size,after:$after)"`
}

func timelineVariables(scope Scope, size int, after *githubv4.String) map[string]any {
	return map[string]any{"types": scope.itemTypes(), "size": githubv4.Int(size), "after": after, "description": githubv4.Boolean(scope.Description)}
}

func (n timelineNode) whole() bool { return n.pullNode.whole() && n.Timeline.whole() }

func (n timelineNode) pullRequest() PullRequest {
	pr := n.pullNode.pullRequest()
	if n.Timeline.more() {
		pr.Extent = Partial
	}
	for _, e := range n.Timeline.Nodes {
		pr.Events = append(pr.Events, e.event())
	}
	return pr
}

// Pass reads a pull request's whole timeline once.
func (c *Client) Pass(ctx context.Context, number int, scope Scope) (Snapshot, error) {
	var q struct {
		Repository struct {
			stateNode
			PullRequest timelineNode `graphql:"pullRequest(number:$number)"`
		} `graphql:"repository(owner:$owner,name:$name)"`
	}
	var (
		events []proof.Event
		after  *githubv4.String
	)
	node, size := &q.Repository.PullRequest, pageSize
	for pages := 1; ; pages++ {
		err := c.readLess(ctx, &size, func() error {
			variables := c.variables(timelineVariables(scope, size, after))
			variables["number"], variables["base"] = githubv4.Int(number), c.baseRef()
			return query(ctx, c, &q, variables, func() bool { return node.whole() && node.Timeline.leadsOn(after) })
		})
		if err != nil {
			return Snapshot{}, err
		}
		s := Snapshot{node.pullRequest(), q.Repository.state(), Cost{GraphQL: pages}}
		events = append(events, s.Events...)
		switch {
		case len(events) > MaxEdges:
			s.Events, s.Extent = nil, TooLong
			return s, nil
		case s.Extent == Whole:
			s.Events = events
			return s, nil
		}
		after = node.Timeline.cursor()
	}
}

// Settled returns a snapshot on which two passes and, between them, REST all
// agree. Other runs comment on the same pull request, so it tries again when
// they do not, or when the comment ownLast has not shown up yet.
func (c *Client) Settled(ctx context.Context, number int, scope Scope, ownLast int64) (Snapshot, error) {
	for attempt := 1; ; attempt++ {
		s, agreed, err := c.crossCheck(ctx, number, scope)
		seen := ownLast == 0 || slices.ContainsFunc(s.Events, func(e proof.Event) bool { return e.Comment.ID == ownLast })
		switch last := attempt == settleAttempts; {
		case err != nil, s.Extent == TooLong, agreed && (seen || last):
			return s, err
		case last:
			return s, &Error{Kind: Unsettled, Reason: message.Unsettled.With(number, settleAttempts)}
		}
		pause := time.Duration((0.25 + c.Jitter()) * float64(attempt) * float64(100*time.Millisecond))
		if err := c.Latch.Wait(ctx, pause, message.ReadsDiffer.With(number)); err != nil {
			return s, err
		}
	}
}

func (c *Client) crossCheck(ctx context.Context, number int, scope Scope) (s Snapshot, agreed bool, err error) {
	first, err := c.Pass(ctx, number, scope)
	if err != nil || first.Extent == TooLong {
		return first, false, err
	}
	if err := c.callWitness(ctx, number); err != nil {
		return s, false, err
	}
	if s, err = c.Pass(ctx, number, scope); err != nil {
		return s, false, err
	}
	s.Cost = Cost{REST: 1 + len(c.witness.pages), GraphQL: 2 * s.Cost.GraphQL}
	return s, samePass(first.PullRequest, s.PullRequest) && c.witness.confirms(&s.PullRequest), nil
}

func samePass(a, b PullRequest) bool {
	return a.Head == b.Head && a.Base == b.Base && a.MergedAt.Equal(b.MergedAt) && slices.Equal(a.Labels, b.Labels) && slices.Equal(a.Events, b.Events)
}

// witness is REST's account of the pull request that is being worked on.
type witness struct {
	pull  memo[restPull]
	pages []memo[[]restComment]
}

type restUser struct{ Login string }

type restPull struct {
	Number   int
	State    string
	MergedAt time.Time `json:"merged_at"`
	Head     struct{ SHA string }
	Base     struct{ Ref string }
	Labels   []struct{ Name string }
}

type restComment struct {
	ID        int64
	User      restUser
	Body      string
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

func (c *Client) callWitness(ctx context.Context, number int) error {
	w := &c.witness
	err := c.read(ctx, func() error {
		_, err := get(ctx, c, fmt.Sprintf("pulls/%d", number), &w.pull, func(p restPull) bool { return p.Number == number })
		return err
	})
	// A full page may be unchanged and yet have gained a successor, so its length leads on, not its Link.
	for page := 0; err == nil; page++ {
		if page == len(w.pages) {
			w.pages = append(w.pages, memo[[]restComment]{})
		}
		err = c.read(ctx, func() error {
			path := fmt.Sprintf("issues/%d/comments?per_page=%d&page=%d", number, pageSize, page+1)
			_, err := get(ctx, c, path, &w.pages[page], func(rows []restComment) bool { return rows != nil })
			return err
		})
		if len(w.pages[page].value) < pageSize || page*pageSize > MaxEdges {
			w.pages = w.pages[:page+1]
			break
		}
	}
	return needs("pull-requests: write", err)
}

// confirms reports whether REST says what the timeline does. It then gives the
// comments REST's times, which are the ones that markers quote.
func (w *witness) confirms(pr *PullRequest) bool {
	comments := map[int64]restComment{}
	for _, page := range w.pages {
		for _, c := range page.value {
			comments[c.ID] = c
		}
	}
	for i := range pr.Events {
		if pr.Events[i].Kind != proof.Commented {
			continue
		}
		c := &pr.Events[i].Comment
		other, ok := comments[c.ID]
		if !ok || !other.matches(*c) {
			return false
		}
		c.Created, c.Updated = other.CreatedAt, other.UpdatedAt
		delete(comments, c.ID)
	}
	return len(comments) == 0 && w.pull.value.matches(*pr)
}

func (p restPull) matches(pr PullRequest) bool {
	var labels []string
	for _, label := range p.Labels {
		labels = append(labels, label.Name)
	}
	slices.Sort(labels)
	merged := p.State == "closed" && !p.MergedAt.IsZero()
	return merged != pr.MergedAt.IsZero() && p.Head.SHA == pr.Head && p.Base.Ref == pr.Base && slices.Equal(labels, pr.Labels)
}

func (r restComment) matches(c proof.Comment) bool {
	// The APIs name some apps and deleted accounts differently, which matters only beside a marker.
	sameAuthor := c.Author == "" || !marker.Possible(c.Body) || strings.EqualFold(r.User.Login, c.Author)
	return sameAuthor && r.Body == c.Body && SameSecond(r.CreatedAt, c.Created) && SameSecond(r.UpdatedAt, c.Updated)
}

// SameSecond reports whether two times may be one, as the two APIs round it.
func SameSecond(a, b time.Time) bool { return a.Sub(b).Abs() <= time.Second }
