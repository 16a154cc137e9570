package tail

import (
	"context"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
)

// How many gates an item has still to pass, with one to spare for a re-read.
const (
	gatesAfterClaim = 4
	gatesAfterRef   = 3
)

// preflight checks that an issue could be created at all. A dry run ends here.
func (t *transaction) preflight(ctx context.Context) error {
	if err := writable(t.repo); err != nil {
		return err
	}
	if !t.probed {
		if err := t.probe(ctx); err != nil {
			return err
		}
		t.probed = true
	}
	if t.DryRun {
		return t.plan()
	}
	return nil
}

func (r *run) probe(ctx context.Context) error {
	// GitHub refuses the whole issue for one assignee who cannot be assigned.
	for _, login := range r.Assignees {
		switch ok, err := r.GitHub.Assignable(ctx, login); {
		case err != nil:
			return err
		case ok:
			r.assignees = append(r.assignees, login)
		default:
			r.notes = append(r.notes, Note{Text: message.NotAssignable.With(message.Account(login)), Warning: true})
		}
	}
	if r.DryRun {
		return nil
	}
	return r.GitHub.ProbeIssues(ctx)
}

func (t *transaction) plan() *outcome {
	t.wrote = true
	if t.planned[t.item.ref] {
		return &outcome{state: ItemLinked, reason: message.SameAsPlanned.With()}
	}
	t.planned[t.item.ref] = true
	return &outcome{state: ItemPlanned}
}

// afford checks that the rate budgets will see the item through. The margin is
// for its writes, and for the repository's other workflows.
func (t *transaction) afford(ctx context.Context, gates int) error {
	const marginREST, marginGraphQL = 10, 4
	return t.GitHub.Afford(ctx, github.Cost{REST: gates*(t.gateCost.REST+t.index.updateCost) + marginREST, GraphQL: gates*t.gateCost.GraphQL + marginGraphQL})
}

// writable says why no issue could be created in the repository.
func writable(repo github.Repository) error {
	switch {
	case repo.Archived:
		return &failure{reason: message.Archived.With()}
	case !repo.HasIssues:
		return &failure{reason: message.IssuesOff.With(), advice: message.TurnIssuesOn.With()}
	case repo.Tip == "":
		return &failure{reason: message.NoSuchBranch.With(message.Quote(repo.Base))}
	}
	return nil
}
