package plan

import (
	"cmp"
	"slices"
	"strconv"

	"tail-issues/internal/marker"
	"tail-issues/internal/match"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/record"
	"tail-issues/internal/title"
)

func titleOf(m match.Mention) string { return title.Of(m.Proposal, nil) }

// textOf is a digest of the words that a person ticks.
func textOf(m match.Mention) string { return match.Digest(m.Proposal.Title, m.Proposal.Text) }

// lastingKey is the key of a finding's record, or of the mention that its record will be made from.
// Only a change of target-repository replaces it, since a tracker needs the repository's name in it.
func lastingKey(f *match.Finding, m match.Mention) marker.Hash {
	if f.Record == nil || f.Record.Key == m.HomeKey && f.Record.Status != match.Filed {
		return m.Key
	}
	return f.Record.Key
}

// newRow makes a record of a mention.
func newRow(f *match.Finding, m match.Mention) record.Row {
	return record.Row{Key: lastingKey(f, m), Title: titleOf(m), Anchor: match.AnchorOf(m.Proposal), Text: textOf(m), Same: m.Same, Words: m.Words}
}

// postsOf returns the posts that a finding's row is decided from.
func postsOf(f *match.Finding) (posts []pull.Post) {
	for _, m := range f.Mentions {
		posts = append(posts, m.Proposal.Post, m.Proposal.Cue)
		if thread := m.Proposal.Thread; thread != nil {
			posts = append(posts, thread.Posts...)
		}
	}
	slices.SortFunc(posts, func(a, b pull.Post) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(posts, func(a, b pull.Post) bool { return a.ID == b.ID })
}

// basis is a digest of those posts and of the team's choices. While it stays the same the row
// does, so a better reader changes no box, and an idle run asks about nobody's write access.
func (l *listPlanner) basis(f *match.Finding) string {
	parts := []string{l.rules.Choices}
	for _, post := range postsOf(f) {
		parts = append(parts, strconv.FormatInt(post.ID, 10), match.Said(post))
	}
	return match.Digest(parts...)[:8]
}

// holds reports whether nothing that a row was decided from has changed.
func (l *listPlanner) holds(row record.Row, f *match.Finding) bool {
	if row.AsOf.IsZero() {
		return row.Basis == l.basis(f)
	}
	return !slices.ContainsFunc(postsOf(f), func(post pull.Post) bool { return !post.Written().Before(row.AsOf) })
}

// shown returns the open mention that a row was made from, however it is cut now.
func shown(mentions []match.Mention, row *record.Row) (match.Mention, bool) {
	if row == nil {
		return match.Mention{}, false
	}
	i := slices.IndexFunc(mentions, func(m match.Mention) bool { return m.Open() && textOf(m) == row.Text })
	if i < 0 {
		i = slices.IndexFunc(mentions, func(m match.Mention) bool { return m.Open() && m.Proposal.Post.ID == row.Anchor.Post })
	}
	if i < 0 {
		return match.Mention{}, false
	}
	return mentions[i], true
}

// settledRow is the row of a finding that needs no box. The ledger adds its issue.
func (l *listPlanner) settledRow(f *match.Finding) (match.Mention, record.Row) {
	old := l.rows[f.Record]
	m, kept := shown(f.Mentions, old)
	found := kept
	if !found {
		m, found = f.First(func(m match.Mention) bool {
			return m.Open() && (m.Proposal.Kind != read.Commanded || l.asksWithTrust(m))
		})
	}
	if !found {
		m = f.FirstOpen()
	}
	switch {
	case l.preset == Markdown:
		return m, record.Row{Key: lastingKey(f, m)}
	case old != nil && old.Settled:
		return m, l.asFiled(anchored(*old, m), f, m)
	}
	row := newRow(f, m)
	if old != nil {
		row = after(row, *old, f, m)
		row.Doubt = old.Doubt
	}
	row.Repository, row.Settled = l.filedIn(f)
	return m, l.asFiled(row, f, m)
}

// asFiled keeps the items that were added to a filed finding out of its row. With
// no anchor, only the edit history says for sure which items the issue has.
func (l *listPlanner) asFiled(row record.Row, f *match.Finding, m match.Mention) record.Row {
	if !f.Grown {
		return row
	}
	r := f.Record
	if r.Anchor.Pieces == nil && l.editedSinceMerge(m.Proposal) {
		l.facts.History(m.Proposal.Post)
	}
	row.Anchor, row.Same = r.Anchor, r.Same
	if r.Wordings != nil {
		row.Words = r.Wordings[0]
	}
	return row
}

// filedIn returns the repository of an issue that is on record, which may be from
// before target-repository was changed. It is empty for the pull request's own.
func (l *listPlanner) filedIn(f *match.Finding) (repository string, known bool) {
	keys := f.RecordedKeys()
	i := slices.IndexFunc(l.records.Rows, func(row record.Row) bool { return row.Settled && slices.Contains(keys, row.Key) })
	if i >= 0 {
		return l.records.Rows[i].Repository, true
	}
	_, atHome := f.First(func(m match.Mention) bool { _, recorded := l.recorded[m.HomeKey]; return recorded })
	return "", atHome
}

// anchored gives a row of version 1 the anchor of the mention that it was made from.
func anchored(r record.Row, m match.Mention) record.Row {
	if r.Anchor.Pieces == nil && r.Anchor.Post == m.Proposal.Post.ID && r.Anchor.Said == match.Said(m.Proposal.Post) {
		r.Anchor = match.AnchorOf(m.Proposal)
	}
	return r
}

// hasWordsOf reports whether a mention says what it did when a row was made, however it is cut now.
func hasWordsOf(r record.Row, m match.Mention) bool {
	return r.Text == textOf(m) || r.Anchor.Post == m.Proposal.Post.ID && r.Anchor.Said == match.Said(m.Proposal.Post)
}

// after keeps of an earlier row its fence, and its title unless people have changed the words.
func after(r, old record.Row, f *match.Finding, m match.Mention) record.Row {
	r.Fence = old.Fence
	if old.Text == r.Text || f.Recalled || hasWordsOf(old, m) && !m.Proposal.WholeThread {
		r.Title = cmp.Or(old.Title, r.Title)
	}
	return r
}

// openRow returns the row of a finding that has no issue, and the mention that it
// shows. There is none for a finding that only a stranger's command made.
func (l *listPlanner) openRow(f *match.Finding) (match.Mention, record.Row, bool) {
	old := l.rows[f.Record]
	newlyReworded := f.Near != nil && f.Near.Issue != 0 && (old == nil || old.Near != f.Near.Issue)
	if m, ok := shown(f.Mentions, old); ok && l.holds(*old, f) && !newlyReworded && !l.isNewlyNamed(*old, m) {
		row := anchored(*old, m)
		row.Key, row.Basis, row.Title = lastingKey(f, m), l.basis(f), cmp.Or(old.Title, titleOf(m))
		return m, row, true
	}
	m, doubt, ok := l.pick(f)
	if !ok {
		return m, record.Row{}, false
	}
	row := newRow(f, m)
	row.Basis, row.Doubt = l.basis(f), doubt
	l.doubt(&row, f, m)
	row.ID, row.Ticked = match.Digest(string(row.Key), row.Text, strconv.Itoa(row.Near))[:8], row.Doubt == record.NoDoubt
	if old == nil {
		return m, row, true
	}
	row = after(row, *old, f, m)
	if old.Refused() || !newlyReworded && l.keepsBox(*old, m) {
		row.ID, row.Chosen = old.ID, old.Chosen
	}
	if row.Chosen {
		row.Ticked = old.Ticked
	}
	return m, row, true
}

// isNewlyNamed reports whether trusted-authors has come to name the author of an offer.
func (l *listPlanner) isNewlyNamed(row record.Row, m match.Mention) bool {
	return row.Doubt == record.Untrusted && l.facts.Trust.Authors.Has(m.Proposal.Cue.Author)
}

// keepsBox reports whether a click on a row holds for a mention's present words.
// A bot's own thread changes only in its trimmings.
func (l *listPlanner) keepsBox(old record.Row, m match.Mention) bool {
	author := m.Proposal.Post.Author
	return hasWordsOf(old, m) || m.Proposal.WholeThread && pull.IsBot(author) || l.facts.Trusted(author) || l.accepted(m)
}

// accepted reports whether a trusted author's command covers a thread's present words.
func (l *listPlanner) accepted(m match.Mention) bool {
	return m.Proposal.Kind == read.Commanded && l.asksWithTrust(m) && !l.editedAfterCue(m.Proposal)
}

// doubt adds to a row what other findings and issues say against filing it with no tick.
func (l *listPlanner) doubt(row *record.Row, f *match.Finding, m match.Mention) {
	switch old := l.rows[f.Record]; {
	case f.Near != nil && f.Near.Issue != 0:
		row.Doubt, row.Near = record.Reworded, f.Near.Issue
	case old != nil && old.Doubt == record.Reworded:
		row.Doubt, row.Near = record.Reworded, old.Near
	case row.Doubt != record.NoDoubt:
	case m.Proposal.Refers:
		row.Doubt = record.Refers
	default:
		row.Repeats = l.repeated(f, m)
		if row.Repeats != "" {
			row.Doubt = record.Repeated
		}
	}
}

// pick chooses the mention to show, and says what doubt there is about who made it and how.
func (l *listPlanner) pick(f *match.Finding) (match.Mention, record.Doubt, bool) {
	if m, ok := f.First(func(m match.Mention) bool { return l.asksWithTrust(m) && !l.editedAfterCue(m.Proposal) }); ok {
		return m, record.NoDoubt, true
	}
	if m, ok := f.First(l.asksWithTrust); ok {
		return m, record.Edited, true
	}
	offers := slices.DeleteFunc(slices.Clone(f.Mentions), func(m match.Mention) bool { return !m.Open() || m.Proposal.Kind == read.Commanded })
	if len(offers) == 0 {
		return match.Mention{}, record.Untrusted, false
	}
	m, ok := shown(offers, l.rows[f.Record])
	if !ok {
		m = slices.MaxFunc(offers, func(a, b match.Mention) int { return cmp.Compare(a.Proposal.Likelihood, b.Proposal.Likelihood) })
	}
	if m.Asks() {
		return m, record.Untrusted, true
	}
	return m, record.OnlyLikely, true
}

// editedAfterCue reports whether an untrusted person has changed a thread's first
// comment since a reply asked for it.
func (l *listPlanner) editedAfterCue(p read.Proposal) bool {
	editor := cmp.Or(p.Post.Editor, p.Post.Author)
	changed := p.Post.ID != p.Cue.ID && !p.Post.Edited.Before(p.Cue.Written())
	return changed && !pull.IsBot(editor) && !l.facts.Trusted(editor)
}
