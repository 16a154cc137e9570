package github

import (
	"context"
	"errors"
	"net/http"
	"slices"

	rest "github.com/google/go-github/v62/github"

	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// MaxBody is the most characters in an issue or a comment.
const MaxBody = 65_536

// Comment posts a comment on a pull request and returns its id.
func (c *Client) Comment(ctx context.Context, number int, body string) (int64, error) {
	var stored *rest.IssueComment
	err := c.write(ctx, "pull-requests: write", func() (reply *rest.Response, err error) {
		stored, reply, err = c.rest.Issues.CreateComment(ctx, c.Owner, c.Name, number, &rest.IssueComment{Body: &body})
		return reply, err
	})
	switch {
	case err != nil:
		return 0, err
	case stored.GetID() == 0:
		return 0, malformed("POST comments")
	case stored.GetBody() != body:
		return 0, &Error{Kind: Altered, Reason: message.CommentAltered.With(stored.GetID(), number)}
	}
	return stored.GetID(), nil
}

// CreateRef returns nil only if this very call created the ref.
func (c *Client) CreateRef(ctx context.Context, ref, commit string) error {
	return c.write(ctx, "contents: write", func() (*rest.Response, error) {
		_, reply, err := c.rest.Git.CreateRef(ctx, c.Owner, c.Name, &rest.Reference{Ref: &ref, Object: &rest.GitObject{SHA: &commit}})
		return reply, err
	})
}

// Draft is an issue to create.
type Draft struct {
	Title, Body       string
	Labels, Assignees []string
}

// CreateIssue sends an issue, once, and returns its number. With Altered the
// number is valid too.
func (c *Client) CreateIssue(ctx context.Context, d Draft) (int, error) {
	request := &rest.IssueRequest{Title: &d.Title, Body: &d.Body}
	if len(d.Labels) > 0 {
		request.Labels = &d.Labels
	}
	if len(d.Assignees) > 0 {
		request.Assignees = &d.Assignees
	}
	var stored *rest.Issue
	err := c.write(ctx, "issues: write", func() (reply *rest.Response, err error) {
		stored, reply, err = c.rest.Issues.Create(ctx, c.Owner, c.Name, request)
		return reply, err
	})
	switch {
	case err != nil:
		return 0, err
	case stored.GetNumber() == 0:
		return 0, malformed("POST issues")
	case stored.GetTitle() != d.Title || stored.GetBody() != d.Body:
		return stored.GetNumber(), &Error{Kind: Altered, Reason: message.IssueAltered.With(stored.GetNumber())}
	}
	return stored.GetNumber(), nil
}

// ProbeIssues returns an error if the token may not create issues. It sends
// one with no title, which creates nothing and is checked for permission first.
func (c *Client) ProbeIssues(ctx context.Context) error {
	return needs("issues: write", c.read(ctx, func() error {
		_, _, err := c.rest.Issues.Create(ctx, c.Owner, c.Name, &rest.IssueRequest{})
		failure, ok := errors.AsType[*Error](err)
		switch {
		case ctx.Err() != nil:
			return stop.Hard
		case ok && failure.Kind == RateLimited:
			return failure
		case ok && slices.Contains([]int{http.StatusForbidden, http.StatusNotFound, http.StatusGone}, failure.Status):
			failure.Kind = Forbidden
			return failure
		}
		return nil
	}))
}
