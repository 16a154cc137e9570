package plan

import (
	"slices"
	"strings"
	"time"

	"tail-issues/internal/marker"
	"tail-issues/internal/outcome"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/reason"
)

// listPlanner is the work that Markdown and Conversation share: it groups
// proposals into findings, and learns which of those have been filed.
type listPlanner struct {
	plan    Plan
	pr      pull.Request
	records Records
	rules   Rules
	facts   *Facts
	// rewordedBy says what may be a rewording of a filed finding.
	rewordedBy measure

	groups    []*group
	recorded  map[marker.Hash]int // the issue of each key that a record settles
	ownIssues map[int]bool
}

func newListPlanner(pr pull.Request, records Records, rules Rules, facts *Facts) *listPlanner {
	l := &listPlanner{plan: New(pr), pr: pr, records: records, rules: rules, facts: facts, rewordedBy: Words.closeness}
	for _, u := range pr.Unlabeled {
		if strings.EqualFold(u.Label, Hold) {
			l.plan.LastActive = latest(l.plan.LastActive, u.At)
		}
	}
	return l
}

// couldBeFresh reports whether anything that was read, by any author, is in the window.
func (l *listPlanner) couldBeFresh(reading read.Reading) bool {
	return l.rules.inWindow(l.plan.LastActive) ||
		slices.ContainsFunc(reading.Proposals, func(c read.Proposal) bool { return l.rules.inWindow(c.Cue.Written()) }) ||
		slices.ContainsFunc(reading.Problems, func(p read.Problem) bool { return l.rules.inWindow(p.Post.Written()) })
}

// isCurrent reports whether a post is worth a note: old ones have had theirs.
func (l *listPlanner) isCurrent(post pull.Post) bool {
	return l.pr.State == pull.Open || l.rules.inWindow(latest(l.pr.MergedAt, post.Written()))
}

// isMoot reports whether each finding that a problem keeps from being read is on record, or is written elsewhere too.
func (l *listPlanner) isMoot(problem read.Problem) bool {
	unread := func(c read.Proposal) bool {
		m := l.mention(c)
		return !l.hasIssue(m.key) && !slices.ContainsFunc(l.groups, func(g *group) bool { return g.mentions[0].same == m.same })
	}
	return problem.Unread != nil && !slices.ContainsFunc(problem.Unread, unread)
}

// match finds out what is known of each finding. It asks for nothing that only filing needs.
func (l *listPlanner) match(proposals []read.Proposal) {
	l.readRecords()
	l.groups = l.group(proposals)
	// A locked pull request has no record but its issues, and they spare the questions about its authors.
	if l.pr.Locked && l.pr.State == pull.Merged && slices.ContainsFunc(l.groups, l.mayNeedIssue) {
		l.facts.listIssues(l.pr)
	}
	l.attachRows()
	l.attachRewordings()
}

func (l *listPlanner) mayNeedIssue(g *group) bool {
	return slices.ContainsFunc(g.mentions, mention.asks) && !l.settled(g).Ends()
}

func (l *listPlanner) readRecords() {
	l.recorded, l.ownIssues = map[marker.Hash]int{}, map[int]bool{}
	for _, row := range l.records.Rows {
		if row.Settled {
			l.recorded[row.Key] = row.Issue
		}
	}
	for _, receipt := range l.records.Receipts {
		if receipt.Counts {
			l.addReceipt(receipt)
		}
	}
	l.readOthersReceipts()
	for _, issue := range l.recorded {
		l.ownIssues[issue] = true
	}
	for _, issue := range l.facts.Issues.From(l.pr.Number) {
		if l.facts.Trust.Workers.Has(issue.Author) {
			l.ownIssues[issue.Number] = true
		}
	}
}

func (l *listPlanner) addReceipt(receipt Receipt) {
	for _, it := range receipt.Items {
		l.recorded[it.Dedupe] = int(it.Issue)
	}
}

func (l *listPlanner) readOthersReceipts() {
	var foreign []string
	isNew := func(it marker.FiledItem) bool { _, known := l.recorded[it.Dedupe]; return !known }
	for _, receipt := range l.records.Receipts {
		switch {
		case !slices.ContainsFunc(receipt.Items, isNew):
		case l.facts.Trusted(receipt.Author):
			l.addReceipt(receipt)
		default:
			foreign = append(foreign, receipt.Author)
		}
	}
	foreign = slices.Compact(slices.Sorted(slices.Values(append(foreign, l.records.ForeignChecklists...))))
	if foreign != nil {
		l.plan.Notes = append(l.plan.Notes, Note{Reason: reason.ForeignMarkers{Authors: foreign}, Warning: slices.ContainsFunc(l.records.ForeignChecklists, pull.IsBot)})
	}
}

