package extract

import (
	"slices"
	"strings"

	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
	"tail-issues/tail/finding"
)

// readAskedLists reads the lists under a line that announces follow-ups.
func readAskedLists(r *reader) {
	for _, s := range r.sections {
		if s.meaning != cue.Asks || s.doubted {
			continue
		}
		c := claim{Asked, likelyAsked, s.heading.Last(), s.group}
		if s.reportsWork() {
			c.kind, c.likelihood = Doubted, likelyMinor
		}
		for _, item := range s.items {
			r.addItem(c, item, nil)
		}
	}
}

// reportsWork reports whether most of a list says what was done, as one under
// "Follow-up" in the sense of "update" does.
func (s section) reportsWork() bool {
	if isMarkdownHeading(s.heading.Lines[len(s.heading.Lines)-1]) {
		return false
	}
	done := 0
	for _, item := range s.items {
		if cue.LooksBack(item.Lead()) {
			done++
		}
	}
	return 2*done > len(s.items)
}

// addItem adds a list item, or each of its sub-items where it only gathers them.
func (r *reader) addItem(c claim, item outline.Item, parent *finding.Finding) {
	if r.isTaken(item.Line) || !r.source.wants(c.kind) {
		return
	}
	defer r.take(item.Line, item.Last())
	written := item.Written()
	if !gathers(item) || isDropped(item) {
		r.add(c, item.Line, written, found{candidate: Candidate{Text: outline.Content(written), Parent: parent}, isItem: true})
		return
	}
	if parent == nil {
		whole, _ := finding.ParseItem(written, r.pullRequest) // any fault is in a sub-item, and is reported there
		whole.Line = item.Line
		parent = &whole
	}
	c.group = item.Lead()
	for _, sub := range item.Sub {
		r.addItem(c, sub, parent)
	}
}

// gathers reports whether an item's sub-items are tasks, or it is only a label over them.
func gathers(item outline.Item) bool {
	if !slices.ContainsFunc(item.Sub, func(sub outline.Item) bool { return sub.Lead() != "" }) {
		return false
	}
	return slices.ContainsFunc(item.Sub, isTask) || len(item.Paragraphs) == 1 && cue.NamesGroup(item.Lead())
}

func isTask(item outline.Item) bool {
	task, _ := item.Box()
	return task
}

func isOpenTask(item outline.Item) bool {
	task, ticked := item.Box()
	return task && !ticked
}

// isDropped reports whether an item takes its sub-items with it: it is struck
// out, has an issue, or is ticked and has no task that says otherwise.
func isDropped(item outline.Item) bool {
	lead := item.Lead()
	_, ticked := item.Box()
	if ticked && !slices.ContainsFunc(item.Sub, isOpenTask) || cue.IsTracked(lead) {
		return true
	}
	if !strings.ContainsAny(lead, "~<") {
		return false
	}
	alone, _ := finding.ParseItem(asItem(lead), 0)
	return alone.Closed
}
