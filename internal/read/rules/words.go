package rules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	codeSpan  = regexp.MustCompile("`[^`]*`")
	notWords  = regexp.MustCompile(`\]\([^()\s]*\)|https?://\S+|</?[a-zA-Z][^<>]*>|~~[^~]*~~|:[a-z0-9_+-]+:`)
	spellings = strings.NewReplacer(
		" follow up", " followup", " fast follow up", " followup", " fast follow", " followup", " follow on work", " followup work", " fup ", " followup ", " pull request", " pr", " merge request", " pr", " pr's ", " prs ",
		" nonblock", " non block", " seperate", " separate", " пул реквест", " pr ", " пулл реквест", " pr ", " пр ", " pr ")
)

// words returns a text as plain words, with a space at each end.
func words(text string) string {
	if strings.Contains(text, "`") {
		text = codeSpan.ReplaceAllString(text, " code ")
	}
	text = markReferences(text, " #ref ")
	if strings.ContainsAny(text, "]<:~") {
		text = notWords.ReplaceAllString(text, " ")
	}
	return spellings.Replace(letters(text))
}

// letters returns a text in lower case, with one space for each run of anything
// but letters, digits, apostrophes and "#", and one at each end.
func letters(text string) string {
	out := append(make([]byte, 0, len(text)+2), ' ')
	for _, r := range text {
		r = unicode.ToLower(r)
		switch {
		case r == '’':
			out = append(out, '\'')
		case r == 'ё':
			out = append(out, "е"...)
		case r == '\'' || r == '#' || unicode.IsDigit(r) || unicode.IsLetter(r) && r != 'ℹ':
			out = utf8.AppendRune(out, r)
		case out[len(out)-1] != ' ':
			out = append(out, ' ')
		}
	}
	if out[len(out)-1] != ' ' {
		out = append(out, ' ')
	}
	return string(out)
}

func hasAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// WordCount is how many words a text has.
func WordCount(text string) int { return len(strings.Fields(text)) }
