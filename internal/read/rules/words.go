// Package rules knows the words, in English and Russian, by which people ask for
// work, put it off, or say that there is none. The words are rows of tables.
//
// A row's pattern is matched against plain words: lower case, one space between
// them, no punctuation. "Follow-up" is "followup" however it is spelled, "pull
// request" is "pr", a reference to an issue is "#ref", and code is "code".
package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"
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

// phrase is a pattern over plain words.
type phrase struct {
	// stems spare most texts the pattern: one that has none of them cannot match.
	// They are written with spaces between them, and "_" for a space in one.
	stems []string
	// pattern is compiled on first use, since most runs need few of them.
	pattern func() *regexp.Regexp
}

// within is a phrase that may stand anywhere in a text. In its pattern ^ and $
// are the text's ends.
func within(stems, pattern string) phrase { return newPhrase(stems, `(?:^| )(?:`+pattern+`)(?: |$)`) }

// whole is a phrase that must be all of a text.
func whole(stems, pattern string) phrase { return newPhrase(stems, `^(?:`+pattern+`)$`) }

func newPhrase(stems, pattern string) phrase {
	p := phrase{pattern: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
	for stem := range strings.FieldsSeq(stems) {
		p.stems = append(p.stems, strings.ReplaceAll(stem, "_", " "))
	}
	return p
}

func (p phrase) matches(plain string) bool {
	return (len(p.stems) == 0 || hasAny(plain, p.stems)) && p.pattern().MatchString(strings.TrimSpace(plain))
}

func hasAny(text string, stems []string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(text, stem) })
}

func anyMatches(phrases []phrase, plain string) bool {
	return slices.ContainsFunc(phrases, func(p phrase) bool { return p.matches(plain) })
}

var (
	askingStems = stemsOf(func(m Meaning) bool { return m == Asks }, nil)
	allStems    = stemsOf(func(m Meaning) bool { return m > Unrelated }, remarks)
)

func stemsOf(wanted func(Meaning) bool, remarks []remark) (stems []string) {
	for _, row := range headings {
		if wanted(row.meaning) {
			stems = append(stems, row.phrase.stems...)
		}
	}
	for _, row := range remarks {
		stems = append(stems, row.phrase.stems...)
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// MayAsk reports whether a text could ask for a finding, by the built-in cues.
func MayAsk(text string) bool { return hasAny(spellings.Replace(letters(text)), askingStems) }

// Possible reports whether a text could hold a cue at all. Most hold none, and need no parsing.
func (h Headings) Possible(text string) bool {
	plain := spellings.Replace(letters(text))
	return hasAny(plain, allStems) || hasAny(plain, h.stems)
}
