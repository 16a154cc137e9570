package github

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"tail-issues/internal/message"
)

// longestWait is the longest that a rate limit is waited out.
const longestWait = 3 * time.Minute

type api int

const (
	restAPI api = iota
	graphqlAPI
)

func (a api) String() string { return [...]string{"REST", "GraphQL"}[a] }

// meter is what replies have said of GitHub's clock and limits.
type meter struct {
	date, dateSeen time.Time // GitHub's time, and the machine's when it was told
	notBefore      time.Time // by the machine's clock
	budgets        [2]budget
}

type budget struct {
	requests  int // sent by this run
	remaining int
	reset     time.Time // zero if the server sends no limits
}

func (m *meter) now() time.Time {
	if m.date.IsZero() {
		return time.Now()
	}
	return m.date.Add(time.Since(m.dateSeen))
}

func (m *meter) observe(a api, header http.Header) {
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		m.date, m.dateSeen = date, time.Now()
	}
	remaining, err := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	reset, _ := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	if err == nil && reset > 0 {
		m.budgets[a].remaining, m.budgets[a].reset = remaining, time.Unix(reset, 0)
	}
}

// backOff holds every request back for as long as a rate limit asks.
func (m *meter) backOff(a api, header http.Header, primary bool) {
	pause, b := time.Minute, m.budgets[a]
	if seconds, err := strconv.ParseInt(header.Get("Retry-After"), 10, 32); err == nil {
		pause = time.Duration(seconds) * time.Second
	} else if !b.reset.IsZero() && (primary || b.remaining == 0) {
		pause = m.untilReset(a)
	}
	m.notBefore = time.Now().Add(pause)
}

// untilReset rounds up, since Date is cut to a whole second.
func (m *meter) untilReset(a api) time.Duration { return m.budgets[a].reset.Sub(m.now()) + time.Second }

// Now is GitHub's time, which leases and the window go by.
func (c *Client) Now() time.Time { return c.transport.now() }

// Cost is a number of requests to each API.
type Cost struct{ REST, GraphQL int }

// Requests returns how many have been sent.
func (c *Client) Requests() Cost {
	return Cost{c.transport.budgets[restAPI].requests, c.transport.budgets[graphqlAPI].requests}
}

// Afford returns nil if the rate budgets cover a cost, and NoBudget if they do
// not and will not soon.
func (c *Client) Afford(ctx context.Context, cost Cost) error {
	for a, needed := range [...]int{restAPI: cost.REST, graphqlAPI: cost.GraphQL} {
		if b := c.transport.budgets[a]; b.remaining < needed && b.reset.After(c.Now()) {
			why := message.BudgetShort.With(api(a).String(), b.remaining, needed)
			if err := c.waitForLimit(ctx, c.transport.untilReset(api(a)), why); err != nil {
				return err
			}
		}
	}
	return nil
}

// coolDown waits out the last rate limit, if it still holds.
func (c *Client) coolDown(ctx context.Context) error {
	return c.waitForLimit(ctx, time.Until(c.transport.notBefore), message.RateLimit.With())
}

func (c *Client) waitForLimit(ctx context.Context, d time.Duration, why message.Text) error {
	if d > longestWait {
		return &Error{Kind: NoBudget, Reason: message.NoBudget.With(why, d)}
	}
	return c.Latch.Wait(ctx, d, why)
}

// Pace waits until a write may be sent. Call it before the write's gate, so
// that no wait comes between the two.
func (c *Client) Pace(ctx context.Context) error {
	if err := c.coolDown(ctx); err != nil {
		return err
	}
	return c.Latch.Pace(ctx, time.Until(c.lastWrite.Add(c.WriteInterval)), message.BetweenWrites.With())
}
