package read

import (
	"slices"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// readAskedParagraphs reads, as one finding, the paragraphs under a heading that announces follow-ups and has no list.
func readAskedParagraphs(r *reader) {
	for _, s := range r.sections {
		if s.meaning != rules.Asks || s.doubted {
			continue
		}
		prose := r.untakenProse(s)
		if !slices.ContainsFunc(prose, text.IsTable) && !isDoubtful(joined(prose)) {
			r.addParagraphs(s.claim(Asked, likelyAsked), prose)
		}
	}
}

// isDoubtful reports whether words after "Follow-up" use it to mean an update or a further question.
func isDoubtful(said string) bool {
	return rules.LooksBack(said) || strings.HasSuffix(text.Sentences(said)[0], "?")
}
