package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/shurcooL/githubv4"

	"tail-issues/internal/github/reply"
	"tail-issues/internal/github/shape"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
)

// RepositoryWithTitles is Repository with the titles of the newest open issues, in
// the same request. A token that may not read issues gets the repository without them.
func (c *Client) RepositoryWithTitles(ctx context.Context) (Repository, error) {
	var q struct {
		repositoryQuery
		Open struct {
			Issues struct {
				Nodes []struct {
					Number int
					Title  string
				}
			} `graphql:"issues(states:[OPEN],first:100,orderBy:{field:CREATED_AT,direction:DESC})"`
		} `graphql:"open:repository(owner:$owner,name:$name)"`
	}
	err := query(ctx, c, &q, c.named(variables{"branch": c.branchRef()}), q.whole)
	switch {
	case errors.Is(err, Forbidden):
		return c.Repository(ctx)
	case err != nil:
		return Repository{}, err
	}
	repository := c.settle(q.repositoryQuery)
	repository.OpenTitles = map[int]string{}
	for _, issue := range q.Open.Issues.Nodes {
		repository.OpenTitles[issue.Number] = issue.Title
	}
	return repository, nil
}

// IssueStanding is an issue and its last comments. Its ClosedAt outlasts a reopening.
type IssueStanding struct {
	Issue
	Comments []pull.Post
}

// IssueStanding reads an issue. One that has been deleted or moved away gives the zero value.
func (c *Client) IssueStanding(ctx context.Context, number int) (IssueStanding, error) {
	var q inRepository[struct {
		Issue shape.IssueStanding `graphql:"issue(number:$number)"`
	}]
	n := &q.Repository.Issue
	err := query(ctx, c, &q, c.named(variables{"number": githubv4.Int(number)}), func() bool { return n.Whole() })
	switch {
	case errors.Is(err, NotFound):
		return IssueStanding{}, nil
	case err != nil:
		return IssueStanding{}, reply.Needs("issues: write", err)
	}
	return IssueStanding{Issue{Number: n.Number, Body: n.Body, Author: n.Login(), Open: n.State == "OPEN", ClosedAt: n.LastClosed()}, n.Posts()}, nil
}

// CommentOnIssue posts a comment. With OnePullRequest, the issue takes none: it is locked, full or gone.
func (c *Client) CommentOnIssue(ctx context.Context, number int, body string) error {
	_, err := c.writeComment(ctx, http.MethodPost, fmt.Sprintf("issues/%d/comments", number), body)
	if errors.Is(reply.CommentFailure(err), OnePullRequest) {
		return reply.CommentFailure(err)
	}
	return reply.Needs("issues: write", err)
}

// CloseIssue closes an issue as completed.
func (c *Client) CloseIssue(ctx context.Context, number int) error {
	err := c.write(ctx, http.MethodPatch, fmt.Sprintf("issues/%d", number), map[string]string{"state": "closed", "state_reason": "completed"}, nil)
	if errors.Is(err, NotFound) || errors.Is(err, Invalid) {
		return reply.Failure(OnePullRequest, reason.Of(err))
	}
	return reply.Needs("issues: write", err)
}
