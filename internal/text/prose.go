package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestLabel is the most bytes in a line that only names what is under it.
const longestLabel = 160

var (
	boldLine     = regexp.MustCompile(`^[^\pL\d*_]*(?:\*\*[^*]+\*\*|__[^_]+__|<(?:b|strong)>.+</(?:b|strong)>)(?: *[*_]?\(.*\)[*_]?)? *:?$`)
	abbreviation = regexp.MustCompile(`(?i)(?:^|\PL)(?:e\.g|i\.e|vs|cf|etc|т|т\. ?[ек]|напр|см)\.$`)
)

// IsBold reports whether a line is all bold, as a heading is.
func IsBold(line string) bool {
	return len(line) <= longestLabel && boldLine.MatchString(strings.TrimSpace(line))
}

// LeadsOn reports whether a text ends with a colon.
func LeadsOn(text string) bool { return strings.HasSuffix(strings.TrimRight(text, " \t*_"), ":") }

// IsLabel reports whether a line may name what is under it: it is bold, or is a few words and a colon.
func IsLabel(line string) bool {
	const mostSpaces = 5
	return IsBold(line) || LeadsOn(line) && len(line) <= longestLabel && strings.Count(strings.TrimSpace(line), " ") <= mostSpaces
}

// StartsAnew reports whether a line starts a sentence, rather than carry on a wrapped one.
func StartsAnew(above, line string) bool {
	above = strings.TrimRight(above, " \t*_)\\")
	last, _ := utf8.DecodeLastRuneInString(above)
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, " \t*_"))
	return above == "" || strings.ContainsRune(".!?:", last) || unicode.IsUpper(first) || unicode.IsSymbol(first) && first != '`'
}

// Sentences cuts a paragraph into sentences, which joined give it back. None ends inside code.
func Sentences(text string) []string {
	var sentences []string
	from, inCode := 0, false
	lastTick := strings.LastIndexByte(text, '`')
	for i := range len(text) - 1 {
		if text[i] == '`' {
			inCode = !inCode && i < lastTick
		}
		if !inCode && endsSentence(text, i) {
			sentences = append(sentences, text[from:i+1])
			from = i + 1
		}
	}
	return append(sentences, text[from:])
}

// endsSentence reports whether text[i], which is not the last byte, is a sentence's last.
func endsSentence(text string, i int) bool {
	if text[i+1] != ' ' && text[i+1] != '\n' {
		return false
	}
	const longestAbbreviation = 16
	before := strings.TrimRight(text[max(0, i+1-longestAbbreviation):i+1], `*_)"`)
	return before != "" && strings.IndexByte(".!?", before[len(before)-1]) >= 0 && !abbreviation.MatchString(before)
}
