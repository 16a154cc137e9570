// Package sandbox is one GitHub repository in memory, behind HTTP, for the demo
// and the tests.
//
// It models only what the action uses, from GitHub's documentation, and records
// any other request as unexpected. It shares no code with the action, so the
// two can check each other's hashes and markers.
package sandbox

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"
)

// The cast, and the repository's names.
const (
	Owner      = "maintainer"
	Bot        = "github-actions[bot]"
	Outsider   = "passer-by"
	Repository = Owner + "/widgets"
	URL        = "https://github.com/" + Repository
)

// Day is the unit of the window.
const Day = 24 * time.Hour

// GitHub is the repository. While requests may be arriving, change it inside Do.
type GitHub struct {
	Tip          string
	Files        map[string]string
	Refs         map[string]bool
	Writers      []string // with write access, besides the owner
	Organization bool
	IssuesOff    bool
	Archived     bool
	Denied       string              // a permission that no token has: contents, issues or pull-requests
	ListLag      time.Duration       // how late the list shows a new issue
	Store        func(string) string // what becomes of posted text; nil keeps it
	Limit        int                 // of each API, an hour
	Used         map[string]int      // by "core" and "graphql"

	// Intercept, if set, stands between each request and its reply.
	Intercept func(r *Request, apply func() Reply) Reply
	// Unexpected lists the requests that no correct client makes.
	Unexpected []string

	mu      sync.Mutex
	entries []*Entry
	serial  int64
	offset  time.Duration
	reset   time.Time
	live    bool
}

// New returns an empty repository. Its clock is far from the machine's, so code
// that reads the wrong one fails.
func New() *GitHub {
	g := &GitHub{
		Files: map[string]string{}, Refs: map[string]bool{}, Limit: 1000, Used: map[string]int{},
		serial: 7_000_000_000, // ids pass 32 bits
		offset: time.Until(time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)),
	}
	g.Tip, g.reset = g.NewCommit(), g.Now().Add(time.Hour)
	return g
}

// Do runs a change between requests.
func (g *GitHub) Do(change func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change()
}

// Now is GitHub's time.
func (g *GitHub) Now() time.Time { return time.Now().Add(g.offset).UTC().Truncate(time.Second) }

// Advance moves GitHub's clock on. From then on, as from the first request,
// what is scripted happens now and not in the past.
func (g *GitHub) Advance(d time.Duration) { g.offset, g.live = g.offset+d, true }

// NewCommit returns the id of a new commit.
func (g *GitHub) NewCommit() string { return sum(fmt.Sprint("commit ", g.next()))[:40] }

func (g *GitHub) next() int64 { g.serial++; return g.serial }

// Filed returns the issues that were created through the API.
func (g *GitHub) Filed() []*Entry {
	return slices.DeleteFunc(slices.Clone(g.entries), func(e *Entry) bool { return e.Token == "" })
}

func (g *GitHub) entry(number int) *Entry {
	if number < 1 || number > len(g.entries) {
		return nil
	}
	return g.entries[number-1]
}

func (g *GitHub) unexpected(format string, args ...any) {
	g.Unexpected = append(g.Unexpected, fmt.Sprintf(format, args...))
}

func sum(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func stamp(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.Format(time.RFC3339)
}
