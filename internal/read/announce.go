package read

import (
	"regexp"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// plainFollowUps takes in every spelling of the one heading under which the markdown source reads.
var plainFollowUps = regexp.MustCompile(`(?i)^(?:\PL|:[a-z0-9_+-]+:|ℹ)*follow\PL*ups\PL*$`)

func isMarkdownHeading(line string) bool { return plainFollowUps.MatchString(line) }

// announces returns the meaning of a paragraph that is a label, or that ends with one.
func announces(headings rules.Headings, paragraph, next text.Block) rules.Meaning {
	lines := paragraph.Lines
	last := strings.TrimSpace(lines[len(lines)-1])
	isLabel := text.LeadsOn(last) || text.IsBold(last)
	switch {
	case next.Kind == text.List && (isMarkdownHeading(last) || introducesList(paragraph.Text())):
		return rules.Asks
	case next.Kind != text.List && !isLabel:
		return rules.Unknown
	}
	sentences := text.Sentences(last)
	ending := sentences[len(sentences)-1]
	if len(lines) > 1 && len(sentences) == 1 && !text.StartsAnew(lines[len(lines)-2], last) {
		return rules.Unknown // the end of a wrapped sentence
	}
	meaning := headings.Meaning(text.WithoutAddressees(strings.TrimSpace(ending)))
	isShort := text.IsLabel(ending) || text.IsLabel(ending+":") && !strings.ContainsAny(ending, ".:")
	if meaning != rules.Asks && !isShort {
		return rules.Unknown
	}
	return meaning
}

// introducesList reports whether a paragraph is like "Follow-ups: neither is urgent."
func introducesList(said string) bool {
	label, rest := opening(said)
	return isMarkdownHeading(label) && !rules.IsNoWork(rest) && !rules.OrdersWork(rest)
}
