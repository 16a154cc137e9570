package plan

import (
	"maps"
	"slices"

	"tail-issues/internal/marker"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// A finding's key is a hash of its words, so a rewording has a new one. These
// steps tie a finding to what it used to be, so that it gets no second issue.

// filedFinding is a finding with an issue, and all that is known of its words.
type filedFinding struct {
	issue    int
	keys     []marker.Hash
	wordings []Words
	row      *Row
	// kept are the findings that still have its key. Anyone can repeat a text, so only a trusted author's counts.
	kept []*group
}

// attachRows gives each finding its row of the checklist, or else the closest row that no text has any longer.
func (l *listPlanner) attachRows() {
	left := map[marker.Hash]*Row{}
	for i, row := range l.records.Rows {
		left[row.Key] = &l.records.Rows[i]
	}
	var rowless []*group
	for _, g := range l.groups {
		for _, m := range g.mentions {
			row := left[m.key]
			if row != nil && g.row == nil {
				g.row, g.ownRow = row, true
				g.addFormer(row.Former...)
			}
			delete(left, m.key)
		}
		if g.row == nil && !l.settled(g).Ends() {
			rowless = append(rowless, g)
		}
	}
	var replaced []*Row
	for _, row := range l.records.Rows {
		if left[row.Key] != nil && !row.Settled {
			replaced = append(replaced, left[row.Key])
		}
	}
	pairClosest(replaced, rowless, replaces, l.inheritRow)
}

func replaces(row *Row, g *group) float64 {
	switch {
	case g.mentions[0].proposal.WholeThread: // it is known by its id, and no click on other words holds for it
		return 0
	case row.refused():
		return max(g.measured(Words.trace, row.Words), g.splitFrom(row.Words))
	case row.Fence.Refs != nil: // it may have an issue
		return g.measured(Words.likeness, row.Words)
	}
	return g.measured(Words.closeness, row.Words)
}

func (l *listPlanner) inheritRow(row *Row, g *group) {
	g.row = row
	// Nothing is filed before the merge, so only a later wording can have a ref.
	if slices.ContainsFunc(g.mentions, func(m mention) bool { return l.sinceMerge(m.proposal.Post) }) || row.Fence.Refs != nil {
		g.addFormer(row.Key)
	}
	g.addFormer(row.Former...)
}

func (l *listPlanner) sinceMerge(post pull.Post) bool {
	return l.pr.State == pull.Merged && !post.Written().Before(l.pr.MergedAt)
}

// editedSinceMerge reports whether a proposal may have been filed under other
// words, of which its post's edit history would tell. An edit in the merge's own
// second is too early for that: a run makes several requests before its gate.
func (l *listPlanner) editedSinceMerge(c read.Proposal) bool {
	return !c.WholeThread && l.pr.State == pull.Merged && c.Post.Edited.After(l.pr.MergedAt)
}

// attachRewordings pairs each filed finding that no text has any longer with the closest unfiled one.
func (l *listPlanner) attachRewordings() {
	earlier := l.attachEarlierWordings()
	all := l.filedFindings()
	for _, filed := range all {
		for _, key := range filed.keys {
			if words, ok := earlier[key]; ok {
				filed.wordings = append(filed.wordings, words)
			}
		}
	}
	unfiled := slices.DeleteFunc(slices.Clone(l.groups), func(g *group) bool { return len(all) == 0 || l.settled(g).Ends() })
	pairClosest(all, unfiled, l.rewording, func(filed *filedFinding, g *group) { g.reworded = filed })
	for _, g := range unfiled {
		i := slices.IndexFunc(all, func(filed *filedFinding) bool { return wasFiledWhole(filed, g) })
		if g.reworded == nil && i >= 0 {
			g.reworded = all[i]
		}
	}
}

// wasFiledWhole reports whether a finding is a sub-item of an item that was filed
// with all its sub-items. Ticking one of them changes that item's key.
func wasFiledWhole(filed *filedFinding, g *group) bool {
	return filed.kept == nil && !g.hasRowBeside(filed.row) && slices.ContainsFunc(filed.wordings, func(words Words) bool { return g.splitFrom(words) > 0 })
}

func (l *listPlanner) rewording(filed *filedFinding, g *group) (best float64) {
	for _, words := range filed.wordings {
		best = max(best, g.measured(l.rewordedBy, words))
	}
	switch {
	case slices.ContainsFunc(filed.keys, func(key marker.Hash) bool { return slices.Contains(g.former, key) }):
		best++
	case filed.row != nil && filed.row.Same == g.mentions[0].same:
		best++
	case g.hasRowBeside(filed.row): // so it is another finding
		return 0
	}
	if best == 0 || slices.ContainsFunc(filed.kept, l.trustedAuthorHas) {
		return 0
	}
	return best
}

// hasRowBeside reports whether the checklist shows both the finding and another row.
// A recovered row may instead be what the other was before it was reworded.
func (g *group) hasRowBeside(other *Row) bool {
	return g.ownRow && other != nil && !g.row.Recovered && !other.Recovered
}

func (l *listPlanner) trustedAuthorHas(g *group) bool {
	return slices.ContainsFunc(g.mentions, func(m mention) bool { return m.proposal.WholeThread || l.facts.Trusted(m.proposal.Cue.Author) })
}

// attachEarlierWordings reads the edit histories that are at hand. It gives each
// finding the keys that it has had since the merge, and returns their words.
func (l *listPlanner) attachEarlierWordings() map[marker.Hash]Words {
	byPost, posts := map[int64][]*group{}, []read.Proposal{}
	for _, g := range l.groups {
		for _, m := range g.mentions {
			id := m.proposal.Post.ID
			if byPost[id] == nil && l.editedSinceMerge(m.proposal) {
				posts = append(posts, m.proposal)
			}
			byPost[id] = append(byPost[id], g)
		}
	}
	words := map[marker.Hash]Words{}
	for _, c := range posts {
		for _, revision := range l.revisionsSinceMerge(c.Post) {
			l.attachRevision(withBody(l.pr, c, revision.Body), byPost[c.Post.ID], words)
		}
	}
	return words
}

// revisionsSinceMerge returns the texts that a post has had since the merge, the newest first.
func (l *listPlanner) revisionsSinceMerge(post pull.Post) (revisions []pull.Revision) {
	for _, revision := range slices.Backward(l.facts.Revisions[post.NodeID]) {
		revisions = append(revisions, revision)
		if revision.At.Before(l.pr.MergedAt) {
			break
		}
	}
	return revisions
}

func (l *listPlanner) attachRevision(pr pull.Request, groups []*group, words map[marker.Hash]Words) {
	var replaced []mention
	unchanged, present := map[*group]bool{}, l.groupsByKey()
	for _, c := range l.rules.Read(pr).Proposals {
		m := l.mention(c)
		if g := present[m.key]; g != nil {
			unchanged[g] = true
			continue
		}
		words[m.key], replaced = m.words, append(replaced, m)
	}
	changed := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return unchanged[g] })
	pairClosest(replaced, changed, func(m mention, g *group) float64 {
		best := g.measured(l.rewordedBy, m.words)
		for _, key := range g.former { // the words may have drifted, one edit at a time
			best = max(best, words[key].closeness(m.words))
		}
		return best
	}, func(m mention, g *group) { g.addFormer(m.key) })
}

