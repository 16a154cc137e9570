package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	rest "github.com/google/go-github/v62/github"
	"github.com/shurcooL/githubv4"

	"tail-issues/internal/github/reply"
	"tail-issues/internal/github/shape"
	"tail-issues/internal/pull"
)

// IssueHistory is an issue with its last few texts, the present one last.
type IssueHistory struct {
	Open   bool
	Author string
	Texts  []pull.Revision
}

// IssueHistory returns the zero value for an issue that has been deleted or moved.
func (c *Client) IssueHistory(ctx context.Context, number int) (IssueHistory, error) {
	var q inRepository[struct {
		Issue shape.EditedIssue `graphql:"issue(number:$number)"`
	}]
	issue := &q.Repository.Issue
	err := query(ctx, c, &q, c.named(variables{"number": githubv4.Int(number)}), func() bool { return issue.State != "" })
	switch {
	case errors.Is(err, NotFound):
		return IssueHistory{}, nil
	case err != nil:
		return IssueHistory{}, reply.Needs("issues: write", err)
	}
	return IssueHistory{issue.State == "OPEN", issue.Login(), issue.Texts()}, nil
}

// OpenIssuesBy returns an account's newest few hundred open issues, the newest first.
func (c *Client) OpenIssuesBy(ctx context.Context, login string) (issues []Issue, err error) {
	const most = 3 * pageSize
	list := c.Issues(time.Time{})
	list.params.Set("state", "open")
	list.params.Set("creator", login)
	for pages := 0; pages < most/pageSize && !list.Ended() && err == nil; pages++ {
		var page []Issue
		page, err = list.Next(ctx)
		issues = append(issues, page...)
	}
	return issues, err
}

// EditIssue replaces an issue's text.
func (c *Client) EditIssue(ctx context.Context, number int, body string) error {
	return reply.Needs("issues: write", c.write(ctx, http.MethodPatch, fmt.Sprintf("issues/%d", number), rest.IssueRequest{Body: &body}, &storedIssue{}))
}
