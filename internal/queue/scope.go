package queue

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
	// Day is the unit of the window.
	Day = 24 * time.Hour
	// afterPush is how far back a run for a push reads: past a queue of waiting runs, and no further.
	afterPush = 2 * time.Hour
)

// Scope is which pull requests a run reads.
type Scope struct {
	Numbers      []int // only these, at any age
	AfterPush    bool  // only those of the last few hours
	WindowDays   int
	BaseBranches []string // in which * stands for any text; with none, the source's default
	MaxPRs       int      // how many of them the budget must leave room to file
}

// WindowStart returns the oldest time in a window of so many days.
func WindowStart(now time.Time, days int) time.Time {
	return now.Truncate(Day).Add(-time.Duration(days) * Day)
}

func (q *Queue) listings(now time.Time) []github.Listing {
	merged := github.Listing{States: []pull.State{pull.Merged}, Since: q.Rules.WindowStart}
	if !q.Source.Reader.OtherBases && slices.Equal(q.baseBranches(), []string{q.Home.Branch}) {
		merged.Base = q.Home.Branch
	}
	switch {
	case q.Scope.AfterPush:
		return []github.Listing{{States: []pull.State{pull.Open, pull.Merged}, Since: now.Add(-afterPush)}}
	case q.Source.Live:
		return []github.Listing{merged, {States: []pull.State{pull.Open}, Since: now.Add(-plan.OffersWithin)}}
	}
	return []github.Listing{merged}
}

// baseBranches returns the patterns of the branches whose pull requests are read.
func (q *Queue) baseBranches() []string {
	switch {
	case len(q.Scope.BaseBranches) > 0:
		return q.Scope.BaseBranches
	case q.Source.EveryBase:
		return []string{"*"}
	}
	return []string{q.Home.Branch}
}

func matcher(patterns []string) func(branch string) bool {
	var expressions []string
	for _, pattern := range patterns {
		expressions = append(expressions, strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*"))
	}
	return regexp.MustCompile("^(?:" + strings.Join(expressions, "|") + ")$").MatchString
}
