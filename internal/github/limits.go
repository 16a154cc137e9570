package github

import (
	"context"
	"errors"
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
