package tail_test

import (
	"testing"

	"tail-issues/internal/sandbox"
	"tail-issues/tail"
)

// TestRequestCounts holds the figures of docs/cost.md.
func TestRequestCounts(t *testing.T) {
	type row struct {
		times          int
		backlog        bool
		requests, rest int
	}
	each(t, map[string]row{
		"idle":                 {1, false, 6, 0},
		"idle, ten times":      {10, false, 50, 0},
		"15 issues":            {1, true, 412, 240},
		"15 issues, ten times": {10, true, 708, 492},
	}, func(w *world, want row) {
		status := tail.Empty
		if w.Busy(want.times); want.backlog {
			w.Backlog()
			status = tail.Done
		}
		r := w.run().ends(status)
		w.equal("the requests, and the REST budget", []int{len(r.requests), w.Used["core"]}, []int{want.requests, want.rest})
	})
}

func TestAnIdleRunReadsNoTimelineButThoseItMustReport(t *testing.T) {
	scenario(t, func(w *world) {
		w.Busy(1)
		for n := range 40 {
			w.Merged(sample(n)).Label("hold")
		}
		r := w.run().ends(tail.Empty)
		w.equal("the requests", len(r.requests), 8)
		w.equal("those that read timelines", r.count(func(q *sandbox.Request) bool { return len(q.Timelines) == 40 }), 1)
	})
}
