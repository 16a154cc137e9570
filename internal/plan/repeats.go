package plan

import (
	"cmp"

	"tail-issues/internal/match"
	"tail-issues/internal/read"
	"tail-issues/internal/record"
)

// repeated returns the address of a finding that this one probably says again. That one
// shares its words, or is in another post and was asked for earlier, or is ticked or
// filed already: a description is the oldest post, and may get its list last.
func (l *listPlanner) repeated(f *match.Finding, m match.Mention) string {
	if f.Near != nil {
		post, _, _ := l.pr.Post(f.Near.Anchor.Post)
		return cmp.Or(post.URL, m.Proposal.Post.URL)
	}
	earlier := true
	for _, other := range l.findings {
		earlier = earlier && other != f
		// Two findings that stand side by side in one post are meant as two.
		_, beside := other.First(func(o match.Mention) bool { return o.Proposal.Cue.ID == m.Proposal.Cue.ID })
		if beside || l.isRepeat(other) && f.Record != nil && !l.isRepeat(f) {
			continue
		}
		row := l.rows[other.Record]
		taken := row != nil && row.Ticked || l.settled(other).Ends()
		original, found := other.First(func(o match.Mention) bool { return (taken || earlier && o.Asks()) && l.saysAgain(m, o, taken) })
		if found {
			return original.Proposal.Post.URL
		}
	}
	return ""
}

func (l *listPlanner) isRepeat(f *match.Finding) bool {
	row := l.rows[f.Record]
	return row != nil && row.Doubt == record.Repeated
}

// saysAgain compares a mention with another finding's. Taken says that the other is ticked or filed.
func (l *listPlanner) saysAgain(m, o match.Mention, taken bool) bool {
	now, before := m.Proposal, o.Proposal
	nearly := m.Words.Closeness(o.Words) > 0
	switch {
	case now.WholeThread && before.WholeThread: // each is about its own lines
		return false
	case nearly && now.Cue.Author == before.Cue.Author:
		return true
	case taken && (nearly || o.Words.Covers(m.Words)) && !l.asksWithTrust(o): // an offer has other words around the work
		return true
	}
	// Equal words are one finding in two lists, and not in these forms. A command's
	// title is all that its giver says the work is; the rest may be small talk.
	otherForm := now.Kind == read.Commanded || now.WholeThread || before.WholeThread
	return otherForm && (m.Words.HasTitleOf(o.Words) || m.Words.Equals(o.Words)) && (taken || l.asksWithTrust(o))
}
