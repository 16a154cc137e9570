package plan

import (
	"slices"
	"strings"
	"time"

	"tail-issues/internal/fact"
	"tail-issues/internal/marker"
	"tail-issues/internal/match"
	"tail-issues/internal/outcome"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/reason"
	"tail-issues/internal/record"
)

// Preset is what a source that plans lists does with a doubt.
type Preset int

// The presets.
const (
	// Markdown files what trusted authors listed, after the merge. It offers nothing: what it does not file, it warns of.
	Markdown Preset = iota
	// Conversation gives each finding a line. What a trusted author asked for
	// starts ticked, and any doubt makes an offer. From then on the box decides.
	Conversation
)

// listPlanner is one List under way.
type listPlanner struct {
	plan    Plan
	preset  Preset
	pr      pull.Request
	records record.Records
	rules   Rules
	facts   *fact.Facts

	matcher  match.Matcher
	findings []*match.Finding
	rows     map[*match.Record]*record.Row
	recorded map[marker.Hash]int // the issue of each key that a row or a receipt settles
}

// List plans what a reader proposes of a pull request, given what is on record.
func List(preset Preset, pr pull.Request, records record.Records, rules Rules, facts *fact.Facts) Plan {
	l := &listPlanner{plan: New(pr), preset: preset, pr: pr, records: records, rules: rules, facts: facts}
	l.noteActivity()
	switch {
	case preset == Conversation && pr.State == pull.Open:
		if pr.Draft || l.plan.Label == NoTail || !rules.ReadsBase(pr.Base) || pr.Extent == pull.TooLong {
			return l.finish()
		}
	case rules.MarkExcluded(&l.plan):
		return l.excluded()
	}
	reading := facts.Reading(pr, rules.Read)
	if pr.State == pull.Merged && !l.couldBeFresh(reading) {
		return l.finish()
	}
	l.match(reading.Proposals)
	l.noteProblems(reading.Problems)
	for _, f := range l.setAsideClosed() {
		l.decide(f)
	}
	if preset == Conversation {
		l.planChecklist()
	} else if fault := rules.TooLong(l.plan); fault != nil && l.plan.Damage == nil {
		l.plan.Damage = reason.DamagedList{Fault: fault}
	}
	return l.finish()
}

// noteActivity keeps a pull request in the window after a hold is lifted or a box is clicked.
func (l *listPlanner) noteActivity() {
	for _, u := range l.pr.Unlabeled {
		if strings.EqualFold(u.Label, Hold) {
			l.activeAt(u.At)
		}
	}
	for _, checklist := range l.records.Checklists {
		if l.preset == Conversation {
			l.activeAt(checklist.Written())
		}
	}
}

func (l *listPlanner) activeAt(at time.Time) { l.plan.LastActive = latest(l.plan.LastActive, at) }

// couldBeFresh reports whether anything that was read, by any author, is in the window.
func (l *listPlanner) couldBeFresh(reading read.Reading) bool {
	return l.rules.inWindow(l.plan.LastActive) ||
		slices.ContainsFunc(reading.Proposals, func(p read.Proposal) bool { return l.rules.inWindow(p.Cue.Written()) }) ||
		slices.ContainsFunc(reading.Problems, func(p read.Problem) bool { return l.rules.inWindow(p.Post.Written()) })
}

// setAsideClosed returns the findings that some text still has open, and those that the checklist
// shows as filed, so that ticking one off in its list changes nothing. It sets the others' keys aside.
func (l *listPlanner) setAsideClosed() (open []*match.Finding) {
	for _, f := range l.findings {
		row := l.rows[f.Record]
		if row != nil && row.Settled || f.FirstOpen().Open() && (l.settled(f).Ends() || !l.closed(f)) {
			open = append(open, f)
		} else {
			l.plan.Closed = append(l.plan.Closed, f.Keys()...)
		}
	}
	return open
}

// closed reports whether a trusted author has ticked a mention, or struck it out.
func (l *listPlanner) closed(f *match.Finding) bool {
	_, ticked := f.First(func(m match.Mention) bool { return !m.Open() && l.facts.Trusted(m.Proposal.Post.Author) })
	return ticked
}

func (l *listPlanner) asksWithTrust(m match.Mention) bool {
	return m.Asks() && l.facts.Trusted(m.Proposal.Cue.Author)
}

// decide adds a finding's item. Who wrote one that is settled decides nothing.
func (l *listPlanner) decide(f *match.Finding) {
	if o := l.settled(f); o.Ends() {
		m, row := l.settledRow(f)
		l.add(f, m, row, o)
	} else if l.preset == Markdown {
		l.decideAtOnce(f)
	} else if m, row, ok := l.openRow(f); ok {
		l.add(f, m, row, l.byBox(f, m, row))
	}
}

