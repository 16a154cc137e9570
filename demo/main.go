// Command demo runs the real action twice against a GitHub in memory, over HTTP
// on loopback. It needs no token and no network.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"sync/atomic"

	"tail-issues/internal/action"
	"tail-issues/internal/sandbox"
)

func main() {
	plain := flag.Bool("markdown", false, "read plain Follow-ups lists, in English")
	judged := flag.Bool("judge", false, "add a scripted model, which calls one finding stale and one a duplicate")
	summary := flag.String("summary", "", "write the first run's job summary to this `file`")
	flag.Parse()
	story := pipelineStory
	if *plain {
		story = markdownStory
	}
	if err := show(os.Stdout, story, *judged, *summary); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func show(out io.Writer, s story, judged bool, summary string) error {
	say := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }
	g, writes := sandbox.New(), new(atomic.Int32)
	maps.Copy(g.Files, files)
	g.Intercept = func(r *sandbox.Request, apply func() sandbox.Reply) sandbox.Reply {
		if r.Write != "" {
			writes.Add(1)
		}
		return apply()
	}
	say("=== A simulated repository, where this review was merged yesterday\n\n%s", s.script(g).Body)
	api := httptest.NewServer(g)
	defer api.Close()
	env := map[string]string{"GITHUB_API_URL": api.URL, "GITHUB_TOKEN": "not-a-real-token", "GITHUB_STEP_SUMMARY": summary}
	args := append([]string{"--repository", sandbox.Repository, "--write-interval", "0s"}, s.flags...)
	if judged {
		say("\n=== The model is scripted: its answers and prices are made up, and only their checking is real")
		model := httptest.NewServer(sandbox.Model(s.answer))
		defer model.Close()
		args = append(args, "--model-url", model.URL, "--model", "scripted", "--model-price-in", "0.5", "--model-price-out", "2")
	}
	run := func() int {
		return action.Main(action.Process{Args: args, Getenv: func(name string) string { return env[name] }, Stdout: out, Stderr: io.Discard, Transport: &http.Transport{}})
	}

	say("\n=== First run")
	if run() != 0 {
		return errors.New("the first run failed")
	}
	g.Do(func() { say("\n=== The first issue that it filed\n\n%s\n\n%s", g.Filed()[0].Title, g.Filed()[0].Body) })

	say("\n=== Second run")
	delete(env, "GITHUB_STEP_SUMMARY")
	first := writes.Swap(0)
	if run() != 0 {
		return errors.New("the second run failed")
	}
	say("\n=== The first run made %d writes, and the second %d", first, writes.Load())
	return nil
}
