package read

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tail-issues/internal/pull"
)

var usual = Options{Offers: []Kind{Section, Remark}}

func post(place pull.Place, id int64, body string) pull.Post {
	return pull.Post{Place: place, ID: id, Author: "maintainer", Body: body}
}

// commented is merged pull request 7 with some comments.
func commented(bodies ...string) pull.Request {
	pr := pull.Request{Number: 7, State: pull.Merged}
	for i, body := range bodies {
		pr.Posts = append(pr.Posts, post(pull.Comment, int64(i+1), body))
	}
	return pr
}

// discussed is merged pull request 7 with one thread, whose posts have the ids 101, 102 and so on.
func discussed(bodies ...string) pull.Request {
	thread := pull.Thread{Path: "store/lock.go", Line: 9}
	for i, body := range bodies {
		thread.Posts = append(thread.Posts, post(pull.Inline, int64(101+i), body))
	}
	return pull.Request{Number: 7, State: pull.Merged, Threads: []pull.Thread{thread}}
}

// texts shows each proposal as "kind: text", and each problem as "line N: cause".
func texts(r Reading) (shown []string) {
	for _, c := range r.Proposals {
		kind := string(c.Kind)
		if c.Finding.Closed {
			kind = "closed"
		}
		if c.Refers {
			kind += ", refers"
		}
		if c.WholeThread {
			kind += fmt.Sprintf(" thread by %d", c.Cue.ID)
		}
		if c.Title != "" {
			kind += " [" + c.Title + "]"
		}
		shown = append(shown, kind+": "+c.Text)
	}
	for _, p := range r.Problems {
		shown = append(shown, fmt.Sprintf("line %d: %s", p.Fault.Line, p.Fault.Cause))
	}
	return shown
}

// typings are the ways in which the same text arrives from different editors.
var typings = map[string]func(string) string{
	"as it is":             func(s string) string { return s },
	"with CRLF":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"with a BOM":           func(s string) string { return "\ufeff" + s },
	"with no-break gaps":   func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
	"with a last line end": func(s string) string { return s + "\n" },
}

// check reads each comment alone, in each typing.
func check(t *testing.T, readers Reader, cases map[string][]string) {
	t.Helper()
	for body, want := range cases {
		for name, typed := range typings {
			got := texts(readers(commented(typed(body))))
			if !slices.Equal(got, want) {
				t.Errorf("%q %s\n got %q\nwant %q", body, name, got, want)
				break
			}
		}
	}
}

func expect(t *testing.T, r Reading, want ...string) {
	t.Helper()
	if got := texts(r); !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}
