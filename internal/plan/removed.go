package plan

import (
	"cmp"
	"slices"

	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
)

// A row can outlive its text. It stays in the checklist if it has an issue, or if a person is waiting for one.

// removedRows keeps on record the issues that no item shows.
func (l *listPlanner) removedRows() (rows []Row) {
	shown := map[int]bool{}
	for _, it := range l.plan.Items {
		shown[it.Outcome.Issue] = true
	}
	keep := func(row Row) {
		if !shown[row.Issue] {
			shown[row.Issue], rows = true, append(rows, row)
		}
	}
	for _, row := range l.records.Rows {
		if row.Settled && row.Issue != 0 {
			keep(row)
		}
	}
	for _, issue := range l.facts.Issues.From(l.pr.Number) {
		if len(issue.Keys) > 0 && l.facts.IssuesCount(issue.Author) {
			keep(Row{Key: issue.Keys[0], Words: issue.Words, Settled: true, Issue: issue.Number, Repository: l.rules.Tracker})
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(a.Issue, b.Issue) })
	return rows
}

// ticksWithoutText returns the rows that a person ticked and that cannot be filed, and warns of each.
func (l *listPlanner) ticksWithoutText() (rows []Row) {
	for _, row := range l.records.Rows {
		if !row.Chosen || !row.Ticked || row.Settled || row.Recovered || l.hasText(row) {
			continue
		}
		if l.pr.State == pull.Merged {
			l.facts.listIssues(l.pr)
		}
		if !l.hasIssue(row.Key) && !slices.ContainsFunc(row.Former, l.hasIssue) {
			rows = append(rows, row)
			l.plan.Warn(reason.TickWithoutText{Title: row.Title})
		}
	}
	return rows
}

// hasText reports whether some finding has the row, or is a rewording of it that has been settled.
func (l *listPlanner) hasText(row Row) bool {
	return slices.ContainsFunc(l.groups, func(g *group) bool {
		return g.row != nil && g.row.Key == row.Key || slices.Contains(g.keys(), row.Key) ||
			l.settled(g).Ends() && !g.ownRow && g.measured(Words.likeness, row.Words) > 0
	})
}
