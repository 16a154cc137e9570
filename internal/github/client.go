// Package github is all that knows GitHub's two APIs. It reads snapshots as
// plain values and makes the three kinds of write.
//
// It does not promise that a write which failed was not applied. It promises
// that it sends each write once, and retries reads only. A Client is for one
// run, and sends one request at a time.
package github

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	rest "github.com/google/go-github/v62/github"
	"github.com/shurcooL/githubv4"

	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

const (
	readAttempts = 5
	firstPause   = 250 * time.Millisecond
	pageSize     = 100
)

// Config is what a Client needs.
type Config struct {
	REST, GraphQL *url.URL
	Server        string // the web address; empty to take the repository's word for it
	Token         string
	Owner, Name   string
	Base          string // empty for the default branch
	WriteInterval time.Duration
	Latch         *stop.Latch
	Transport     http.RoundTripper
	Jitter        func() float64 // random, in [0, 1); keeps runs that met on one pull request from meeting again
}

// Client talks to one repository.
type Client struct {
	Config
	transport *transport
	rest      *rest.Client
	graphql   *githubv4.Client
	lastWrite time.Time
	witness   witness
	recent    memo[[]restIssue]
}

// New returns a client. It sends nothing until it is asked to.
func New(config Config) *Client {
	t := &transport{next: config.Transport, token: config.Token, rest: config.REST, graphql: config.GraphQL}
	web := &http.Client{Transport: t}
	c := &Client{Config: config, transport: t, rest: rest.NewClient(web), graphql: githubv4.NewEnterpriseClient(config.GraphQL.String(), web)}
	base := *config.REST
	base.Path = strings.TrimSuffix(base.Path, "/") + "/"
	c.rest.BaseURL, c.rest.UserAgent = &base, "tail-issues"
	return c
}

// read retries a request that changes nothing.
func (c *Client) read(ctx context.Context, attempt func() error) error {
	return c.readLess(ctx, new(1), attempt)
}

// readLess is read for a request that asks for *size things. While GitHub
// finds it too heavy it asks for half as many, and that costs no attempt.
func (c *Client) readLess(ctx context.Context, size *int, attempt func() error) error {
	return c.Latch.Retry(ctx, readAttempts, firstPause, func() (again message.Text, err error) {
		for {
			if err := c.coolDown(ctx); err != nil {
				return again, err
			}
			if err = attempt(); err == nil {
				return again, nil
			}
			failure := typed(err)
			if failure.Kind == TooHeavy && *size > 1 {
				*size /= 2
				if err := c.Latch.Wait(ctx, firstPause, message.AskingForLess.With(failure.Reason, *size)); err != nil {
					return again, err
				}
				continue
			}
			if Uncertain(failure) || failure.Kind == RateLimited {
				again = failure.Reason
			}
			return again, failure
		}
	})
}

// write sends a request once.
func (c *Client) write(ctx context.Context, permission string, send func() (*rest.Response, error)) error {
	if err := c.Pace(ctx); err != nil {
		return err
	}
	reply, err := send()
	c.lastWrite = time.Now()
	switch {
	case err != nil && ctx.Err() != nil:
		return stop.Hard
	case err != nil:
		return needs(permission, typed(err))
	case reply.StatusCode != http.StatusCreated:
		return malformed(reply.Status)
	}
	return nil
}

// memo is a REST reply that can be asked for again at no cost to the budget.
type memo[T any] struct {
	path, etag string
	value      T
}

// get makes one attempt at a REST path, conditionally if the memo is of that
// path. The reply is nil when the memo's value still holds.
func get[T any](ctx context.Context, c *Client, path string, m *memo[T], whole func(T) bool) (*rest.Response, error) {
	req, err := c.rest.NewRequest(http.MethodGet, "repos/"+c.Owner+"/"+c.Name+"/"+path, nil)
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

// variables returns a query's variables with the repository's added.
func (c *Client) variables(v map[string]any) map[string]any {
	v["owner"], v["name"] = githubv4.String(c.Owner), githubv4.String(c.Name)
	return v
}

// query makes one attempt at a GraphQL query. To the library an empty reply
// is no error, so whole must vouch for the fields that cannot be absent.
func query[Q any](ctx context.Context, c *Client, q *Q, variables map[string]any, whole func() bool) error {
	*q = *new(Q) // nothing of a failed attempt may show through
	if err := c.graphql.Query(ctx, q, variables); err != nil {
		return err
	}
	if !whole() {
		return malformed("GraphQL")
	}
	return nil
}