// settled returns the outcome of a finding that has an issue, or a record that it needs none.
func (l *listPlanner) settled(g *group) outcome.Outcome {
	for _, key := range g.recordedKeys() {
		if issue, ok := l.recorded[key]; ok {
			return outcome.OnRecord(issue)
		}
	}
	issue := l.facts.IssueFor(g.keys()...)
	if issue == nil {
		return outcome.Outcome{}
	}
	o := linked(issue.Number, reason.IssueExisted)
	o.Own = true
	return o
}

// closed reports whether a trusted author has ticked a mention, or struck it out.
func (l *listPlanner) closed(g *group) bool {
	_, ticked := g.first(func(m mention) bool { return !m.open() && l.facts.Trusted(m.proposal.Post.Author) })
	return ticked
}

// setAsideClosed returns the findings that some text still has open, and those that the checklist
// shows as filed, so that ticking one off in its list changes nothing. It sets the others' keys aside.
func (l *listPlanner) setAsideClosed() (open []*group) {
	for _, g := range l.groups {
		shownAsFiled := g.ownRow && g.row.Settled
		if shownAsFiled || slices.ContainsFunc(g.mentions, mention.open) && (l.settled(g).Ends() || !l.closed(g)) {
			open = append(open, g)
		} else {
			l.plan.Closed = append(l.plan.Closed, g.keys()...)
		}
	}
	return open
}

func (l *listPlanner) item(g *group, m mention, o outcome.Outcome) Item {
	it := NewItem(m.proposal, m.proposal.Post.Written(), m.proposal.Finding.ItemHash())
	it.Copies = slices.DeleteFunc(g.keys(), func(key marker.Hash) bool { return key == m.key })
	it.Former = slices.DeleteFunc(slices.Clone(g.former), l.hasIssue)
	it.Outcome, it.Answers = o, l.records.Answers[m.key]
	if o.Unrecorded() { // or filing it would take the pull request out of the window in the middle of a run
		l.plan.LastActive = latest(l.plan.LastActive, m.proposal.Cue.Written())
	}
	return it
}

func (l *listPlanner) hasIssue(key marker.Hash) bool {
	_, recorded := l.recorded[key]
	return recorded || l.facts.IssueFor(key) != nil
}

// toFile notes that a finding keeps the pull request in the window, and asks for
// all that could show that it has been filed already.
func (l *listPlanner) toFile(g *group, asked time.Time) {
	l.plan.LastActive = latest(l.plan.LastActive, asked)
	if l.plan.Label != "" || !l.rules.inWindow(l.plan.LastActive) {
		return
	}
	l.facts.listIssues(l.pr)
	// Whoever ticks a line that names its earlier wording's issue asks for another.
	askedAgain := g.row != nil && g.row.Doubt == Reworded && g.row.Ticked
	for _, m := range g.mentions {
		if !askedAgain && l.editedSinceMerge(m.proposal) {
			l.facts.History(m.proposal.Post)
		}
	}
	for _, filed := range l.filedFindings() {
		if filed.wordings == nil { // the list is late to show its issue
			l.facts.need(Need{Issue: filed.issue})
		}
	}
}

// finish says whether anything is left to do.
func (l *listPlanner) finish() Plan {
	p := l.plan
	if p.Label == NoTail {
		p.Notes = nil
	}
	left := slices.ContainsFunc(p.Items, func(it Item) bool {
		return !it.Outcome.Finished() && (!p.Pull.Locked || !it.Outcome.Settles())
	})
	p.Done = p.Pull.State == pull.Open || !left && p.Damage == nil
	if p.Pull.State == pull.Merged && !l.rules.inWindow(p.LastActive) {
		p.Done, p.Items, p.Checklist = true, nil, Checklist{}
		p.Notes = slices.DeleteFunc(p.Notes, func(n Note) bool { return !n.Warning })
		p.LateNotes = len(p.Notes) > 0
	}
	return p
}

// excluded is the plan of a pull request that is not read. A list that was
// merged into another branch draws a warning.
func (l *listPlanner) excluded() Plan {
	p := &l.plan
	_, other := p.Skip.(reason.OtherBase)
	if !other || !p.Done || p.Label == NoTail || !l.rules.inWindow(p.LastActive) {
		return *p
	}
	l.readRecords()
	for _, g := range l.group(l.rules.Read(l.pr).Proposals) {
		if l.settled(g).Ends() {
			continue
		}
		if _, asked := g.first(l.asksWithTrust); asked {
			p.Warn(p.Skip)
			break
		}
	}
	return *p
}

func (l *listPlanner) asksWithTrust(m mention) bool {
	return m.asks() && l.facts.Trusted(m.proposal.Cue.Author)
}
