package tail_test

import (
	"flag"
	"fmt"
	"hash"
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tail-issues/internal/sandbox"
	"tail-issues/internal/stop"
)

var (
	seeds    = flag.Int("seeds", 300, "how many seeds the simulation runs")
	onlySeed = flag.Int("seed", 0, "replay this seed of the simulation, and print its requests")
)

// The chance of each fault, for one request. One seed in ten is a storm, with all of them ten times as likely.
const (
	readFails   = 0.02  // half refused with a 502, half served with the reply lost
	writeFails  = 0.001 // likewise
	rateLimited = 0.002
	hangs       = 0.0005
	stalls      = 0.0005 // the runner freezes for 20 to 40 minutes
	softStop    = 0.002
	crashes     = 0.0003 // a third each: killed before, killed after, the hard stop
	storm       = 10
	// In a storm, the chance that a run dies just as GitHub has created its issue.
	diesAtIssue = 0.2
)

// TestSimulation lets a seed decide the order of two to four runs' requests, the
// clock, the faults, the list's lag, and what people do meanwhile.
func TestSimulation(t *testing.T) {
	model := serveModel(t, simulatedModel)
	if *onlySeed != 0 {
		simulate(t, *onlySeed, model)
		return
	}
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // the heap is tiny, and short-lived
	var (
		mu    sync.Mutex
		total = tally{}
	)
	t.Run("seeds", func(t *testing.T) {
		for shard, shards := 0, runtime.GOMAXPROCS(0); shard < shards; shard++ {
			t.Run(fmt.Sprint(shard), func(t *testing.T) {
				t.Parallel()
				for seed := 1 + shard; seed <= *seeds; seed += shards {
					met, _ := simulate(t, seed, model)
					mu.Lock()
					for what, n := range met {
						total[what] += n
					}
					mu.Unlock()
				}
			})
		}
	})
	t.Logf("%d seeds\n%s", *seeds, total)
	for _, what := range []string{"takeovers", "lost races", "recoveries", "fences"} {
		if total[what] == 0 {
			t.Errorf("the simulation met no %s", what)
		}
	}
}

func TestASeedReplaysExactly(t *testing.T) {
	model := serveModel(t, simulatedModel)
	for seed := 1; seed <= 20; seed++ {
		_, first := simulate(t, seed, model)
		if _, second := simulate(t, seed, model); first != second {
			t.Errorf("seed %d took two different courses", seed)
		}
	}
}

type tally map[string]int

func (t tally) String() string {
	share := func(weather string) string {
		needed, all := t[weather+" fences"], t[weather+" findings"]
		return fmt.Sprintf("%s: %d of %d findings needed a person (%.2f%%)", weather, needed, all, 100*float64(needed)/float64(max(1, all)))
	}
	return fmt.Sprintf("%d runs, %d requests, %d faults\n%d takeovers, %d renewals, %d lost races, %d recoveries, %d fences\n%s\n%s\n%s",
		t["runs"], t["requests"], t["faults"], t["takeovers"], t["renewals"], t["lost races"], t["recoveries"], t["fences"],
		share("ordinary"), share("ordinary, faults alone"), share("storm"))
}

// simulation is one seed. Its actors are goroutines on a fake clock, and each
// touches the world only at instants that are its alone, so their order is the seed's.
type simulation struct {
	*world
	cast
	seed     int
	severity float64
	meddled  bool // a person acted while the runs went on
	met      tally
	trace    hash.Hash64
	watching map[*run]*watch
}

func simulate(t *testing.T, seed int, model string) (met tally, trace uint64) {
	scenario(t, func(w *world) {
		w.t.Cleanup(func() {
			if w.t.Failed() {
				w.t.Logf("replay it: go test ./tail -run TestSimulation -seed %d", seed)
			}
		})
		w.random, w.Limit = rand.New(rand.NewPCG(uint64(seed), 0)), 5000
		s := &simulation{world: w, seed: seed, severity: 1, met: tally{}, trace: fnv.New64a(), watching: map[*run]*watch{}}
		s.setStage(model)
		w.on(anyRequest, always, s.network)
		s.race()
		s.drain()
		met, trace = s.met, s.trace.Sum64()
	})
	return met, trace
}

func (s *simulation) chance(p float64) bool { return s.random.Float64() < p }

func between(random *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(random.Int64N(int64(most-least)))
}

// actor is a run or a person.
type actor struct {
	turn   int64 // its instants are those with this remainder
	random *rand.Rand
}

const turns = 16

func (s *simulation) newActor(turn int) actor {
	return actor{int64(turn), rand.New(rand.NewPCG(s.random.Uint64(), 0))}
}

func (a actor) sleep(least, most time.Duration) {
	wake := time.Now().Add(between(a.random, least, most)).UnixNano()
	time.Sleep(time.Until(time.Unix(0, wake-wake%turns+turns+a.turn)))
}

// race starts the runs and the people, and waits for them all.
func (s *simulation) race() {
	var (
		actors []func()
		runs   []*run
	)
	for turn := range 2 + s.random.IntN(3) {
		r, a, late := s.prepare(""), s.newActor(turn), s.chance(0.2)
		runs, s.watching[r] = append(runs, r), &watch{actor: a}
		actors = append(actors, func() {
			if a.sleep(0, 3*time.Second); late {
				a.sleep(0, time.Hour)
			}
			r.start()
		})
	}
	for i, pr := range s.pulls {
		if a := s.newActor(8 + i); s.chance(0.25) {
			s.meddled = true
			actors = append(actors, func() { s.person(a, pr) })
		}
	}
	var all sync.WaitGroup
	for _, act := range actors {
		all.Go(act)
	}
	all.Wait()
	for _, r := range runs {
		s.checkReport(r)
	}
}

