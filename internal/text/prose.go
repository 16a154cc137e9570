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
	boldLine   = regexp.MustCompile(`^[^\pL\d*_]*(?:\*\*[^*]+\*\*|__[^_]+__|<(?:b|strong)>.+</(?:b|strong)>)(?: *[*_]?\(.*\)[*_]?)? *:?$`)
	addressees = regexp.MustCompile(`^(?:@[\w/-]+(?:\[bot\])?[,:]? +)+`)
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

// WithoutAddressees returns a text without the @-mentions that open it.
func WithoutAddressees(said string) string { return said[len(addressees.FindString(said)):] }
