package title

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"tail-issues/internal/text"
)

// maxLength is the most characters in a title.
const maxLength = 100

// looseEnd is what a cut title should not end in.
var looseEnd = regexp.MustCompile(`(?:[ ,;:—–(-]| (?:a|an|the|and|or|but|of|to|in|into|for|on|at|by|as|per|with|without|from|after|is|are|that|which|when|while|и|в|на))+$`)

// cutToLength ends a title at a word: if it can, one that is not inside brackets or code.
func cutToLength(title string) string {
	if utf8.RuneCountInString(title) <= maxLength {
		return title
	}
	view, end := text.Masked(title), len(string([]rune(title)[:maxLength-2]))
	outside, inside := strings.LastIndexByte(view[:end+1], ' '), strings.LastIndexByte(title[:end+1], ' ')
	aside := strings.IndexByte(view[outside+1:], ')') + 1
	switch {
	case outside > end/2:
		end = outside
	case outside > 0 && view[outside+1] == '(' && aside > 0: // the sentence is worth more than half an aside
		return cutToLength(title[:outside] + title[outside+1+aside:])
	case inside > end/2:
		end = inside
	}
	cut := cmp.Or(looseEnd.ReplaceAllString(title[:end], ""), title[:end])
	if strings.Count(cut, "`")%2 == 1 {
		return cut + "`…"
	}
	return cut + "…"
}
