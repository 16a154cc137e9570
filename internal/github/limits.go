package github

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"tail-issues/internal/reason"
)

// longestWait is the longest that a rate limit is waited out.
const longestWait = 3 * time.Minute

// Afford returns nil if the rate budgets cover a cost, and NoBudget if they do
// not and will not soon.
func (c *Client) Afford(ctx context.Context, cost Cost) error {
	for a, needed := range [...]int{restAPI: cost.REST, graphqlAPI: cost.GraphQL} {
		b := c.meter.budgets[a]
		if b.remaining >= needed || !b.reset.After(c.Now()) {
			continue
		}
		short := reason.BudgetShort{API: api(a).String(), Left: b.remaining, Needed: needed}
		if err := c.waitForLimit(ctx, c.meter.untilReset(api(a)), short); err != nil {
			return err
		}
	}
	return nil
}

// HasHalfLeft reports whether half of the hour's budgets would be left after a cost.
func (c *Client) HasHalfLeft(cost Cost) bool {
	for a, needed := range [...]int{restAPI: cost.REST, graphqlAPI: cost.GraphQL} {
		if b := c.meter.budgets[a]; b.reset.After(c.Now()) && 2*(b.remaining-needed) < b.hourly {
			return false
		}
	}
	return true
}

// waitOutLimit waits for the last rate limit to end, if it still holds.
func (c *Client) waitOutLimit(ctx context.Context) error {
	return c.waitForLimit(ctx, time.Until(c.meter.notBefore), reason.RateLimit)
}

func (c *Client) waitForLimit(ctx context.Context, d time.Duration, limit reason.Reason) error {
	if d > longestWait {
		return failure(NoBudget, reason.NoBudget{Limit: limit, Wait: d})
	}
	return c.config.Latch.Wait(ctx, d, limit)
}

// Pace waits until a write may be sent. Call it before the write's gate, so
// that no wait comes between the two.
func (c *Client) Pace(ctx context.Context) error {
	if err := c.waitOutLimit(ctx); err != nil {
		return err
	}
	return c.config.Latch.Pace(ctx, time.Until(c.usage.lastWrite.Add(c.config.WriteInterval)), reason.BetweenWrites)
}

// RepeatIfLimited paces a gate and its write, and repeats both after a rate
// limit has refused the write outright.
func (c *Client) RepeatIfLimited(ctx context.Context, gateAndWrite func() error) (err error) {
	const attempts = 4
	for range attempts {
		if err := c.Pace(ctx); err != nil {
			return err
		}
		err = gateAndWrite()
		if !errors.Is(err, RateLimited) {
			return err
		}
	}
	return failure(NoBudget, reason.NoBudget{Limit: reason.Of(err)})
}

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

// usage is what all the tokens of a run have sent.
type usage struct {
	requests  [2]int
	lastWrite time.Time
}

type budget struct {
	hourly    int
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
		hourly, _ := strconv.Atoi(header.Get("X-RateLimit-Limit"))
		m.budgets[a] = budget{hourly, remaining, time.Unix(reset, 0)}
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
func (c *Client) Now() time.Time { return c.meter.now() }

// Cost is an amount of each API: requests, or for a GraphQL budget, points.
type Cost struct{ REST, GraphQL int }

// Requests returns how many have been sent.
func (c *Client) Requests() Cost {
	return Cost{c.usage.requests[restAPI], c.usage.requests[graphqlAPI]}
}

// HourlyREST returns the token's limit of REST requests, or zero if the server has none.
func (c *Client) HourlyREST() int { return c.meter.budgets[restAPI].hourly }
