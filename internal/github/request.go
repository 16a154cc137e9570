package github

import (
	"context"
	"errors"
	"net/http"
	"time"

	rest "github.com/google/go-github/v62/github"
	"github.com/shurcooL/githubv4"

	"tail-issues/internal/reason"
	"tail-issues/internal/stop"
)

const (
	readAttempts = 5
	firstPause   = 250 * time.Millisecond
)

// read retries a request that changes nothing.
func (c *Client) read(ctx context.Context, attempt func() error) error {
	return c.readLess(ctx, new(1), attempt)
}

// readLess is read for a request that asks for *size things. While GitHub
// finds it too heavy it asks for half as many, and that costs no attempt.
func (c *Client) readLess(ctx context.Context, size *int, attempt func() error) error {
	return c.config.Latch.Retry(ctx, readAttempts, firstPause, func() (again reason.Reason, err error) {
		err = c.attemptWithLess(ctx, size, attempt)
		if Uncertain(err) || errors.Is(err, RateLimited) {
			again = reason.Of(err)
		}
		return again, err
	})
}

func (c *Client) attemptWithLess(ctx context.Context, size *int, attempt func() error) error {
	for {
		if err := c.waitOutLimit(ctx); err != nil {
			return err
		}
		err := attempt()
		if err == nil {
			return nil
		}
		err = unwrapped(err, Unavailable)
		if !errors.Is(err, TooHeavy) || *size == 1 {
			return err
		}
		*size /= 2
		if err := c.config.Latch.Wait(ctx, firstPause, reason.AskingForLess{Failure: reason.Of(err), Size: *size}); err != nil {
			return err
		}
	}
}

// write sends a request once, and takes only the wanted status for success.
func (c *Client) write(ctx context.Context, wanted int, send func() (*rest.Response, error)) error {
	if err := c.Pace(ctx); err != nil {
		return err
	}
	reply, err := send()
	c.usage.lastWrite = time.Now()
	switch {
	case err != nil && ctx.Err() != nil:
		return stop.Hard
	case err != nil:
		return unwrapped(err, Unavailable)
	case reply.StatusCode != wanted:
		return malformed(reply.Status)
	}
	return nil
}

func (c *Client) path(below string) string {
	return "repos/" + c.config.Owner + "/" + c.config.Name + "/" + below
}

// memo is a REST reply that can be asked for again at no cost to the budget.
type memo[T any] struct {
	path, etag string
	value      T
}

// get reads a REST path into a memo, conditionally if the memo is of that
// path. The reply is nil when the memo's value still holds.
func get[T any](ctx context.Context, c *Client, path string, m *memo[T], whole func(T) bool) (reply *rest.Response, err error) {
	err = c.read(ctx, func() error {
		reply, err = getOnce(ctx, c, path, m, whole)
		return err
	})
	return reply, err
}

func getOnce[T any](ctx context.Context, c *Client, path string, m *memo[T], whole func(T) bool) (*rest.Response, error) {
	req, err := c.rest.NewRequest(http.MethodGet, c.path(path), nil)
	if err != nil {
		return nil, err
	}
	conditional := m.path == path && m.etag != ""
	if conditional {
		req.Header.Set("If-None-Match", m.etag)
	}
	var value T
	reply, err := c.rest.Do(ctx, req, &value)
	switch {
	case errors.Is(err, notModified) && conditional:
		return nil, nil
	case err != nil && !errors.Is(err, notModified):
		return nil, err
	case err != nil || !whole(value):
		return nil, malformed("GET " + path)
	}
	*m = memo[T]{path, reply.Header.Get("ETag"), value}
	return reply, nil
}

// getList reads one page of a REST list.
func getList[T any](ctx context.Context, c *Client, path string) ([]T, error) {
	var m memo[[]T]
	_, err := get(ctx, c, path, &m, present)
	return m.value, err
}

// present tells an empty list from a reply that has none.
func present[T any](rows []T) bool { return rows != nil }

type variables = map[string]any

// named returns a query's variables with the repository's added.
func (c *Client) named(v variables) variables {
	v["owner"], v["name"] = githubv4.String(c.config.Owner), githubv4.String(c.config.Name)
	return v
}

// query makes one attempt at a GraphQL query. To the library an empty reply is
// no error, so whole must vouch for the fields that cannot be absent. An empty
// or broken reply is one of the ways in which GitHub times out.
func query[Q any](ctx context.Context, c *Client, q *Q, v variables, whole func() bool) error {
	*q = *new(Q) // nothing of a failed attempt may show through
	if err := c.graphql.Query(ctx, q, v); err != nil {
		return unwrapped(err, TooHeavy)
	}
	if !whole() {
		return failure(TooHeavy, reason.MalformedReply{Detail: "GraphQL"})
	}
	return nil
}
