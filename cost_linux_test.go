package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"tail-issues/internal/sandbox"
)

// BenchmarkRun measures the real program, in a process of its own, for docs/cost.md.
func BenchmarkRun(b *testing.B) {
	command := program(b)
	for _, row := range []struct {
		name   string
		script func(*sandbox.GitHub)
	}{
		{"idle/1x", func(g *sandbox.GitHub) { g.Busy(1) }},
		{"idle/10x", func(g *sandbox.GitHub) { g.Busy(10) }},
		{"15-issues/1x", func(g *sandbox.GitHub) { g.Busy(1); g.Backlog() }},
		{"15-issues/10x", func(g *sandbox.GitHub) { g.Busy(10); g.Backlog() }},
		{"timeline/990-edges", longTimeline(990)},
		{"timeline/9900-edges", longTimeline(9900)},
		{"tail/10-items", longTail(10)},
		{"tail/100-items", longTail(100)},
	} {
		b.Run(row.name, func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				g := sandbox.New()
				g.Limit = 5000
				row.script(g)
				measure(b, g, command(g))
			}
		})
	}
}

func longTimeline(edges int) func(*sandbox.GitHub) {
	return func(g *sandbox.GitHub) {
		pr := g.Pull(10 * sandbox.Day)
		for range edges {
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
