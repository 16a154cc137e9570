package github

import (
	"context"
	"errors"
	"time"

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

// writeOnce paces a request, and sends it once.
func (c *Client) writeOnce(ctx context.Context, send func() error) error {
	if err := c.Pace(ctx); err != nil {
		return err
	}
	err := send()
	c.usage.lastWrite = time.Now()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return stop.Hard
	}
	return unwrapped(err, Unavailable)
}