// withBody returns a pull request that has only a proposal's post, with another text.
func withBody(pr pull.Request, c read.Proposal, body string) pull.Request {
	post := c.Post
	pr, post.Body = pr.Header(), body
	if c.Thread == nil {
		pr.Posts = []pull.Post{post}
	} else {
		pr.Threads = []pull.Thread{{Path: c.Thread.Path, Posts: []pull.Post{post}}}
	}
	return pr
}

func (l *listPlanner) groupsByKey() map[marker.Hash]*group {
	groups := map[marker.Hash]*group{}
	for _, g := range l.groups {
		for _, key := range g.recordedKeys() {
			groups[key] = g
		}
	}
	return groups
}

// filedFindings returns the pull request's findings that have an issue, by its number.
func (l *listPlanner) filedFindings() (all []*filedFinding) {
	byIssue := map[int]*filedFinding{}
	add := func(issue int, keys ...marker.Hash) *filedFinding {
		if byIssue[issue] == nil {
			byIssue[issue] = &filedFinding{issue: issue}
		}
		byIssue[issue].keys = append(byIssue[issue].keys, keys...)
		return byIssue[issue]
	}
	for _, key := range slices.Sorted(maps.Keys(l.recorded)) {
		add(l.recorded[key], key)
	}
	for _, issue := range l.facts.Issues.From(l.pr.Number) {
		if l.facts.IssuesCount(issue.Author) {
			add(issue.Number, issue.Keys...)
		}
	}
	for i, row := range l.records.Rows {
		if row.Settled {
			filed := add(row.Issue, row.Key)
			filed.row, filed.wordings = &l.records.Rows[i], append(filed.wordings, row.Words)
		}
	}
	present := l.groupsByKey()
	for _, number := range slices.Sorted(maps.Keys(byIssue)) {
		filed := byIssue[number]
		if number == 0 {
			continue
		}
		for _, key := range filed.keys {
			if g := present[key]; g != nil {
				filed.kept, filed.wordings = append(filed.kept, g), append(filed.wordings, g.mentions[0].words)
			}
		}
		if issue := l.facts.Issues.byNumber[number]; issue != nil {
			filed.wordings = append(filed.wordings, issue.Words)
		}
		all = append(all, filed)
	}
	return all
}