// decideAtOnce is for a finding that gets no box to decide it.
func (l *listPlanner) decideAtOnce(f *match.Finding) {
	m, trusted := f.First(l.asksWithTrust)
	var o outcome.Outcome
	switch {
	case !trusted:
		l.warnOfUntrusted(f.FirstOpen().Proposal.Post)
		return
	case l.unticked(f):
		o = outcome.Of(outcome.Dropped, reason.Unticked)
	case f.Near != nil && f.Near.Issue != 0:
		why := reason.Reworded{Issue: f.Near.Issue}
		o = outcome.Outcome{State: outcome.Linked, Issue: why.Issue, Reason: why, Warnings: []reason.Reason{why}}
	default:
		l.toFile(f, m)
	}
	row := record.Row{Key: lastingKey(f, m)}
	if old := l.rows[f.Record]; old != nil {
		row.Fence = old.Fence
	}
	l.add(f, m, row, o)
}

// unticked reports whether a person has refused a finding, or a sub-item of it, in a checklist.
func (l *listPlanner) unticked(f *match.Finding) bool {
	keys := f.Keys()
	return slices.ContainsFunc(l.records.Rows, func(row record.Row) bool { return row.Refused() && slices.Contains(keys, row.Key) })
}

// byBox is the outcome of a finding that has a line and no issue yet.
func (l *listPlanner) byBox(f *match.Finding, m match.Mention, row record.Row) outcome.Outcome {
	if row.Fence.Refs != nil { // its issue may have turned up, and should be shown whatever the box says
		l.facts.ListIssues(l.pr)
	}
	if row.Doubt.OfTrustedAuthor() {
		l.activeAt(m.Proposal.Cue.Written())
	}
	switch {
	case !row.Ticked && row.Doubt == record.NoDoubt:
		return outcome.Of(outcome.Dropped, reason.Unticked)
	case !row.Ticked:
		return outcome.Of(outcome.Offered, row.Why())
	case l.pr.State == pull.Open:
		return outcome.Of(outcome.Planned, reason.AtMerge)
	}
	l.toFile(f, m)
	return outcome.Outcome{}
}

func (l *listPlanner) add(f *match.Finding, m match.Mention, row record.Row, o outcome.Outcome) {
	p := m.Proposal
	if l.preset == Conversation && row.Title != "" && row.Title != titleOf(m) {
		p.Title = row.Title // a person decided on these words
	}
	it := NewItem(p, p.Post.Written(), p.Finding.ItemHash())
	it.Key.Dedupe, it.Outcome, it.Answers = row.Key, o, l.records.Answers[row.Key]
	it.Copies = slices.DeleteFunc(f.Keys(), func(key marker.Hash) bool { return key == row.Key })
	if !o.Settles() {
		it.Wordings = l.wordings(f, m)
		row.Former = slices.DeleteFunc(slices.Clone(it.Wordings), func(key marker.Hash) bool { return key == row.Key })
		row.Fence = row.Fence.Of(it.Keys())
	}
	if o.Unrecorded() { // or filing it would take the pull request out of the window in the middle of a run
		l.activeAt(p.Cue.Written())
	}
	it.Row = row
	l.plan.Items = append(l.plan.Items, it)
}

// wordings returns the keys under which a run that has no record of a finding may be filing it, the oldest first.
func (l *listPlanner) wordings(f *match.Finding, m match.Mention) []marker.Hash {
	keys := slices.DeleteFunc(slices.Clone(f.Former), func(key marker.Hash) bool { return key == m.Key || l.hasIssue(key) })
	if m.Asks() && l.pr.State == pull.Merged {
		keys = append(keys, m.Key)
	}
	return keys
}

// toFile notes that a finding keeps the pull request in the window, and asks for
// all that could show that it has been filed already.
func (l *listPlanner) toFile(f *match.Finding, m match.Mention) {
	l.activeAt(m.Proposal.Cue.Written())
	if l.plan.Label != "" || !l.rules.inWindow(l.plan.LastActive) {
		return
	}
	l.facts.ListIssues(l.pr)
	// Whoever ticks a line that names its earlier wording's issue asks for another.
	row := l.rows[f.Record]
	askedAgain := row != nil && row.Doubt == record.Reworded && row.Ticked
	for _, m := range f.Mentions {
		if !askedAgain && l.editedSinceMerge(m.Proposal) {
			l.facts.History(m.Proposal.Post)
		}
	}
	l.needWordsOfIssues()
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
	unfiled := func(f *match.Finding) bool {
		return !l.settled(f).Ends() && slices.ContainsFunc(f.Mentions, l.asksWithTrust)
	}
	if slices.ContainsFunc(l.matcher.Group(l.facts.Reading(l.pr, l.rules.Read).Proposals), unfiled) {
		p.Warn(p.Skip)
	}
	return *p
}
