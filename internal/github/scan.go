package github

import (
	"context"
	"time"

	"github.com/shurcooL/githubv4"

	"tail-issues/proof"
)

// talkNode is a pull request with its comments and reviews, which cost GitHub
// far less to list than a timeline.
type talkNode struct {
	pullNode
	Comments connection[commentNode] `graphql:"comments(first:50)"`
	Reviews  connection[reviewNode]  `graphql:"reviews(first:50)"`
}

func (n talkNode) whole() bool { return n.pullNode.whole() && n.Comments.whole() && n.Reviews.whole() }

func (n talkNode) pullRequest() PullRequest {
	pr := n.pullNode.pullRequest()
	if pr.Extent = Talk; n.Comments.more() || n.Reviews.more() {
		pr.Extent = Partial
	}
	for _, c := range n.Comments.Nodes {
		pr.Events = append(pr.Events, proof.Event{Kind: proof.Commented, Comment: c.comment()})
	}
	for _, r := range n.Reviews.Nodes {
		pr.Events = append(pr.Events, proof.Event{Kind: proof.ReviewSubmitted, Comment: r.comment()})
	}
	return pr
}

// Merged visits each pull request that is merged into the base branch and was
// updated since a time. No list sorts by merge time, and search lags.
func (c *Client) Merged(ctx context.Context, since time.Time, scope Scope, visit func(PullRequest) error) error {
	var q struct {
		Repository struct {
			PullRequests connection[talkNode] `graphql:"pullRequests(states:MERGED,baseRefName:$base,orderBy:{field:UPDATED_AT,direction:DESC},first:$size,after:$after)"`
		} `graphql:"repository(owner:$owner,name:$name)"`
	}
	var after *githubv4.String
	page, size, seen := &q.Repository.PullRequests, pageSize, map[int]bool{}
	for {
		err := c.readLess(ctx, &size, func() error {
			return query(ctx, c, &q, c.variables(map[string]any{
				"base": githubv4.String(c.Base), "size": githubv4.Int(size), "after": after, "description": githubv4.Boolean(scope.Description),
			}), func() bool { return page.leadsOn(after) })
		})
		if err != nil {
			return needs("pull-requests: write", err)
		}
		for _, node := range page.Nodes {
			if node.UpdatedAt.Before(since) {
				return nil
			}
			// One that is updated during the scan moves in the list.
			if !seen[node.Number] {
				seen[node.Number] = true
				if err := visit(node.pullRequest()); err != nil {
					return err
				}
			}
		}
		if !page.more() {
			return nil
		}
		after = page.cursor()
	}
}

// Timelines visits the timelines of many pull requests, given by node id, a
// batch to a query. One that is longer than a batch holds is read by itself.
func (c *Client) Timelines(ctx context.Context, ids []string, scope Scope, visit func(PullRequest) error) error {
	var q struct {
		Nodes []struct {
			PullRequest timelineNode `graphql:"... on PullRequest"`
		} `graphql:"nodes(ids:$ids)"`
	}
	whole := func(count int) bool {
		for _, n := range q.Nodes {
			if !n.PullRequest.whole() {
				return false
			}
		}
		return len(q.Nodes) == count
	}
	for size := 50; len(ids) > 0; ids = ids[len(q.Nodes):] {
		size = min(size, len(ids))
		err := c.readLess(ctx, &size, func() error {
			variables := timelineVariables(scope, pageSize, nil)
			variables["ids"] = ids[:size]
			return query(ctx, c, &q, variables, func() bool { return whole(size) })
		})
		if err != nil {
			return err
		}
		for _, n := range q.Nodes {
			if err := c.visitWhole(ctx, n.PullRequest.pullRequest(), scope, visit); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Client) visitWhole(ctx context.Context, pr PullRequest, scope Scope, visit func(PullRequest) error) error {
	if pr.Extent == Partial {
		snapshot, err := c.Pass(ctx, pr.Number, scope)
		if err != nil {
			return err
		}
		pr = snapshot.PullRequest
	}
	return visit(pr)
}
