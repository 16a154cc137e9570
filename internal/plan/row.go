package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// text is a digest of the words that a person ticks.
func (m mention) text() string { return digest(m.proposal.Title, m.proposal.Text) }

// basis is a digest of all that a row is decided from, but for trust. While it
// stays the same the row does, so an idle run asks about nobody's write access.
func (g *group) basis() string {
	var parts []string
	for _, m := range g.mentions {
		c := m.proposal
		parts = append(parts, m.text(), fmt.Sprint(c.Kind, c.Cue.ID, c.Finding.Closed, c.Refers))
	}
	return digest(parts...)
}

// shown returns the open mention that has a row's words.
func (g *group) shown(row *Row) (mention, bool) {
	return g.first(func(m mention) bool { return row != nil && m.open() && m.text() == row.Text })
}

// settledRow is the row of a finding that needs no box. The ledger adds its issue.
func (l *listPlanner) settledRow(g *group) (mention, Row) {
	m, ok := g.shown(g.row)
	if !ok {
		m, ok = g.first(func(m mention) bool { return m.open() && (m.proposal.Kind != read.Commanded || l.asksWithTrust(m)) })
	}
	if !ok {
		m = g.firstOpen()
		m.proposal.Text = strings.ReplaceAll(m.proposal.Text, "~~", "") // striking it out changes no title
	}
	if g.ownRow && g.row.Settled {
		return m, *g.row
	}
	row := Row{Key: m.key, Text: m.text(), Same: m.same, Words: m.words}
	if g.row != nil {
		row.Doubt = g.row.Doubt
	}
	row.Repository, row.Settled = l.filedIn(g)
	return m, row
}

// filedIn returns the repository of an issue that is on record, which may be from
// before target-repository was changed. It is empty for the pull request's own.
func (l *listPlanner) filedIn(g *group) (repository string, known bool) {
	if g.reworded != nil && g.reworded.row != nil {
		return g.reworded.row.Repository, true
	}
	keys := g.recordedKeys()
	i := slices.IndexFunc(l.records.Rows, func(row Row) bool { return row.Settled && slices.Contains(keys, row.Key) })
	if i >= 0 {
		return l.records.Rows[i].Repository, true
	}
	_, atHome := g.first(func(m mention) bool { _, recorded := l.recorded[m.homeKey]; return recorded })
	return "", atHome
}

// openRow returns the row of a finding that has no issue, and the mention that it
// shows. There is none for a finding that only a stranger's command made.
func (l *listPlanner) openRow(g *group) (mention, Row, bool) {
	basis := g.basis()
	newlyReworded := g.reworded != nil && (g.row == nil || g.row.Near != g.reworded.issue)
	m, ok := g.shown(g.row)
	newlyTrusted := ok && g.row.Doubt == Untrusted && l.facts.Trust.Authors.Has(m.proposal.Cue.Author)
	if ok && g.row.Basis == basis && g.row.Key == m.key && !newlyReworded && !newlyTrusted {
		return m, *g.row, true
	}
	m, row, ok := l.startingRow(g)
	if !ok {
		return m, row, false
	}
	row.Key, row.Text, row.Same, row.Words, row.Basis = m.key, m.text(), m.same, m.words, basis
	row.ID, row.Ticked = digest(string(row.Key), row.Text, string(row.Doubt), strconv.Itoa(row.Near))[:8], row.Doubt == NoDoubt
	if old := g.row; old != nil {
		row.Fence = old.Fence
		if !newlyReworded && (old.Chosen || old.Doubt == row.Doubt) && l.keepsBox(*old, m) {
			row.ID, row.Ticked, row.Chosen = old.ID, old.Ticked, old.Chosen
		}
	}
	return m, row, true
}

// keepsBox reports whether a click on a row holds for a mention's present words.
// A bot's own thread changes only in its trimmings.
func (l *listPlanner) keepsBox(old Row, m mention) bool {
	author := m.proposal.Post.Author
	return old.Text == m.text() || m.proposal.WholeThread && pull.IsBot(author) || l.facts.Trusted(author) || l.accepted(m)
}

// accepted reports whether a trusted author's command covers a thread's present words.
func (l *listPlanner) accepted(m mention) bool {
	return m.proposal.Kind == read.Commanded && l.asksWithTrust(m) && !l.editedAfterCue(m.proposal)
}

// startingRow picks the mention to show, and says what doubt there is about it.
func (l *listPlanner) startingRow(g *group) (m mention, row Row, ok bool) {
	m, row.Doubt, ok = l.pick(g)
	switch {
	case g.reworded != nil:
		row.Doubt, row.Near = Reworded, g.reworded.issue
	case g.row != nil && g.row.Doubt == Reworded:
		row.Doubt, row.Near = Reworded, g.row.Near
	case row.Doubt != NoDoubt:
	case m.proposal.Refers:
		row.Doubt = Refers
	default:
		row.Repeats = l.repeated(g, m)
		if row.Repeats != "" {
			row.Doubt = Repeated
		}
	}
	return m, row, ok
}

func (l *listPlanner) pick(g *group) (mention, Doubt, bool) {
	if m, ok := g.first(func(m mention) bool { return l.asksWithTrust(m) && !l.editedAfterCue(m.proposal) }); ok {
		return m, NoDoubt, true
	}
	if m, ok := g.first(l.asksWithTrust); ok {
		return m, Edited, true
	}
	offers := slices.DeleteFunc(slices.Clone(g.mentions), func(m mention) bool { return !m.open() || m.proposal.Kind == read.Commanded })
	if len(offers) == 0 {
		return mention{}, Untrusted, false
	}
	m, shown := (&group{mentions: offers}).shown(g.row)
	if !shown {
		m = slices.MaxFunc(offers, func(a, b mention) int { return cmp.Compare(a.proposal.Likelihood, b.proposal.Likelihood) })
	}
	if m.asks() {
		return m, Untrusted, true
	}
	return m, OnlyLikely, true
}

// editedAfterCue reports whether an untrusted person has changed a thread's first
// comment since a reply asked for it.
func (l *listPlanner) editedAfterCue(c read.Proposal) bool {
	editor := cmp.Or(c.Post.Editor, c.Post.Author)
	changed := c.Post.ID != c.Cue.ID && !c.Post.Edited.Before(c.Cue.Written())
	return changed && !pull.IsBot(editor) && !l.facts.Trusted(editor)
}
