package plan

import "tail-issues/internal/read"

// repeated returns the address of a finding in another post that this one probably says again.
// That one was asked for earlier, or is ticked or filed already: a description is
// the oldest post, and may get its list last.
func (l *listPlanner) repeated(g *group, m mention) string {
	earlier := true
	for _, other := range l.groups {
		earlier = earlier && other != g
		// Two findings that stand side by side in one post are meant as two.
		_, beside := other.first(func(o mention) bool { return o.proposal.Cue.ID == m.proposal.Cue.ID })
		if beside || other.isRepeat() && g.row != nil && !g.isRepeat() {
			continue
		}
		taken := other.row != nil && other.row.Ticked || l.settled(other).Ends()
		original, found := other.first(func(o mention) bool { return (taken || earlier && o.asks()) && l.saysAgain(m, o, taken) })
		if found {
			return original.proposal.Post.URL
		}
	}
	return ""
}

func (g *group) isRepeat() bool { return g.row != nil && g.row.Doubt == Repeated }

// saysAgain compares a mention with another finding's. Taken says that the other is ticked or filed.
func (l *listPlanner) saysAgain(m, o mention, taken bool) bool {
	now, before := m.proposal, o.proposal
	nearly := m.words.closeness(o.words) > 0
	switch {
	case now.WholeThread && before.WholeThread: // each is about its own lines
		return false
	case nearly && now.Cue.Author == before.Cue.Author:
		return true
	case taken && (nearly || o.words.include(m.words.Title) || o.words.include(m.words.all())) && !l.asksWithTrust(o): // an offer has other words around the work
		return true
	}
	// Equal words are one finding in two lists, and not in these forms. A command's
	// title is all that its giver says the work is; the rest may be small talk.
	otherForm := now.Kind == read.Commanded || now.WholeThread || before.WholeThread
	return otherForm && (m.words.hasTitleOf(o.words) || m.words.equals(o.words)) && (taken || l.asksWithTrust(o))
}
