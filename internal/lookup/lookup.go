// Package lookup fetches the facts that a decision asks for, and keeps them for
// the run: who has write access, the issue list, and edit histories.
package lookup

import (
	"context"
	"maps"
	"time"

	"tail-issues/internal/fact"
	"tail-issues/internal/github"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// Home is the repository that has the pull requests.
type Home interface {
	Now() time.Time
	CanWrite(ctx context.Context, login string) (bool, error)
	Revisions(ctx context.Context, ids []string) (map[string][]pull.Revision, error)
}

// Tracker is the repository that has the issues. As a rule it is the same one.
type Tracker interface {
	Issues(updatedSince time.Time) *github.IssueList
	Issue(ctx context.Context, number int) (github.Issue, error)
	Afford(ctx context.Context, cost github.Cost) error
	HourlyREST() int
}

// Lookup is what one run has learned.
type Lookup struct {
	home    Home
	tracker Tracker
	// homeURL is set if the tracker is another repository, and so has other repositories' findings too.
	homeURL string
	facts   fact.Facts

	list       *github.IssueList // the first listing, which goes on if an older merge needs it
	listedAt   time.Time         // when the last listing began
	listedBack time.Time         // no issue older than this matters so far
	updateCost int
	registry   registry
}

// New returns a Lookup that knows only whom the inputs trust.
func New(home Home, tracker Tracker, homeURL string, trust fact.Trust) *Lookup {
	return &Lookup{home: home, tracker: tracker, homeURL: homeURL, facts: fact.Facts{Trust: trust, Issues: fact.NewIssues()}}
}

// Decide makes a decision again and again, each time with one more fact that it lacked.
func Decide[T any](ctx context.Context, l *Lookup, decide func(*fact.Facts) T) (T, error) {
	for {
		decision, need := try(l, decide)
		if need == nil {
			return decision, nil
		}
		if err := l.fetch(ctx, *need); err != nil {
			return *new(T), err
		}
	}
}

func try[T any](l *Lookup, decide func(*fact.Facts) T) (T, *fact.Need) {
	l.facts.Now, l.facts.Need = l.home.Now(), nil
	decision := decide(&l.facts)
	return decision, l.facts.Need
}

// Plans makes the plans of some snapshots. Edit histories are read anew, since
// they may hold a click, and for all the pull requests at once.
func (l *Lookup) Plans(ctx context.Context, prs []pull.Request, planner func(pull.Request, *fact.Facts) plan.Plan) ([]plan.Plan, error) {
	l.facts.Revisions, l.facts.Readings = map[string][]pull.Revision{}, map[int]read.Reading{}
	plans, unfinished := make([]plan.Plan, len(prs)), []int{}
	var histories []string
	for i, pr := range prs {
		var need *fact.Need
		plans[i], need = try(l, func(f *fact.Facts) plan.Plan { return planner(pr, f) })
		if need != nil {
			unfinished, histories = append(unfinished, i), append(histories, need.Revisions...)
		}
	}
	err := l.readHistories(ctx, histories)
	for _, i := range unfinished {
		if err == nil {
			plans[i], err = Decide(ctx, l, func(f *fact.Facts) plan.Plan { return planner(prs[i], f) })
		}
	}
	return plans, err
}

func (l *Lookup) fetch(ctx context.Context, need fact.Need) error {
	switch {
	case need.Access != "":
		return l.readAccess(ctx, need.Access)
	case need.Issue != 0:
		return l.readIssue(ctx, need.Issue)
	case need.Revisions != nil:
		return l.readHistories(ctx, need.Revisions)
	}
	return l.List(ctx, need.ListSince)
}

func (l *Lookup) readAccess(ctx context.Context, login string) error {
	can, err := l.home.CanWrite(ctx, login)
	if err == nil {
		l.facts.Trust.Writers.Set(login, can)
	}
	return err
}

func (l *Lookup) readHistories(ctx context.Context, ids []string) error {
	histories, err := l.home.Revisions(ctx, ids)
	maps.Copy(l.facts.Revisions, histories)
	return err
}
