package extract

import (
	"regexp"
	"strings"

	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
)

// plainFollowUps takes in every spelling of the one heading under which the markdown source reads.
var plainFollowUps = regexp.MustCompile(`(?i)^(?:\PL|:[a-z0-9_+-]+:|ℹ)*follow\PL*ups\PL*$`)

func isMarkdownHeading(line string) bool { return plainFollowUps.MatchString(line) }

// announces returns the meaning of a paragraph that is a label, or that ends with one.
func announces(headings cue.Headings, paragraph, next outline.Block) cue.Meaning {
	lines := paragraph.Lines
	last := strings.TrimSpace(lines[len(lines)-1])
	isLabel := outline.LeadsOn(last) || outline.IsBold(last)
	switch {
	case next.Kind == outline.List && (isMarkdownHeading(last) || introducesList(paragraph.Text())):
		return cue.Asks
	case next.Kind != outline.List && !isLabel:
		return cue.Unknown
	}
	sentences := outline.Sentences(last)
	ending := sentences[len(sentences)-1]
	if len(lines) > 1 && len(sentences) == 1 && !outline.StartsAnew(lines[len(lines)-2], last) {
		return cue.Unknown // the end of a wrapped sentence
	}
	meaning := headings.Meaning(withoutAddressees(strings.TrimSpace(ending)))
	isShort := outline.IsLabel(ending) || outline.IsLabel(ending+":") && !strings.ContainsAny(ending, ".:")
	if meaning != cue.Asks && !isShort {
		return cue.Unknown
	}
	return meaning
}

// introducesList reports whether a paragraph is like "Follow-ups: neither is urgent."
func introducesList(text string) bool {
	label, rest := opening(text)
	return isMarkdownHeading(label) && !cue.IsNoWork(rest) && !cue.OrdersWork(rest)
}
