package transport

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

// Read retries a request that changes nothing.
func (c *Conn) Read(ctx context.Context, attempt func() error) error {
	return c.ReadLess(ctx, new(1), attempt)
}

// ReadLess is Read for a request that asks for *size things. While GitHub
// finds it too heavy it asks for half as many, and that costs no attempt.
func (c *Conn) ReadLess(ctx context.Context, size *int, attempt func() error) error {
	return c.config.Latch.Retry(ctx, readAttempts, firstPause, func() (again reason.Reason, err error) {
		err = c.attemptWithLess(ctx, size, attempt)
		if Uncertain(err) || errors.Is(err, RateLimited) {
			again = reason.Of(err)
		}
		return again, err
	})
}

func (c *Conn) attemptWithLess(ctx context.Context, size *int, attempt func() error) error {
	for {
		if err := c.waitOutLimit(ctx); err != nil {
			return err
		}
		err := attempt()
		if err == nil {
			return nil
		}
		err = Unwrapped(err, Unavailable)
		if !errors.Is(err, TooHeavy) || *size == 1 {
			return err
		}
		*size /= 2
		if err := c.config.Latch.Wait(ctx, firstPause, reason.AskingForLess{Failure: reason.Of(err), Size: *size}); err != nil {
			return err
		}
	}
}

// Write paces a request, and sends it once.
func (c *Conn) Write(ctx context.Context, send func() error) error {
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
	return Unwrapped(err, Unavailable)
}
