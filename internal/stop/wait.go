package stop

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tail-issues/internal/reason"
)

// Wait says why it waits, and waits. It returns nil when the time is over, and
// otherwise the stop that ended it. Work in flight waits through a soft stop.
func (l *Latch) Wait(ctx context.Context, d time.Duration, why reason.Reason) error {
	until := time.Now().Add(d)
	err := l.Ask(ctx)
	if err != nil || d <= 0 {
		return err
	}
	l.say(reason.Waiting{For: d, Why: why})
	sleep(ctx, d, l.soft)
	if err := l.Ask(ctx); err != nil {
		return err
	}
	sleep(ctx, time.Until(until), nil)
	return l.Ask(ctx)
}

// Pace is a wait made out of courtesy. A soft stop lifts it for work in
// flight, which has only seconds left before the runner's second signal.
func (l *Latch) Pace(ctx context.Context, d time.Duration, why reason.Reason) error {
	if d > 0 && l.Record().Mode == "" {
		l.say(reason.Waiting{For: d, Why: why})
		sleep(ctx, d, l.soft)
	}
	return l.Ask(ctx)
}

func sleep(ctx context.Context, d time.Duration, soft <-chan struct{}) {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-soft:
	case <-ctx.Done():
	}
}

// Retry calls attempt until it gives no reason to try again, so many times at
// most, with a pause that doubles. No attempt begins once the latch forbids it.
func (l *Latch) Retry(ctx context.Context, attempts int, pause time.Duration, attempt func() (again reason.Reason, err error)) error {
	pauses := backoff.ExponentialBackOff{InitialInterval: pause, Multiplier: 2, MaxInterval: time.Minute}
	for n := 1; ; n++ {
		if err := l.Ask(ctx); err != nil {
			return err
		}
		again, err := attempt()
		if err != nil && ctx.Err() != nil {
			return Hard
		}
		if again == nil || n == attempts {
			return err
		}
		if err := l.Wait(ctx, pauses.NextBackOff(), again); err != nil {
			return err
		}
	}
}
