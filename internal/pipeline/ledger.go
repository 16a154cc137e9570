// Package pipeline is all that only the review pipeline needs: the grammar of a
// review's tail, the plan of the review whose proof stands, and a ledger that
// this action shares with other implementations. In that ledger each item gets
// a claim, an intent and an item-done, and the pull request a tail-done.
//
// A lease does not guarantee that its holder is alone: a run can sleep past its
// term and wake. It keeps runs from repeating each other's work, and the intent
// tells every later run that an issue may exist.
package pipeline

import (
	"context"
	"slices"

	"tail-issues/internal/ledger"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/internal/plan"
	"tail-issues/internal/reason"
)

type leases struct {
	pull     *ledger.Pull
	owner    string
	fileable bool
}

// NewLedger returns the ledger of a pull request. The owner names this run, and no other.
func NewLedger(p *ledger.Pull, owner string) ledger.Ledger {
	return leases{p, owner, p.Plan.Fileable()}
}

func (l leases) Entry(it plan.Item) ledger.Entry {
	return &entry{pull: l.pull, item: it, own: holding{owner: l.owner}, fileable: l.fileable}
}

func (leases) Behind() bool { return false }

// Close posts the tail-done, once a fresh snapshot shows every item settled.
func (l leases) Close(ctx context.Context, results []ledger.Result) error {
	p := l.pull
	if !p.Plan.Fileable() || p.Plan.Locked || slices.ContainsFunc(results, l.pending) {
		return nil
	}
	if p.Setup.DryRun {
		p.Wrote = p.Wrote || !p.Plan.Done
		return nil
	}
	return p.Setup.Client.RepeatIfLimited(ctx, func() error {
		if err := p.Reread(ctx); err != nil {
			return err
		}
		open, err := closeGate(p.Plan, results, l.owner, p.Setup.Client.Now())
		if !open {
			return err
		}
		p.Adopt(results)
		_, err = p.Post(ctx, &marker.TailDone{Version: p.Plan.Items[0].Key.Version}, l.closingLines(results)...)
		p.Plan.Done = err == nil
		return err
	})
}

// pending reports whether an item rules the tail-done out. One that another run
// held may be settled by now, and that run may not know of this one's items.
func (l leases) pending(r ledger.Result) bool {
	_, leased := r.Outcome.Reason.(reason.Leased)
	return !r.Outcome.Finished() && (!leased || !l.pull.Wrote)
}

func (l leases) closingLines(results []ledger.Result) []message.Text {
	var filed, unfiled []message.Text
	for _, r := range results {
		title := message.ShortTitle(r.Item.Proposal.Finding.Title)
		if r.Outcome.Own {
			filed = append(filed, message.Titled(r.Outcome.Issue, title))
		} else {
			unfiled = append(unfiled, message.Unfiled(r.Item.Key.Item, title, l.pull.Summary(r.Outcome)))
		}
	}
	lines := []message.Text{message.Closing}
	if filed != nil {
		lines[0] = message.ClosingFiled(lines[0], message.Join(", ", filed...))
	}
	if unfiled != nil {
		lines = append(lines, message.ClosingUnfiled(message.Join("; ", unfiled...)))
	}
	return lines
}

// DropLine returns the line that a person pastes to take an item out.
func DropLine(it plan.Item) string { return marker.Line(&marker.Drop{Place: it.Key.Place}) }
