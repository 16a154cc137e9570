package read

import (
	"slices"
	"strings"

	"tail-issues/internal/finding"
	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// readAskedLists reads the lists under a line that announces follow-ups.
func readAskedLists(r *reader) {
	for _, s := range r.sections {
		if s.meaning != rules.Asks || s.doubted {
			continue
		}
		c := s.claim(Asked, likelyAsked)
		if s.reportsWork() {
			c.kind, c.likelihood = Doubted, likelyMinor
		}
		for _, item := range s.items {
			r.addListed(c, s, item)
		}
	}
}

func (s section) claim(kind Kind, likelihood int) claim {
	return claim{kind: kind, likelihood: likelihood, cueLine: s.heading.Last()}.under(s.group)
}

// addListed adds an item of a section, with the items that hang under it. To the markdown
// source those are findings of their own, so where it is asked for they are at least offered.
func (r *reader) addListed(c claim, s section, item text.Item) {
	if s.hanging == nil || item.Line != s.items[len(s.items)-1].Line {
		r.addItem(c, item, nil)
		return
	}
	whole := item
	whole.Sub = slices.Concat(item.Sub, s.hanging)
	if gathers(whole) && !isDropped(whole) {
		r.addItem(c, whole, nil)
		return
	}
	if r.isTaken(item.Line) || !r.options.wants(c.kind) {
		return
	}
	first, last := s.hanging[0].Line, s.hanging[len(s.hanging)-1].Last()
	r.addWhole(c, item, found{explanation: strings.Join(r.lines[first-1:last], "\n")})
	if c.kind == Asked {
		c.kind, c.likelihood = Doubted, likelyMinor
		for _, sub := range s.hanging {
			r.addItem(c.under(item.Lead()), sub, nil)
		}
	}
	r.take(item.Line, last)
}

// addWhole adds an item, sub-items and all, as one finding.
func (r *reader) addWhole(c claim, item text.Item, f found) {
	written := item.Written()
	f.proposal.Text, f.isItem = text.Content(written), true
	f.proposal.Work, f.proposal.IsItem = r.span(item.Line, item.Last()), true
	r.add(c, item.Line, written, f)
}

// reportsWork reports whether most of a list says what was done, as one under
// "Follow-up" in the sense of "update" does.
func (s section) reportsWork() bool {
	if isMarkdownHeading(s.heading.Lines[len(s.heading.Lines)-1]) {
		return false
	}
	return 2*count(s.items, rules.LooksBack) > len(s.items)
}

// addItem adds a list item, or each of its sub-items where it only gathers them.
func (r *reader) addItem(c claim, item text.Item, parent *finding.Finding) {
	if r.isTaken(item.Line) || !r.options.wants(c.kind) {
		return
	}
	defer r.take(item.Line, item.Last())
	if !gathers(item) || isDropped(item) {
		r.addWhole(c, item, found{proposal: Proposal{Parent: parent}})
		return
	}
	if parent == nil {
		whole, _ := finding.ParseItem(item.Written(), r.pullRequest) // any fault is in a sub-item, and is reported there
		whole.Line = item.Line
		parent = &whole
	}
	c = c.under(item.Lead())
	for _, sub := range item.Sub {
		r.addItem(c, sub, parent)
	}
}

// gathers reports whether an item's sub-items are tasks, or it is only a label over them.
func gathers(item text.Item) bool {
	if !slices.ContainsFunc(item.Sub, func(sub text.Item) bool { return sub.Lead() != "" }) {
		return false
	}
	if slices.ContainsFunc(item.Sub, isTask) {
		return true
	}
	lead := item.Lead()
	// "**Memory usage**" is a finding's title, unless there are orders under it.
	isTitle := text.IsBold(lead) && !text.LeadsOn(lead) && wordCount(lead) > 1 && count(item.Sub, rules.OrdersWork) == 0
	return len(item.Paragraphs) == 1 && rules.NamesGroup(lead) && !isTitle && !isExplanation(item.Sub)
}

func isTask(item text.Item) bool {
	task, _ := item.Box()
	return task
}

func isOpenTask(item text.Item) bool {
	task, ticked := item.Box()
	return task && !ticked
}

// isDropped reports whether an item takes its sub-items with it: it is struck
// out, has an issue, or is ticked and has no task that says otherwise.
func isDropped(item text.Item) bool {
	lead := item.Lead()
	_, ticked := item.Box()
	if ticked && !slices.ContainsFunc(item.Sub, isOpenTask) || rules.IsTracked(lead) {
		return true
	}
	if !strings.ContainsAny(lead, "~<") {
		return false
	}
	alone, _ := finding.ParseItem(asItem(lead), 0)
	return alone.Closed
}
