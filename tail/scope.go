package tail

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
)

const (
	day = 24 * time.Hour
	// afterPush is how far back a run for a push reads: past a queue of waiting runs, and no further.
	afterPush = 2 * time.Hour
)

// scope is which pull requests a run reads: some by number, or some listings.
type scope struct {
	numbers     []int
	listings    []github.Listing
	windowStart time.Time // zero with numbers, which are read at any age
	maxPRs      int
}

func windowStart(now time.Time, days int) time.Time {
	return now.Truncate(day).Add(-time.Duration(days) * day)
}

func (r *run) scope() scope {
	s := scope{numbers: r.stage.PullRequests, maxPRs: r.stage.MaxPRs}
	if r.event.PullRequest != 0 {
		s.numbers = []int{r.event.PullRequest}
	}
	if len(s.numbers) > 0 {
		return s
	}
	now := r.stage.GitHub.Now()
	s.windowStart = windowStart(now, r.stage.WindowDays)
	merged := github.Listing{States: []pull.State{pull.Merged}, Since: s.windowStart}
	if !r.source.Reader.OtherBases && slices.Equal(r.baseBranches(), []string{r.home.Branch}) {
		merged.Base = r.home.Branch
	}
	switch {
	case r.event.Push:
		s.listings = []github.Listing{{States: []pull.State{pull.Open, pull.Merged}, Since: now.Add(-afterPush)}}
	case r.source.Live:
		s.listings = []github.Listing{merged, {States: []pull.State{pull.Open}, Since: now.Add(-plan.OffersWithin)}}
	default:
		s.listings = []github.Listing{merged}
	}
	return s
}

// baseBranches returns the patterns of the branches whose pull requests are read.
func (r *run) baseBranches() []string {
	switch {
	case len(r.stage.BaseBranches) > 0:
		return r.stage.BaseBranches
	case r.source.EveryBase:
		return []string{"*"}
	}
	return []string{r.home.Branch}
}

func (r *run) readsBase() func(string) bool {
	patterns := slices.Clone(r.baseBranches())
	for i, pattern := range patterns {
		patterns[i] = strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*")
	}
	return regexp.MustCompile("^(?:" + strings.Join(patterns, "|") + ")$").MatchString
}
