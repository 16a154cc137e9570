package github

import (
	"context"
	"errors"
	"net/http"

	rest "github.com/google/go-github/v62/github"

	"tail-issues/internal/reason"
)

// MaxBody is the most characters in an issue or a comment.
const MaxBody = 65_536

// Comment posts a comment on a pull request and returns its id.
func (c *Client) Comment(ctx context.Context, number int, body string) (int64, error) {
	var stored *rest.IssueComment
	err := c.write(ctx, http.StatusCreated, func() (reply *rest.Response, err error) {
		stored, reply, err = c.rest.Issues.CreateComment(ctx, c.config.Owner, c.config.Name, number, &rest.IssueComment{Body: &body})
		return reply, err
	})
	if err != nil {
		return 0, commentFailure(err)
	}
	return stored.GetID(), checkStored(stored, body)
}

// EditComment replaces a comment's text. One that has been deleted is left so.
func (c *Client) EditComment(ctx context.Context, id int64, body string) error {
	var stored *rest.IssueComment
	err := c.write(ctx, http.StatusOK, func() (reply *rest.Response, err error) {
		stored, reply, err = c.rest.Issues.EditComment(ctx, c.config.Owner, c.config.Name, id, &rest.IssueComment{Body: &body})
		return reply, err
	})
	if err != nil {
		return unlessGone(err)
	}
	return checkStored(stored, body)
}

// DeleteComment deletes a comment, if it is still there.
func (c *Client) DeleteComment(ctx context.Context, id int64) error {
	return unlessGone(c.write(ctx, http.StatusNoContent, func() (*rest.Response, error) {
		return c.rest.Issues.DeleteComment(ctx, c.config.Owner, c.config.Name, id)
	}))
}

func unlessGone(err error) error {
	if errors.Is(err, NotFound) {
		return nil
	}
	return commentFailure(err)
}

func checkStored(stored *rest.IssueComment, sent string) error {
	switch {
	case stored.GetID() == 0:
		return malformed("comments")
	case stored.GetBody() != sent:
		return failure(Altered, reason.CommentAltered{ID: stored.GetID()})
	}
	return nil
}
