// Package github is all that knows GitHub's two APIs. It reads snapshots as
// plain values, and writes refs, issues and comments.
//
// It does not promise that a write which failed was not applied. It promises
// that it sends each write once, and retries reads only. A Client is for one
// run and one repository, and sends one request at a time.
package github

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	rest "github.com/google/go-github/v62/github"
	"github.com/shurcooL/githubv4"

	"tail-issues/internal/github/transport"
	"tail-issues/internal/stop"
)

const pageSize = 100

// Config is what a Client needs.
type Config struct {
	REST, GraphQL *url.URL
	Server        string // the web address; empty to take the repository's word for it
	Token         string
	Owner, Name   string
	Branch        string // whose tip refs point at; empty for the default branch
	WriteInterval time.Duration
	Latch         *stop.Latch
	Transport     http.RoundTripper
	Jitter        func() float64 // random, in [0, 1); keeps runs that met on one pull request from meeting again
}

// Client talks to one repository.
type Client struct {
	config  Config
	rest    *rest.Client
	graphql *githubv4.Client
	conn    *transport.Conn

	restView     restView
	recentIssues memo[[]restIssue]
}

// New returns a client. It sends nothing until it is asked to.
func New(config Config) *Client {
	return newClient(config, transport.New(transport.Config{
		REST: config.REST, GraphQL: config.GraphQL, Token: config.Token, WriteInterval: config.WriteInterval, Latch: config.Latch, Next: config.Transport,
	}))
}

// For returns a client for another repository, which shares this one's pace
// and count of requests. An empty token is this one's.
func (c *Client) For(owner, name, token string) *Client {
	config := c.config
	config.Owner, config.Name, config.Branch = owner, name, ""
	return newClient(config, c.conn.As(token))
}

func newClient(config Config, conn *transport.Conn) *Client {
	web := &http.Client{Transport: conn}
	c := &Client{config: config, rest: rest.NewClient(web), graphql: githubv4.NewEnterpriseClient(config.GraphQL.String(), web), conn: conn}
	base := *config.REST
	base.Path = strings.TrimSuffix(base.Path, "/") + "/"
	c.rest.BaseURL, c.rest.UserAgent = &base, "tail-issues"
	return c
}

// Cost is an amount of each API.
type Cost = transport.Cost

// Now is GitHub's time.
func (c *Client) Now() time.Time { return c.conn.Now() }

// Requests returns how many the run has sent.
func (c *Client) Requests() Cost { return c.conn.Requests() }

// HourlyREST returns the token's limit of REST requests, or zero if the server has none.
func (c *Client) HourlyREST() int { return c.conn.HourlyREST() }

// Afford returns NoBudget if the rate budgets do not cover a cost, and will not soon.
func (c *Client) Afford(ctx context.Context, cost Cost) error { return c.conn.Afford(ctx, cost) }

// Pace waits until a write may be sent.
func (c *Client) Pace(ctx context.Context) error { return c.conn.Pace(ctx) }

// RepeatIfLimited paces a gate and its write, and repeats both after a rate limit.
func (c *Client) RepeatIfLimited(ctx context.Context, gateAndWrite func() error) error {
	return c.conn.RepeatIfLimited(ctx, gateAndWrite)
}
