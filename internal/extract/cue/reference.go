package cue

import (
	"regexp"
	"strings"
)

const (
	issueURL = `https?://[^\s()<>]+/(?:issues|pull)/\d+[^\s()<>]*`
	// mark stands for a reference. It is a private-use character, which no post has a use for.
	mark = "\ue000"
)

var (
	reference = regexp.MustCompile(`\[[^\[\]]*\]\(` + issueURL + `\)|` + issueURL + `|(?:[\w.-]+/[\w.-]+|\B)#\d+\b|\b(?:GH|gh)-\d+\b`)

	opensWithReference = regexp.MustCompile(`(?i)^[^\pL\d` + mark + `]*(?:(?:see|issue|pr|in|см)[^\pL\d` + mark + `]*)?` + mark)
	endsWithReference  = regexp.MustCompile(mark + `[^\pL\d]*$`)

	onlyReferences = whole("#ref", `(?:(?:#ref|see|also|and|issues?|prs?|in|to|of|is|cf|см|и|в) )*#ref(?: (?:#ref|and|и))*`)
	// Elsewhere than on GitHub an issue is an address, or a key such as OPS-12.
	otherTracker = regexp.MustCompile(`https?://\S+|\b[A-Z]{2,10}-\d+\b`)
	tracked      = []phrase{
		within("track", `(?:tracked|tracking)(?: (?:separately|already|this|it|that|is|as|in|by|at|under|via|with|here|the|a|followup|issue|ticket|pr))* #ref`),
		within("filed", `filed(?: (?:separately|this|it|as|in|at|under|a|an|followup|issue|ticket))* #ref`),
		within("отслежива заведен", `(?:отслежива\pL+|заведен\pL*)(?: (?:отдельно|в|как|задач\pL*|issue))* #ref`),
	}
	untracked = within("", `(?:not|never|\pL+n't|не)(?: yet| fully)? (?:tracked|filed|отслежива\pL+|заведен\pL*)`)
)

func markReferences(text, with string) string {
	if !hasAny(text, []string{"#", "/issues/", "/pull/", "GH-", "gh-"}) {
		return text
	}
	// "&#64;" is a character, and no reference.
	return reference.ReplaceAllLiteralString(strings.ReplaceAll(text, "&#", "&"), with)
}

// Refers reports whether a text begins or ends with a reference to an issue or a pull request.
func Refers(text string) bool {
	marked := markReferences(codeSpan.ReplaceAllString(text, "code"), mark)
	return strings.Contains(marked, mark) && (opensWithReference.MatchString(marked) || endsWithReference.MatchString(marked))
}

// IsTracked reports whether a text says that the work has an issue already.
func IsTracked(text string) bool {
	if !hasAny(strings.ToLower(text), []string{"track", "filed", "отслежива", "завед"}) {
		return false
	}
	plain := words(otherTracker.ReplaceAllString(markReferences(text, " #1 "), " #1 "))
	return anyMatches(tracked, plain) && !untracked.matches(plain)
}
