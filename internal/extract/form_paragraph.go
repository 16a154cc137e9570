package extract

import (
	"slices"
	"strings"

	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
)

// readAskedParagraphs reads, as one finding, the paragraphs under a heading that announces follow-ups and has no list.
func readAskedParagraphs(r *reader) {
	for _, s := range r.sections {
		if s.meaning != cue.Asks || s.doubted {
			continue
		}
		prose := r.untakenProse(s)
		if !slices.ContainsFunc(prose, outline.IsTable) && !isDoubtful(joined(prose)) {
			r.addParagraphs(s.claim(Asked, likelyAsked), prose)
		}
	}
}

// isDoubtful reports whether words after "Follow-up" use it to mean an update or a further question.
func isDoubtful(text string) bool {
	return cue.LooksBack(text) || strings.HasSuffix(outline.Sentences(text)[0], "?")
}
