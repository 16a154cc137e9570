package plan

import (
	"slices"

	"tail-issues/internal/outcome"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/reason"
)

// Markdown plans the Follow-ups lists of trusted authors. It offers nothing:
// what it does not file, it warns of.
func Markdown(pr pull.Request, records Records, rules Rules, facts *Facts) Plan {
	l := newListPlanner(pr, records, rules, facts)
	if rules.MarkExcluded(&l.plan) {
		return l.excluded()
	}
	reading := rules.Read(pr)
	if !l.couldBeFresh(reading) {
		return l.finish()
	}
	l.match(reading.Proposals)
	l.warnOf(reading.Problems)
	warned := map[int64]bool{}
	for _, g := range l.setAsideClosed() {
		it, trusted := l.listItem(g)
		post := it.Proposal.Post
		switch {
		case trusted:
			l.plan.Items = append(l.plan.Items, it)
		case l.isCurrent(post) && !warned[post.ID]:
			warned[post.ID] = true
			l.plan.Warn(reason.UntrustedList{Post: postOf(post), Author: post.Author, ByRole: facts.Trust.Writers != nil})
		}
	}
	fault := rules.TooLong(l.plan)
	if fault != nil && l.plan.Damage == nil {
		l.plan.Damage = reason.DamagedList{Fault: fault}
	}
	return l.finish()
}

// warnOf notes what trusted authors meant as findings, and could not be read.
func (l *listPlanner) warnOf(problems []read.Problem) {
	for _, problem := range problems {
		if !problem.Damages && !l.isCurrent(problem.Post) || l.isMoot(problem) || !l.facts.Trusted(problem.Post.Author) {
			continue
		}
		fault := Misread(postOf(problem.Post), problem.Fault)
		if problem.Damages {
			l.plan.Damage, l.plan.LastActive = reason.DamagedList{Fault: fault}, latest(l.plan.LastActive, problem.Post.Written())
		} else {
			l.plan.Warn(fault)
		}
	}
}

// listItem decides one finding. Who wrote one that is settled decides nothing.
func (l *listPlanner) listItem(g *group) (it Item, trusted bool) {
	first := g.firstOpen()
	o := l.settled(g)
	if o.Ends() {
		return l.item(g, first, o), true
	}
	m, trusted := g.first(l.asksWithTrust)
	switch {
	case !trusted:
		return l.item(g, first, o), false
	case l.unticked(g):
		o = outcome.Of(outcome.Dropped, reason.Unticked)
	case g.reworded != nil:
		o = linked(g.reworded.issue, reason.Reworded{Issue: g.reworded.issue})
		o.Warnings = []reason.Reason{o.Reason}
	default:
		l.toFile(g, m.proposal.Post.Written())
	}
	it = l.item(g, m, o)
	if g.row != nil {
		it.Row.Fence = g.row.Fence.of(it.Keys())
	}
	return it, true
}

// unticked reports whether a person has refused a finding, or a sub-item of it, in a checklist.
func (l *listPlanner) unticked(g *group) bool {
	keys := g.keys()
	return g.row != nil && g.row.refused() || slices.ContainsFunc(l.records.Rows, func(row Row) bool { return row.refused() && slices.Contains(keys, row.Key) })
}
