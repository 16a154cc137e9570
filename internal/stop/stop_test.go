package stop

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tail-issues/internal/message"
)

var why = message.RateLimit.With()

func quiet(message.Text) {}

func TestAWaitSaysWhyItEnded(t *testing.T) {
	for name, c := range map[string]struct {
		inFlight bool
		stop     Mode
		wait     func(*Latch, context.Context, time.Duration, message.Text) error
		want     error
		after    time.Duration
	}{
		"it was over":                      {false, "", (*Latch).Wait, nil, time.Minute},
		"the soft stop":                    {false, Soft, (*Latch).Wait, Soft, time.Second},
		"not the soft stop, in flight":     {true, Soft, (*Latch).Wait, nil, time.Minute},
		"the hard stop, even in flight":    {true, Hard, (*Latch).Wait, Hard, time.Second},
		"pacing is lifted for what flies":  {true, Soft, (*Latch).Pace, nil, time.Second},
		"pacing ends what has not started": {false, Soft, (*Latch).Pace, Soft, time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, l := New(t.Context(), quiet)
				if c.inFlight {
					_ = l.Begin(ctx, Flight{Grace: time.Hour})
				}
				if c.stop != "" {
					time.AfterFunc(time.Second, func() { l.Request(c.stop, why) })
				}
				began := time.Now()
				if err := c.wait(l, ctx, time.Minute, why); !errors.Is(err, c.want) || time.Since(began) != c.after {
					t.Errorf("got %v after %v", err, time.Since(began))
				}
				if cancelled := ctx.Err() != nil; cancelled != (c.stop == Hard) {
					t.Errorf("the context's error is %v", ctx.Err())
				}
			})
		})
	}
}

func TestAFlightLastsNoLongerThanItsGrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, l := New(t.Context(), quiet)
		_ = l.Begin(ctx, Flight{Grace: time.Minute})
		l.Request(Soft, why)
		attempts := 0
		err := l.Retry(ctx, 100, 10*time.Second, func() (message.Text, error) { attempts++; return why, os.ErrClosed })
		if !errors.Is(err, Soft) || attempts != 3 {
			t.Errorf("got %v after %d attempts, want those at 0, 10 and 30 s", err, attempts)
		}
	})
}

func TestThreeSignals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log []string
		ctx, l := New(t.Context(), func(text message.Text) { log = append(log, text.String()) })
		_ = l.Begin(ctx, Flight{What: message.ModelCall.With(), Grace: time.Minute})
		signals := make(chan os.Signal)
		defer close(signals)
		go l.Listen(signals, func() { log = append(log, "quit") })
		for i, want := range []string{"(a model call), usually in seconds, with faults up to 1m0s", "cutting everything", "quit"} {
			signals <- os.Interrupt
			if synctest.Wait(); len(log) != i+1 || !strings.Contains(log[i], want) {
				t.Fatalf("after signal %d the log is %q", i+1, log)
			}
		}
	})
}
