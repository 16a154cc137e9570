package plan

import (
	"cmp"
	"slices"
	"time"

	"tail-issues/internal/outcome"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/reason"
)

const (
	mostOffers = 20
	// OffersWithin is how recent a pull request must be for offers alone to post a checklist on it.
	OffersWithin = 48 * time.Hour
)

// Conversation plans all that was said on a pull request. What a trusted author
// asked for starts ticked, and any doubt makes an offer. From then on the box decides.
func Conversation(pr pull.Request, records Records, rules Rules, facts *Facts) Plan {
	l := newListPlanner(pr, records, rules, facts)
	l.rewordedBy = Words.likeness
	if pr.State == pull.Open {
		if pr.Draft || l.plan.Label == NoTail || !rules.ReadsBase(pr.Base) || pr.Extent == pull.TooLong {
			return l.finish()
		}
	} else if rules.MarkExcluded(&l.plan) {
		return l.excluded()
	}
	for _, checklist := range records.Checklists {
		l.plan.LastActive = latest(l.plan.LastActive, checklist.Written())
	}
	reading := rules.Read(pr)
	if pr.State == pull.Merged && !l.couldBeFresh(reading) {
		return l.finish()
	}
	l.match(slices.DeleteFunc(reading.Proposals, l.hasLapsed))
	l.noteProblems(reading.Problems)
	for _, g := range l.setAsideClosed() {
		if it, ok := l.conversationItem(g); ok {
			l.plan.Items = append(l.plan.Items, it)
		}
	}
	sortByLikelihood(l.plan.Items)
	l.limitOffers()
	l.planChecklist()
	return l.finish()
}

// hasLapsed reports whether an offer no longer stands, and nobody ticked it while it did.
func (l *listPlanner) hasLapsed(c read.Proposal) bool {
	if !c.Lapsed {
		return false
	}
	key := keyOf(l.qualified(c.Finding))
	return !slices.ContainsFunc(l.records.Rows, func(row Row) bool { return row.Key == key && (row.Ticked || row.Settled) })
}

// noteProblems warns of what trusted authors wrote and could not be read. What
// they are waiting for an issue from is said in the checklist too.
func (l *listPlanner) noteProblems(problems []read.Problem) {
	const most = 5
	c := &l.plan.Checklist
	for _, problem := range problems {
		if len(c.Notes) == most || !l.isCurrent(problem.Post) || l.isMoot(problem) || !l.facts.Trusted(problem.Post.Author) {
			continue
		}
		fault := Misread(postOf(problem.Post), problem.Fault)
		l.plan.Warn(fault)
		if !problem.Minor {
			c.Notes, l.plan.LastActive = append(c.Notes, fault), latest(l.plan.LastActive, problem.Post.Written())
		}
	}
}

func (l *listPlanner) conversationItem(g *group) (Item, bool) {
	o := l.settled(g)
	if !o.Ends() && g.reworded != nil && g.reworded.row != nil && g.reworded.row.Same == g.mentions[0].same {
		o = linked(g.reworded.issue, reason.IssueExisted) // only its line numbers, or a thread's first comment, have changed
	}
	if o.Ends() {
		m, row := l.settledRow(g)
		it := l.item(g, m, o)
		it.Row = row
		return it, true
	}
	m, row, ok := l.openRow(g)
	if !ok {
		return Item{}, false
	}
	it := l.item(g, m, l.byBox(g, m, row))
	it.Row = row
	it.Row.Former, it.Row.Fence = it.Former, row.Fence.of(it.Keys())
	return it, true
}

// byBox is the outcome of a finding that has no issue yet.
func (l *listPlanner) byBox(g *group, m mention, row Row) outcome.Outcome {
	if row.Fence.Refs != nil { // its issue may have turned up, and should be shown whatever the box says
		l.facts.listIssues(l.pr)
	}
	if row.Doubt.ofTrustedAuthor() {
		l.plan.LastActive = latest(l.plan.LastActive, m.proposal.Cue.Written())
	}
	switch {
	case !row.Ticked && row.Doubt == NoDoubt:
		return outcome.Of(outcome.Dropped, reason.Unticked)
	case !row.Ticked:
		return outcome.Of(outcome.Offered, row.Why())
	case l.pr.State == pull.Open:
		return outcome.Of(outcome.Planned, reason.AtMerge)
	}
	l.toFile(g, m.proposal.Cue.Written())
	return outcome.Outcome{}
}

// ofTrustedAuthor reports whether the doubt is about something that a trusted author asked for.
func (d Doubt) ofTrustedAuthor() bool { return d != NoDoubt && d != OnlyLikely && d != Untrusted }

// sortByLikelihood puts what was asked for first, and then the likeliest offers.
func sortByLikelihood(items []Item) {
	rank := func(it Item) (int, int) {
		switch {
		case it.Row.Doubt == NoDoubt:
			return 0, 0
		case it.Row.Doubt.ofTrustedAuthor():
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

func (l *listPlanner) planChecklist() {
	p, c := &l.plan, &l.plan.Checklist
	c.Comments, c.Removed = l.records.Checklists, append(l.ticksWithoutText(), l.removedRows()...)
	c.Writable = !l.pr.Locked && p.Label != NoTail && (l.pr.State == pull.Merged || !l.rules.NoPreview)
	c.Wanted = c.Notes != nil || slices.ContainsFunc(p.Items, l.postsChecklist)
	offered := slices.ContainsFunc(p.Items, func(it Item) bool { return it.Outcome.State == outcome.Offered })
	if offered && c.Comments == nil && !c.Wanted {
		p.Notes = append(p.Notes, Note{Reason: reason.NoChecklistYet})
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
	case it.Row.Doubt.ofTrustedAuthor():
		at = latest(at, it.Proposal.Cue.Written())
	}
	return l.facts.Now.Sub(at) <= OffersWithin
}
