// Package tail is the stage: it finds the merged pull requests whose review
// left findings, and files each finding as one issue.
//
// It does not guarantee that every finding becomes an issue unattended. GitHub
// has no idempotency key, so a run that dies between taking a finding's ref and
// seeing its issue leaves a fence that only a person may lift. It guarantees
// that no finding is filed twice, and that each one not filed is in the Report.
package tail

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/google/uuid"

	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// Source names where findings are read from.
type Source string

// The sources.
const (
	Pipeline Source = "pipeline" // the tail of a review with a committed proof
	Markdown Source = "markdown" // plain Follow-ups lists
)

// Config is what a run is asked to do.
type Config struct {
	Source       Source
	Language     message.Language
	Authors      []string // trusted; with TrustWriters false and none here, the owner
	TrustWriters bool
	Workers      []string // besides the token's own account
	WindowDays   int
	MaxPRs       int
	PullRequests []int // only these, at any age
	CutoverPR    int
	DocsLabel    string
	Labels       []string
	Assignees    []string
	DryRun       bool
	FenceWait    time.Duration
}

// forge is what the stage needs of GitHub.
type forge interface {
	Now() time.Time
	Repository(ctx context.Context) (github.Repository, error)
	MergedAt(ctx context.Context, number int) (time.Time, error)
	CanWrite(ctx context.Context, login string) (bool, error)

	Merged(ctx context.Context, since time.Time, scope github.Scope, visit func(github.PullRequest) error) error
	Timelines(ctx context.Context, ids []string, scope github.Scope, visit func(github.PullRequest) error) error
	Pass(ctx context.Context, number int, scope github.Scope) (github.Snapshot, error)
	Settled(ctx context.Context, number int, scope github.Scope, ownLast int64) (github.Snapshot, error)
	Issues(ctx context.Context, since time.Time, visit func(github.Issue)) (pages int, err error)
	Survey(ctx context.Context, commit string, refs, paths []string) (github.Survey, error)
	Texts(ctx context.Context, commit string, paths []string) (map[string]string, error)

	Afford(ctx context.Context, cost github.Cost) error
	ProbeIssues(ctx context.Context) error
	Assignable(ctx context.Context, login string) (bool, error)

	Pace(ctx context.Context) error
	Comment(ctx context.Context, number int, body string) (int64, error)
	CreateRef(ctx context.Context, ref, commit string) error
	CreateIssue(ctx context.Context, draft github.Draft) (int, error)
}

// progress is told what a run is doing.
type progress interface {
	Say(message.Text)
	Group(title message.Text) (end func())
	ItemEnded(pullRequest int, item Item)
}

// Stage is one run, ready to start.
type Stage struct {
	Config
	Owner    uuid.UUID // of this run's leases; never used for another run
	GitHub   forge
	Judge    *judge.Judge // nil with no model
	Latch    *stop.Latch
	Progress progress
}

// run is a Stage and what it has learned so far.
type run struct {
	Stage
	repo    github.Repository
	trust   *trust
	source  source
	index   *index
	jobs    []*job // each pull request that there is something to say about
	notes   []Note
	created []int

	windowStart time.Time
	scanned     bool
	rulings     map[marker.Hash]*outcome // of the findings that the model has spared an issue
	probed      bool
	assignees   []string        // those who can be assigned
	patience    time.Duration   // what is left of FenceWait
	relisted    time.Time       // when the whole issue list was last read again for a fence
	settled     []judge.Entry   // the issues that this run filed or linked
	planned     map[string]bool // by a dry run, by ref
}

// Run does the work and reports it, whatever goes wrong.
func (s Stage) Run(ctx context.Context) *Report {
	r := &run{Stage: s, patience: s.FenceWait, planned: map[string]bool{}, rulings: map[marker.Hash]*outcome{}}
	return r.report(r.execute(ctx))
}

func (r *run) execute(ctx context.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			r.Progress.Say(message.Just.With(message.Quote(debug.Stack())))
			err = &failure{reason: message.Panicked.With(message.Excerpt(fmt.Sprint(cause)))}
		}
	}()
	if err := r.prepare(ctx); err != nil {
		return err
	}
	if err := r.scan(ctx); err != nil {
		return err
	}
	r.scanned = true
	return r.drain(ctx)
}

// prepare settles what the inputs left to the repository.
func (r *run) prepare(ctx context.Context) (err error) {
	if r.repo, err = r.GitHub.Repository(ctx); err != nil {
		return err
	}
	if r.repo.Tip == "" {
		return &failure{reason: message.NoSuchBranch.With(message.Quote(r.repo.Base))}
	}
	if r.trust, err = newTrust(r.Config, r.repo, r.GitHub.CanWrite); err != nil {
		return err
	}
	r.index = newIndex(r.trust)
	if r.Source == Markdown {
		r.source = followUps{r}
		return nil
	}
	cutover, err := r.cutover(ctx)
	r.source = pipeline{r, cutover}
	return err
}

func (r *run) cutover(ctx context.Context) (time.Time, error) {
	if r.CutoverPR == 0 {
		return time.Time{}, nil
	}
	at, err := r.GitHub.MergedAt(ctx, r.CutoverPR)
	if _, stopped := errors.AsType[stop.Mode](err); stopped || err == nil && !at.IsZero() {
		return at, err
	}
	why := message.NotMerged.With()
	if err != nil {
		why = explain(err).reason
	}
	return at, &failure{reason: message.NoCutover.With(r.CutoverPR, why)}
}

// inline words a text for an issue or a comment.
func (r *run) inline(text message.Text) string {
	return message.Printer{Language: r.Language, Markdown: true}.Print(text)
}
