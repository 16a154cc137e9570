package plan

import (
	"cmp"
	"slices"
	"time"

	"tail-issues/internal/marker"
	"tail-issues/internal/outcome"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/internal/record"
)

const (
	mostOffers = 20
	// OffersWithin is how recent a pull request must be for offers alone to post a checklist on it.
	OffersWithin = 48 * time.Hour
)

// Checklist is what a plan says of the comment, besides its items' rows.
type Checklist struct {
	Comments []pull.Post // as they stand, oldest first
	// Writable says that the pull request takes a checklist, and Wanted that one should be posted if there is none.
	Writable, Wanted bool
	// Removed are findings, filed or ticked, that no text has any longer.
	Removed    []record.Row
	MoreOffers int
	Notes      []reason.Reason // about commands that could not be obeyed
}

func (l *listPlanner) planChecklist() {
	p, c := &l.plan, &l.plan.Checklist
	sortByLikelihood(p.Items)
	l.limitOffers()
	c.Comments, c.Removed = l.records.Checklists, append(l.ticksWithoutText(), l.issuesWithoutText()...)
	c.Writable = !l.pr.Locked && p.Label != NoTail && l.rules.Checklist.allows(l.pr.State)
	c.Wanted = c.Notes != nil || slices.ContainsFunc(p.Items, l.postsChecklist)
	offered := slices.ContainsFunc(p.Items, func(it Item) bool { return it.Outcome.State == outcome.Offered })
	if offered && c.Comments == nil && !c.Wanted {
		p.Notes = append(p.Notes, Note{Reason: reason.NoChecklistYet})
	}
}

// sortByLikelihood puts what was asked for first, and then the likeliest offers.
func sortByLikelihood(items []Item) {
	rank := func(it Item) (int, int) {
		switch {
		case it.Row.Doubt == record.NoDoubt:
			return 0, 0
		case it.Row.Doubt.OfTrustedAuthor():
			return 1, 0
		}
		return 2, -it.Proposal.Likelihood
	}
	slices.SortStableFunc(items, func(a, b Item) int {
		kindA, likelyA := rank(a)
		kindB, likelyB := rank(b)
		return cmp.Or(cmp.Compare(kindA, kindB), cmp.Compare(likelyA, likelyB))
	})
}

// limitOffers counts the offers past the limit, and drops them. Under no-tail nothing is offered.
func (l *listPlanner) limitOffers() {
	p, offers := &l.plan, 0
	p.Items = slices.DeleteFunc(p.Items, func(it Item) bool {
		if it.Outcome.State != outcome.Offered || it.Row.Chosen || it.Row.Fence.Refs != nil {
			return false
		}
		offers++
		return offers > mostOffers || p.Label == NoTail
	})
	if offers > mostOffers {
		p.Checklist.MoreOffers = offers - mostOffers
		p.Notes = append(p.Notes, Note{Reason: reason.MoreOffers{Count: offers - mostOffers}})
	}
}

// postsChecklist reports whether an item is worth a first comment. An old offer
// is not, so that a new user's first run comments on nothing old.
func (l *listPlanner) postsChecklist(it Item) bool {
	if it.Outcome.State != outcome.Offered {
		return !it.Outcome.Recorded
	}
	at := l.pr.MergedAt
	switch {
	case l.pr.State == pull.Open:
		at = l.pr.UpdatedAt
	case it.Row.Doubt.OfTrustedAuthor():
		at = latest(at, it.Proposal.Cue.Written())
	}
	return l.facts.Now.Sub(at) <= OffersWithin
}

// issuesWithoutText keeps on record the issues that no item shows.
func (l *listPlanner) issuesWithoutText() (rows []record.Row) {
	shown := map[int]bool{0: true}
	for _, it := range l.plan.Items {
		shown[it.Outcome.Issue] = true
	}
	keep := func(row record.Row) {
		if !shown[row.Issue] {
			shown[row.Issue], rows = true, append(rows, row)
		}
	}
	for _, row := range l.records.Rows {
		keep(row)
	}
	for _, issue := range l.ownIssues() {
		row := record.Row{Key: issue.Keys[0], Words: issue.Words}
		if i := slices.IndexFunc(l.records.Rows, func(old record.Row) bool { return old.Key == row.Key }); i >= 0 {
			row = l.records.Rows[i]
		}
		keep(row.Filed(issue.Number, l.rules.Tracker))
	}
	slices.SortFunc(rows, func(a, b record.Row) int { return cmp.Compare(a.Issue, b.Issue) })
	return rows
}

// ticksWithoutText returns the rows that a person ticked and that cannot be filed, and warns of each.
func (l *listPlanner) ticksWithoutText() (rows []record.Row) {
	hasText := map[marker.Hash]bool{}
	for _, f := range l.findings {
		for _, key := range slices.Concat(f.RecordedKeys(), f.Former) {
			hasText[key] = true
		}
	}
	for _, row := range l.records.Rows {
		if !row.Chosen || !row.Ticked || row.Settled || row.Recovered || hasText[row.Key] {
			continue
		}
		if l.pr.State == pull.Merged {
			l.facts.ListIssues(l.pr)
		}
		if !l.hasIssue(row.Key) && !slices.ContainsFunc(row.Former, l.hasIssue) {
			rows = append(rows, row)
			l.plan.Warn(reason.TickWithoutText{Title: row.Title})
		}
	}
	return rows
}
