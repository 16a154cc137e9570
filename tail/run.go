package tail

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"tail-issues/internal/draft"
	"tail-issues/internal/github"
	"tail-issues/internal/issue"
	"tail-issues/internal/ledger"
	"tail-issues/internal/lookup"
	"tail-issues/internal/message"
	"tail-issues/internal/once"
	"tail-issues/internal/plan"
	"tail-issues/internal/reason"
	"tail-issues/internal/source"
	"tail-issues/internal/stop"
	"tail-issues/internal/verdict"
)

// run wires a Stage's parts together.
type run struct {
	stage  Stage
	source source.Source
	event  Event // zero unless it narrows the run

	// The tracker is home, unless issues go to another repository.
	home, tracker github.Repository
	queue         queue
	worker        worker
}

func newRun(s Stage) *run {
	options := source.Options{Run: s.Owner.String(), Reading: s.Reading, FenceRetry: s.FenceRetry}
	r := &run{stage: s, source: source.Named(string(cmp.Or(s.Source, Pipeline)), options)}
	if r.source.Live && len(s.PullRequests) == 0 {
		r.event = s.Event
	}
	return r
}

// prepare settles what the inputs left to the repository.
func (r *run) prepare(ctx context.Context) error {
	if err := r.readRepositories(ctx); err != nil {
		return err
	}
	trust, err := r.trust()
	if err != nil {
		return err
	}
	cutover, err := r.cutover(ctx)
	if err == nil {
		r.wire(trust, cutover)
	}
	return err
}

func (r *run) readRepositories(ctx context.Context) (err error) {
	r.home, err = r.stage.GitHub.Repository(ctx)
	r.tracker = r.home
	switch {
	case err != nil:
		return err
	case r.home.State.Tip == "":
		return reason.Fail(reason.NoSuchBranch{Name: r.home.Branch})
	case r.stage.Tracker == nil:
		return nil
	}
	r.tracker, err = r.stage.Tracker.Repository(ctx)
	switch {
	case stop.Requested(err):
	case err != nil:
		err = reason.Fail(reason.NoTarget{Cause: reason.Of(err)})
	case r.home.Private && !r.tracker.Private:
		err = reason.Fail(reason.PublicTarget{Name: r.tracker.Name})
	}
	return err
}

// elsewhere names the repository that issues go to, if that is not the pull requests' own.
func (r *run) elsewhere() string {
	if r.tracker.Name == r.home.Name {
		return ""
	}
	return r.tracker.Name
}

func (r *run) trust() (plan.Trust, error) {
	s := r.stage
	trust := plan.Trust{Authors: plan.NewLogins(s.Authors...), Workers: plan.NewLogins(append([]string{r.home.Viewer, r.tracker.Viewer}, s.Workers...)...)}
	switch {
	case s.TrustWriters:
		trust.Writers = plan.NewLogins()
	case len(s.Authors) > 0:
	case r.home.InOrganization:
		return trust, reason.Fail(reason.NoTrustedAuthors)
	default:
		trust.Authors.Set(r.home.Owner, true)
	}
	return trust, nil
}

func (r *run) cutover(ctx context.Context) (time.Time, error) {
	number := r.stage.CutoverPR
	if number == 0 || !r.source.Cutover {
		return time.Time{}, nil
	}
	at, err := r.stage.GitHub.MergedAt(ctx, number)
	switch {
	case stop.Requested(err):
	case err != nil:
		err = reason.Fail(reason.NoCutover{PullRequest: number, Cause: reason.Of(err)})
	case at.IsZero():
		err = reason.Fail(reason.NoCutover{PullRequest: number, Cause: reason.NotMerged})
	}
	return at, err
}

func (r *run) wire(trust plan.Trust, cutover time.Time) {
	s, tracker := r.stage, cmp.Or(r.stage.Tracker, r.stage.GitHub)
	home, sharedWith := issue.Repository{Name: r.home.Name, URL: r.home.URL}, ""
	if r.elsewhere() != "" {
		sharedWith = home.URL
	}
	facts := lookup.New(s.GitHub, tracker, sharedWith, trust)
	drafter := &draft.Drafter{
		Form: r.source.Form, DocsLabel: s.DocsLabel, Home: s.GitHub,
		Shared: issue.Material{Language: s.Language, Home: home, Elsewhere: r.elsewhere() != "", Branch: r.home.Branch},
		Router: &draft.Router{Labels: s.Labels, Assignees: s.Assignees, Milestone: s.Milestone, Type: s.IssueType, Tracker: tracker, Lookup: facts},
	}
	r.queue = queue{
		source: r.source, github: s.GitHub, lookup: facts, trust: trust, state: r.home.State, progress: s.Progress, scope: r.scope(),
		rules: plan.Rules{
			Extractors: r.source.Extractors, Named: len(s.PullRequests) > 0, ReadsBase: r.readsBase(), Cutover: cutover,
			Fits: drafter.Fits, Home: home.Name, Tracker: r.elsewhere(), Preview: !s.NoPreview,
		},
	}
	r.queue.rules.WindowStart = r.queue.scope.windowStart
	r.queue.setup = &ledger.Setup{Client: s.GitHub, Lookup: facts, Language: s.Language, DryRun: s.DryRun, Branch: r.home.Branch, Tracker: r.elsewhere(), Read: r.queue.reread}
	r.worker = worker{github: s.GitHub, latch: s.Latch, progress: s.Progress, maxPRs: s.MaxPRs, drafter: drafter, describe: r.item, filer: once.Filer{
		Rules: r.source.Filing, Home: s.GitHub, Tracker: tracker, Lookup: facts, Latch: s.Latch, FenceWait: s.FenceWait, DryRun: s.DryRun,
		Repository: home.Name, Viewer: r.tracker.Viewer, Writable: r.writable,
	}}
	if s.Judge != nil {
		say := func(why reason.Reason) { s.Progress.Say(message.Reason(why)) }
		r.worker.adviser = &verdict.Adviser{Judge: s.Judge, Files: s.GitHub, Lookup: facts, Latch: s.Latch, Form: r.source.Form, Home: home, Say: say}
	}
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

// writable says why no issue could be created.
func (r *run) writable(home github.State) error {
	tracker := home
	if r.elsewhere() != "" {
		tracker = r.tracker.State
	}
	switch {
	case home.Archived || tracker.Archived:
		return reason.Fail(reason.Archived)
	case !tracker.HasIssues:
		return reason.Fail(reason.IssuesOff)
	case home.Tip == "":
		return reason.Fail(reason.NoSuchBranch{Name: r.home.Branch})
	}
	return nil
}
