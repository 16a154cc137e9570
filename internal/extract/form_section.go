package extract

import (
	"slices"
	"strings"

	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
)

// readSections reads the lists under headings such as "Future work", and the
// paragraphs under any heading that has no list.
func readSections(r *reader) {
	for _, s := range r.sections {
		c := claim{Section, s.likelihood(), s.heading.Last(), s.group}
		for _, item := range s.items {
			isWork := !isTask(item) || !cue.IsTemplateItem(item.Lead())
			if isWork && (s.meaning != cue.ToDo || isTask(item) || slices.ContainsFunc(item.Sub, isTask)) {
				r.addItem(c, item, nil)
			}
		}
		r.addParagraphs(c, s)
	}
}

func (s section) likelihood() int {
	switch s.meaning {
	case cue.Asks:
		return likelyDoubted
	case cue.Offers:
		return likelySection
	}
	return likelyMinor
}

func (r *reader) addParagraphs(c claim, s section) {
	prose := slices.DeleteFunc(slices.Clone(s.prose), func(b outline.Block) bool { return r.isTaken(b.Line) })
	if !slices.ContainsFunc(prose, func(b outline.Block) bool { return b.Kind == outline.Paragraph }) {
		return
	}
	text := joined(prose)
	if s.meaning == cue.Asks && !s.doubted && !isDoubtful(text) {
		c.kind, c.likelihood = Asked, likelyAsked
	}
	if r.source.wants(c.kind) {
		r.addText(c, prose[0].Line, text)
		r.take(prose[0].Line, prose[len(prose)-1].Last())
	}
}

// isDoubtful reports whether words after "Follow-up" use it to mean an update or a further question.
func isDoubtful(text string) bool {
	return cue.LooksBack(text) || strings.HasSuffix(outline.Sentences(text)[0], "?")
}
