// Package cue knows the words, in English and Russian, by which people ask for
// work, put it off, or say that there is none. The words are rows of tables.
//
// A row's pattern is matched against plain words: lower case, one space between
// them, no punctuation. "Follow-up" is "followup" however it is spelled, "pull
// request" is "pr", a reference to an issue is "#ref", and code is "code".
package cue

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	codeSpan  = regexp.MustCompile("`[^`]*`")
	notWords  = regexp.MustCompile(`\]\([^()\s]*\)|https?://\S+|</?[a-zA-Z][^<>]*>|:[a-z0-9_+-]+:`)
	spellings = strings.NewReplacer(
		" follow up", " followup", " pull request", " pr", " merge request", " pr", " pr's ", " prs ", " to do's ", " todos ",
		" nonblock", " non block", " seperate", " separate", " пул реквест", " pr ", " пулл реквест", " pr ", " пр ", " pr ", "ё", "е")
)

// words returns a text as plain words, with a space at each end.
func words(text string) string {
	if strings.Contains(text, "`") {
		text = codeSpan.ReplaceAllString(text, " code ")
	}
	text = markReferences(text, " #ref ")
	if strings.ContainsAny(text, "]<:") {
		text = notWords.ReplaceAllString(text, " ")
	}
	fields := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "’", "'")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' && r != '#' || r == 'ℹ'
	})
	return spellings.Replace(" " + strings.Join(fields, " ") + " ")
}

// phrase is a pattern over plain words.
type phrase struct {
	// stems spare most texts the pattern: one that has none of them cannot match.
	stems   []string
	pattern *regexp.Regexp
}

// within is a phrase that may stand anywhere in a text. In its pattern ^ and $
// are the text's ends.
func within(stems, pattern string) phrase {
	return phrase{strings.Fields(stems), regexp.MustCompile(`(?:^| )(?:` + pattern + `)(?: |$)`)}
}

// whole is a phrase that must be all of a text.
func whole(stems, pattern string) phrase {
	return phrase{strings.Fields(stems), regexp.MustCompile(`^(?:` + pattern + `)$`)}
}

func (p phrase) matches(plain string) bool {
	return (len(p.stems) == 0 || hasAny(plain, p.stems)) && p.pattern.MatchString(strings.TrimSpace(plain))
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
func MayAsk(text string) bool { return hasAny(strings.ToLower(text), askingStems) }

// Possible reports whether a text could hold a cue at all. Most hold none, and need no parsing.
func (h Headings) Possible(text string) bool {
	lower := strings.ReplaceAll(strings.ToLower(text), "ё", "е")
	return hasAny(lower, allStems) || hasAny(lower, h.stems)
}
