package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tail-issues/internal/sandbox"
)

// mostMemory is what any run may take, in MB.
const mostMemory = 50

// BenchmarkRun measures the real program, in a process of its own, for docs/cost.md.
func BenchmarkRun(b *testing.B) {
	command := program(b)
	merge := func(g *sandbox.GitHub) { g.OldIssues(100_000); g.ThreeFollowUps() }
	for _, row := range []struct {
		source, name string
		script       func(*sandbox.GitHub)
		event        int // the pull request that it names; zero for a schedule
	}{
		{"conversation", "empty-event", (*sandbox.GitHub).Conversations, 284},
		{"conversation", "idle", (*sandbox.GitHub).Conversations, 0},
		{"conversation", "3-issues", merge, 100_001},
		{"conversation", "long-comments", longComments, 0},
		{"markdown", "3-issues", merge, 0},
		{"pipeline", "idle", func(g *sandbox.GitHub) { g.Busy(1) }, 0},
		{"pipeline", "idle-10x", func(g *sandbox.GitHub) { g.Busy(10) }, 0},
		{"pipeline", "15-issues", func(g *sandbox.GitHub) { g.Busy(1); g.Backlog() }, 0},
		{"pipeline", "15-issues-10x", func(g *sandbox.GitHub) { g.Busy(10); g.Backlog() }, 0},
		{"pipeline", "240-comments", longTimeline(240), 0},
		{"pipeline", "2400-comments", longTimeline(2400), 0},
		{"pipeline", "10-items", longTail(10), 0},
		{"pipeline", "100-items", longTail(100), 0},
	} {
		b.Run(row.source+"/"+row.name, func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				g := sandbox.New()
				g.Limit = 5000
				row.script(g)
				cmd := command(g)
				cmd.Env = slices.Concat(cmd.Env, []string{"INPUT_SOURCE=" + row.source}, eventOn(b, row.event))
				measure(b, g, cmd)
			}
		})
	}
}

// eventOn returns the variables by which a runner tells of an event on a pull request.
func eventOn(b *testing.B, number int) []string {
	if number == 0 {
		return nil
	}
	path := filepath.Join(b.TempDir(), "event.json")
	if err := os.WriteFile(path, fmt.Appendf(nil, `{"pull_request":{"number":%d}}`, number), 0o600); err != nil {
		b.Fatal(err)
	}
	return []string{"GITHUB_EVENT_NAME=pull_request", "GITHUB_EVENT_PATH=" + path}
}

func longComments(g *sandbox.GitHub) {
	log := strings.Repeat("The build printed this line, and then it printed that line again\n", 1000)
	for range 50 {
		pr := g.Pull(sandbox.Day)
		for range 12 {
			pr.Say(log)
		}
		pr.Merge()
	}
}

func longTimeline(comments int) func(*sandbox.GitHub) {
	return func(g *sandbox.GitHub) {
		pr := g.Pull(10 * sandbox.Day)
		for range comments {
			pr.SayAs(sandbox.Outsider, "У меня повторяется то же самое.")
		}
		pr.Review(sandbox.Sample(1)).Seal().Merge()
	}
}

func longTail(items int) func(*sandbox.GitHub) {
	return func(g *sandbox.GitHub) {
		findings := make([]sandbox.Finding, items)
		for i := range findings {
			findings[i] = sandbox.Sample(i)
		}
		g.Merged(findings...)
	}
}

func measure(b *testing.B, g *sandbox.GitHub, cmd *exec.Cmd) {
	var requests, bytes, peakKB int
	started := make(chan struct{})
	g.Intercept = func(_ *sandbox.Request, apply func() sandbox.Reply) sandbox.Reply {
		<-started
		reply := apply()
		g.Do(func() { requests, bytes, peakKB = requests+1, bytes+len(reply.Body), peakMemory(cmd.Process.Pid) })
		return reply
	}
	b.StartTimer()
	err := cmd.Start()
	if close(started); err == nil {
		err = cmd.Wait()
	}
	if err != nil {
		b.Fatal(err)
	}
	g.Do(func() {
		b.ReportMetric(float64(requests), "requests")
		b.ReportMetric(float64(g.Used["core"]), "REST-budget")
		b.ReportMetric(float64(g.Used["graphql"]), "points")
		b.ReportMetric(float64(bytes)/1e6, "MB-read")
		b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "CPU-s")
		b.ReportMetric(float64(peakKB)/1024, "peak-MB")
		if peakKB > mostMemory*1024 {
			b.Errorf("the run took %d MB", peakKB/1024)
		}
	})
}

// peakMemory is the kernel's high-water mark so far. The one that wait reports
// would count this process's memory too, which the child had before its exec.
func peakMemory(pid int) (kB int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, mark, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(mark, &kB)
	return kB
}
