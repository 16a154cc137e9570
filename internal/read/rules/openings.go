package rules

import (
	"regexp"
	"strings"

	"tail-issues/internal/text"
)

var struck = regexp.MustCompile(`^[*_]*(?:~|<(?:del|s|strike)>)`)

// Opening returns the words that open a text and are set off from it, and the rest.
func Opening(whole string) (label, rest string) {
	const longest = 160
	own := text.WithoutAddressees(whole)
	head := own[:min(len(own), longest)]
	if !strings.ContainsAny(head, ":—–-]*_") || struck.MatchString(head) {
		return "", whole
	}
	for _, r := range set("opening") {
		if m := r.Find(head); m != nil {
			return m[1], own[len(m[0]):]
		}
	}
	return "", whole
}

// Opened returns the words that open a text, what they mean, and the rest.
func (h Headings) Opened(whole string) (label string, cue Cue, rest string) {
	label, rest = Opening(whole)
	if cue = h.OfOpening(label); cue.Meaning >= Offers || cue.Meaning == Unrelated {
		return label, cue, rest
	}
	m := Named("bold-start").Find(text.WithoutAddressees(whole))
	if m == nil || has("goes-on", m[2]) {
		return label, cue, rest
	}
	bold := h.OfOpening(m[1])
	if bold.Meaning != Asks {
		return label, cue, rest
	}
	if !OrdersWork(m[2]) {
		bold.Meaning = Offers
	}
	return m[1], bold, m[2]
}

// OfOpening is Of for opening words, which may also be numbered, or be a review's label.
func (h Headings) OfOpening(label string) Cue {
	if label == "" || !h.Possible(label) {
		return Cue{}
	}
	cue := h.Of(label)
	if m := Named("ordinal").Find(label); m != nil {
		if counted := h.Of(strings.TrimSuffix(label, m[0])); counted.Meaning == Asks {
			cue = counted
			if m[1] != "" {
				cue.Meaning = Offers
			}
		}
	}
	if m := Named("decorated").Find(label); m != nil {
		for decoration := range strings.SplitSeq(m[1]+m[2], ",") {
			cue = Stronger(cue, h.Of(decoration))
		}
	}
	return cue
}

// IsMarkdownHeading reports whether a line is the one heading under which the markdown source reads.
func IsMarkdownHeading(line string) bool { return has("markdown-heading", line) }

// IntroducesList reports whether a paragraph is like "Follow-ups: neither is urgent."
func IntroducesList(paragraph string) bool {
	label, rest := Opening(paragraph)
	return IsMarkdownHeading(label) && !IsNoWork(rest) && !OrdersWork(rest)
}

// IsCommand reports whether a line starts with /follow-up.
func IsCommand(line string) bool { return has("command", line) }

// CommandTitle returns what follows the word of a command, if it could name work.
func CommandTitle(line string) string {
	title := strings.TrimSpace(Named("command").Replace(line, ""))
	if has("small-talk", title) {
		return ""
	}
	return title
}
