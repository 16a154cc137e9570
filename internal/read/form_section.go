package read

import (
	"slices"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// readSections reads the lists and paragraphs under headings such as "Future work".
func readSections(r *reader) {
	for _, s := range r.sections {
		c := s.claim(Section, s.likelihood())
		if s.meaning == rules.Asks {
			c.kind = Doubted
		}
		hasBoxes := slices.ContainsFunc(s.items, holdsTask)
		for _, item := range s.items {
			switch {
			case isTask(item) && (s.meaning == rules.Unrelated || rules.IsTemplateItem(item.Lead())):
				r.take(item.Line, item.Last()) // a test plan or a template's checklist holds no remark either
			case s.meaning == rules.Unrelated:
			case s.meaning != rules.ToDo || holdsTask(item) || !hasBoxes:
				r.addListed(c, s, item)
			}
		}
		r.addParagraphs(c, r.untakenProse(s))
	}
}

func holdsTask(item text.Item) bool { return isTask(item) || slices.ContainsFunc(item.Sub, isTask) }

func (s section) likelihood() int {
	switch s.meaning {
	case rules.Asks:
		return likelyDoubted
	case rules.Offers:
		return likelySection
	}
	return likelyMinor
}

// untakenProse returns what other forms leave of a section's paragraphs, and of the code between them.
func (r *reader) untakenProse(s section) []text.Block {
	prose := slices.DeleteFunc(slices.Clone(s.prose), func(b text.Block) bool { return r.isTaken(b.Line) || isCommand(b.Lines[0]) })
	if !slices.ContainsFunc(prose, func(b text.Block) bool { return b.Kind == text.Paragraph }) {
		return nil
	}
	return prose
}

// addParagraphs adds some blocks as one finding, or else each row of their table.
func (r *reader) addParagraphs(c claim, prose []text.Block) {
	if len(prose) == 0 || !r.options.wants(c.kind) {
		return
	}
	defer r.take(prose[0].Line, prose[len(prose)-1].Last())
	table := slices.IndexFunc(prose, text.IsTable)
	if table < 0 {
		r.addText(c, prose[0].Line, joined(prose), r.span(prose[0].Line, prose[len(prose)-1].Last()))
		return
	}
	for line, cells := range text.Rows(prose[table]) {
		r.addText(c, line, strings.Join(cells, " — "), r.span(line, line))
	}
}
