package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	rest "github.com/google/go-github/v62/github"

	"tail-issues/internal/reason"
)

// MaxBody is the most characters in an issue or a comment.
const MaxBody = 65_536

// Comment posts a comment on a pull request and returns its id.
func (c *Client) Comment(ctx context.Context, number int, body string) (int64, error) {
	var stored restComment
	err := c.write(ctx, http.MethodPost, fmt.Sprintf("issues/%d/comments", number), rest.IssueComment{Body: &body}, &stored)
	if err != nil {
		return 0, commentFailure(err)
	}
	return stored.ID, checkStored(stored, body)
}

// EditComment replaces a comment's text. One that has been deleted is left so.
func (c *Client) EditComment(ctx context.Context, id int64, body string) error {
	var stored restComment
	err := c.write(ctx, http.MethodPatch, fmt.Sprintf("issues/comments/%d", id), rest.IssueComment{Body: &body}, &stored)
	if err != nil {
		return unlessGone(err)
	}
	return checkStored(stored, body)
}

// DeleteComment deletes a comment, if it is still there.
func (c *Client) DeleteComment(ctx context.Context, id int64) error {
	return unlessGone(c.write(ctx, http.MethodDelete, fmt.Sprintf("issues/comments/%d", id), nil, nil))
}

func unlessGone(err error) error {
	if errors.Is(err, NotFound) {
		return nil
	}
	return commentFailure(err)
}

func checkStored(stored restComment, sent string) error {
	switch {
	case stored.ID == 0:
		return malformed("comments")
	case stored.Body != sent:
		return failure(Altered, reason.CommentAltered{ID: stored.ID})
	}
	return nil
}