// network carries one request, or fails to.
func (s *simulation) network(r *run, q *sandbox.Request, apply func() sandbox.Reply) sandbox.Reply {
	a := s.watching[r].actor
	serve := func() sandbox.Reply {
		reply := apply()
		s.Do(func() { s.observe(r, q, reply) })
		return reply
	}
	a.sleep(10*time.Millisecond, 150*time.Millisecond)
	handle := s.fault(a, q)
	s.Do(func() {
		if s.met["requests"]++; handle != nil {
			s.met["faults"]++
		}
	})
	defer a.sleep(10*time.Millisecond, 150*time.Millisecond)
	if handle == nil {
		return serve()
	}
	return handle(r, q, serve)
}

func (s *simulation) fault(a actor, q *sandbox.Request) handler {
	fails := readFails
	if q.Write != "" && q.Write != "model" {
		fails = writeFails
	}
	if s.severity == storm && q.Write == "issue" && a.random.Float64() < diesAtIssue {
		return killedAfter
	}
	draw := a.random.Float64()
	for _, f := range []struct {
		chance float64
		handle handler
	}{
		{fails / 2, answering(sandbox.Reply{Status: http.StatusBadGateway})},
		{fails / 2, losingReply},
		{rateLimited, slowingDown},
		{hangs, hanging},
		{stalls, a.stalling},
		{softStop, stopping(stop.Soft)},
		{crashes / 3, stopping(stop.Hard)},
		{crashes / 3, killedBefore},
		{crashes / 3, killedAfter},
	} {
		if draw -= f.chance * s.severity; draw < 0 {
			return f.handle
		}
	}
	return nil
}

func slowingDown(*run, *sandbox.Request, func() sandbox.Reply) sandbox.Reply {
	return sandbox.SlowDown(30)
}

// stalling holds a reply up as a frozen runner would. The request's deadline passes meanwhile.
func (a actor) stalling(_ *run, _ *sandbox.Request, apply func() sandbox.Reply) sandbox.Reply {
	defer a.sleep(20*time.Minute, 40*time.Minute)
	return apply()
}

// record adds a line to the trace that a replay must repeat.
func (s *simulation) record(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	_, _ = fmt.Fprintln(s.trace, time.Now().UnixNano(), line)
	if *onlySeed != 0 {
		s.t.Log(time.Now().Format("15:04:05.000"), line)
	}
}

// watch is what the simulation has seen of one run.
type watch struct {
	actor
	pull   *pull    // whose timeline it read last
	passes int      // of that timeline, since its last write
	shut   []string // the findings whose gate was closed at the last of them
}

// observe checks each request as GitHub serves it.
func (s *simulation) observe(r *run, q *sandbox.Request, reply sandbox.Reply) {
	s.record("%s %s %s %s → %d", r.token, q.Method, strings.TrimPrefix(q.URL.Path, "/repos/"+sandbox.Repository), q.Write, reply.Status)
	seen := s.watching[r]
	if timelinePass(q) && len(q.Timelines) == 1 {
		seen.pull, seen.passes = s.pull(q.Timelines[0]), seen.passes+1
		seen.shut = seen.pull.shut()
	}
	if q.Write == "" || q.Write == "model" {
		return
	}
	s.checkGate(q, seen)
	seen.passes = 0
	switch {
	case q.Write == "ref" && reply.Status == http.StatusUnprocessableEntity:
		s.met["lost races"]++
	case q.Write == "lease" && strings.Contains(q.Body, "продолжаю за него"):
		s.met["takeovers"]++
	case q.Write == "lease":
		s.met["renewals"]++
	case (q.Write == "item-done" || q.Write == "filed") && slices.ContainsFunc(s.Filed(), func(issue *sandbox.Entry) bool {
		// It records an issue that this pull request got from a run that did not live to do so.
		return s.runs[issue.Token].killed && strings.Contains(issue.Body, fmt.Sprintf("pp:tail-source pr=%d ", seen.pull.Number)) &&
			strings.Contains(q.Body, fmt.Sprintf("=%d ", issue.Number))
	}):
		s.met["recoveries"]++
	}
}

// checkGate fails a write that had no fresh gate, or went past one that its run had seen closed.
func (s *simulation) checkGate(q *sandbox.Request, seen *watch) {
	passes := map[string]int{"claim": 2, "lease": 2, "ref": 2, "create-intent": 2, "issue": 2, "done": 2}[q.Write]
	if s.plain {
		passes = map[string]int{"ref": 1, "filed": 1}[q.Write]
	}
	if seen.passes < passes {
		s.t.Errorf("the %s came after %d timeline passes", q.Write, seen.passes)
	}
	if passes > 0 && q.Write != "filed" && slices.ContainsFunc(seen.shut, func(mark string) bool { return strings.Contains(q.Body+q.Ref, mark) }) {
		s.t.Errorf("the %s went past a closed gate", q.Write)
	}
}
