package tail_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tail-issues/internal/sandbox"
	"tail-issues/internal/stop"
	"tail-issues/tail"
)

func killedBefore(r *run, _ *sandbox.Request, _ func() sandbox.Reply) sandbox.Reply { return r.kill() }

func killedAfter(r *run, _ *sandbox.Request, apply func() sandbox.Reply) sandbox.Reply {
	apply()
	return r.kill()
}

// stopping asks for a stop while the request is held at the server.
func stopping(mode stop.Mode) handler {
	return func(r *run, _ *sandbox.Request, apply func() sandbox.Reply) sandbox.Reply {
		defer r.stop(mode)
		return apply()
	}
}

// TestEveryRequestFailsInEveryWay breaks a run at each of its requests in turn,
// then runs again until the work has settled.
func TestEveryRequestFailsInEveryWay(t *testing.T) {
	model := serveModel(t, simulatedModel)
	breakages := map[string]handler{
		"refused":       answering(sandbox.Reply{Status: http.StatusInternalServerError}),
		"rate limited":  slowingDown,
		"reply lost":    losingReply,
		"timed out":     hanging,
		"killed before": killedBefore,
		"killed after":  killedAfter,
		"soft stop":     stopping(stop.Soft),
		"hard stop":     stopping(stop.Hard),
	}
	for _, plain := range []bool{false, true} {
		for _, judged := range []bool{false, true} {
			setStage := func(w *world) *simulation { return twoFindings(w, plain, judged, model) }
			var requests int
			scenario(t, func(w *world) { setStage(w); requests = len(w.run().ends(tail.Done).requests) })
			for name, breakage := range breakages {
				t.Run(fmt.Sprintf("plain=%t/judged=%t/%s", plain, judged, name), func(t *testing.T) {
					t.Parallel()
					for n := 1; n <= requests; n++ {
						scenario(t, func(w *world) { breakAndSettle(setStage(w), n, breakage) })
					}
				})
			}
		}
	}
}

// twoFindings is one pull request. With a model, its first finding is stale.
func twoFindings(w *world, plain, judged bool, model string) *simulation {
	s, findings := &simulation{world: w}, []sandbox.Finding{sample(fixedSample), sample(0)}
	if plain {
		w.plainLists()
		s.pulls = []*pull{w.mergeList(findings...)}
	} else {
		s.pulls = []*pull{{Entry: w.Merged(findings...), findings: findings}}
	}
	if w.Files[fixedFile] = fix; judged {
		w.useModel(model)
	}
	return s
}

func breakAndSettle(s *simulation, n int, breakage handler) {
	at := fmt.Sprintf("after breaking request %d: ", n)
	s.on(func(*sandbox.Request) bool { n--; return n == 0 }, 1, breakage)
	broken := s.run()
	left := len(s.Refs) - len(s.Filed())
	if !broken.killed && broken.stage.Latch.Record().Mode != stop.Hard {
		s.equal(at+"whether the run names a fence that it left", broken.Status == tail.NeedsHuman, left > 0)
	}
	if broken.stage.Latch.Record().Mode == stop.Soft {
		s.equal(at+"the fences left by a soft stop", left, 0)
		s.equal(at+"whether it claims success", broken.Status == tail.Done, s.closed(s.pulls[0]))
	}

	s.Advance(expired)
	next := s.run()
	s.equal(at+"the fences that the next run names", s.obey(next), left)
	if left > 0 {
		next.ends(tail.NeedsHuman)
		s.run().ends(tail.Done)
	}
	s.checkNothingIsLost(s.run().ends(tail.Empty).wroteNothing())
}

// closed reports whether a closing comment covers the last of the findings.
func (s *simulation) closed(p *pull) bool {
	if s.config.Source == tail.Pipeline {
		return p.Has(p.TailDone())
	}
	return strings.Contains(p.Last().Body, p.findings[len(p.findings)-1].Dedupe()+"=")
}
