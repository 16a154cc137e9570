package read

import (
	"slices"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/read/section"
	"tail-issues/internal/text"
)

// readAskedParagraphs reads, as one finding, the paragraphs under a heading that announces follow-ups and has no list.
func readAskedParagraphs(r *reader) {
	for _, s := range r.sections {
		if s.Meaning != rules.Asks || s.Doubted {
			continue
		}
		prose := r.untakenProse(s)
		if !slices.ContainsFunc(prose, text.IsTable) && !isDoubtful(joined(prose)) {
			r.addParagraphs(claimOf(s, Asked, likelyAsked), prose)
		}
	}
}

// isDoubtful reports whether words after "Follow-up" use it to mean an update or a further question.
func isDoubtful(words string) bool {
	return rules.LooksBack(words) || strings.HasSuffix(text.Sentences(words)[0], "?")
}

// readSections reads the lists and paragraphs under headings such as "Future work".
func readSections(r *reader) {
	for _, s := range r.sections {
		c := claimOf(s, Section, likelihoodOf(s.Meaning))
		if s.Meaning == rules.Asks {
			c.kind = Doubted
		}
		hasBoxes := slices.ContainsFunc(s.Items, holdsTask)
		for _, item := range s.Items {
			switch {
			case section.IsTask(item) && (s.Meaning == rules.Unrelated || rules.IsTemplateItem(item.Lead())):
				r.take(item.Line, item.Last()) // a test plan or a template's checklist holds no remark either
			case s.Meaning == rules.Unrelated:
			case s.Meaning != rules.ToDo || holdsTask(item) || !hasBoxes:
				r.addListed(c, s, item)
			}
		}
		r.addParagraphs(c, r.untakenProse(s))
	}
}

func holdsTask(item text.Item) bool {
	return section.IsTask(item) || slices.ContainsFunc(item.Sub, section.IsTask)
}

func likelihoodOf(meaning rules.Meaning) int {
	switch meaning {
	case rules.Asks:
		return likelyDoubted
	case rules.Offers:
		return likelySection
	}
	return likelyMinor
}

// untakenProse returns what other forms leave of a section's paragraphs, and of the code between them.
func (r *reader) untakenProse(s section.Section) []text.Block {
	prose := slices.DeleteFunc(slices.Clone(s.Prose), func(b text.Block) bool { return r.isTaken(b.Line) || rules.IsCommand(b.Lines[0]) })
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
		r.addText(c, prose[0].Line, joined(prose), r.src.Span(prose[0].Line, prose[len(prose)-1].Last()))
		return
	}
	for line, cells := range text.Rows(prose[table]) {
		r.addText(c, line, strings.Join(cells, " — "), r.src.Span(line, line))
	}
}
