package tail

import (
	"slices"

	"tail-issues/internal/draft"
	"tail-issues/internal/github"
	"tail-issues/internal/ledger"
	"tail-issues/internal/outcome"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
)

// job is a run's work on one pull request.
type job struct {
	pull    *ledger.Pull
	ledger  ledger.Ledger
	results []ledger.Result

	// What the repository has of the items' refs and paths, once the work has begun.
	survey github.Survey
	paths  *draft.Paths

	hadWork bool // by the scan's plan, an item needed an issue or a record
	filing  bool // the run took it up with findings to file
	failure reason.Reason
}

func newJob(p *ledger.Pull, l ledger.Ledger) *job {
	j := &job{pull: p, ledger: l, hadWork: !p.Plan.Done}
	// The items of a finished pull request are old news, unless a person can still act on one.
	if j.hadWork || l.Behind() || slices.ContainsFunc(p.Plan.Items, awaitsPerson) {
		for _, it := range p.Plan.Items {
			j.results = append(j.results, ledger.Result{Item: it})
		}
	}
	return j
}

func awaitsPerson(it plan.Item) bool {
	return it.Outcome.State == outcome.Offered || it.Outcome.State == outcome.Planned || it.Outcome.Warnings != nil
}

func (j *job) worthReporting() bool {
	p := j.pull.Plan
	return j.hadWork || j.results != nil || p.Notes != nil || p.Stranded != nil || j.ledger.Behind()
}

// hasWork reports whether there is anything to file, begun work to look into, or a record to bring up to date.
func (j *job) hasWork() bool {
	p := j.pull.Plan
	return !p.Done && (p.Fileable() && !p.Locked || p.Begun()) || j.ledger.Behind()
}

func (j *job) isOpen() bool { return j.pull.Plan.Pull.State == pull.Open }

// meetsOldFence reports whether an item was put off until the other work is done.
func (j *job) meetsOldFence() bool {
	return slices.ContainsFunc(j.results, func(r ledger.Result) bool { return r.Outcome.State == outcome.Fenced })
}

func (j *job) awaitsRetry() bool {
	return slices.ContainsFunc(j.results, func(r ledger.Result) bool { return r.Outcome.AwaitsRetry() })
}

// trouble is why the pull request has failed, if it has.
func (j *job) trouble() reason.Reason {
	if j.failure != nil {
		return j.failure
	}
	return j.pull.Plan.Failure()
}
