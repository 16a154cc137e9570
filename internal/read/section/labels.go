package section

import (
	"slices"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// announces returns the meaning of a paragraph that is a label, or that ends with one.
func announces(headings rules.Headings, paragraph, next text.Block) rules.Cue {
	lines := paragraph.Lines
	last := strings.TrimSpace(lines[len(lines)-1])
	isLabel := text.LeadsOn(last) || text.IsBold(last)
	switch {
	case next.Kind == text.List && (rules.IsMarkdownHeading(last) || rules.IntroducesList(paragraph.Text())):
		return rules.Cue{Rule: "follow-ups", Meaning: rules.Asks}
	case next.Kind != text.List && !isLabel:
		return rules.Cue{}
	}
	sentences := text.Sentences(last)
	ending := sentences[len(sentences)-1]
	if len(lines) > 1 && len(sentences) == 1 && !text.StartsAnew(lines[len(lines)-2], last) {
		return rules.Cue{} // the end of a wrapped sentence
	}
	cue := headings.Of(text.WithoutAddressees(strings.TrimSpace(ending)))
	isShort := text.IsLabel(ending) || text.IsLabel(ending+":") && !strings.ContainsAny(ending, ".:")
	if cue.Meaning != rules.Asks && !isShort {
		return rules.Cue{}
	}
	return cue
}

// A label over some items either gathers several findings, or is one finding
// which they explain. These functions decide which.

func count(items []text.Item, match func(lead string) bool) (n int) {
	for _, item := range items {
		if match(item.Lead()) {
			n++
		}
	}
	return n
}

func mostly(items []text.Item, match func(lead string) bool) bool {
	return 2*count(items, match) > len(items)
}

// IsExplanation reports whether items tell one story, so that some of them are no work alone.
func IsExplanation(items []text.Item) bool {
	return 3*count(items, rules.Explains) >= len(items)
}

// isExplainedBy reports whether a label is the finding, and the items under it only say more of it.
func isExplainedBy(label string, items []text.Item) bool {
	if slices.ContainsFunc(items, IsTask) {
		return false
	}
	return rules.IsOrder(label) || rules.OrdersWork(label) && !mostly(items, rules.OrdersWork) || IsExplanation(items)
}

// Gathers reports whether an item's sub-items are tasks, or it is only a label over them.
func Gathers(item text.Item) bool {
	if !slices.ContainsFunc(item.Sub, func(sub text.Item) bool { return sub.Lead() != "" }) {
		return false
	}
	if slices.ContainsFunc(item.Sub, IsTask) {
		return true
	}
	lead := item.Lead()
	// "**Memory usage**" is a finding's title, unless there are orders under it.
	isTitle := text.IsBold(lead) && !text.LeadsOn(lead) && rules.WordCount(lead) > 1 && count(item.Sub, rules.OrdersWork) == 0
	return len(item.Paragraphs) == 1 && rules.NamesGroup(lead) && !isTitle && !IsExplanation(item.Sub)
}

// IsTask reports whether an item has a box.
func IsTask(item text.Item) bool {
	task, _ := item.Box()
	return task
}

// ReportsWork reports whether most of a list says what was done, as one under
// "Follow-up" in the sense of "update" does.
func (s Section) ReportsWork() bool {
	if rules.IsMarkdownHeading(s.Heading.Lines[len(s.Heading.Lines)-1]) {
		return false
	}
	return mostly(s.Items, rules.LooksBack)
}
