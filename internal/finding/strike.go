package finding

import "strings"

// A strike is ~~text~~, or ~text~ with no tilde inside; the text neither starts
// nor ends with white space. A regular expression would search to the end for
// the closer of every unclosed ~~, which is quadratic.

// replaceStrikes rewrites each strike in a text, from the left.
func replaceStrikes(text string, replace func(strike string) string) string {
	var out strings.Builder
	lastCloser := lastStrikeCloser(text)
	for i := 0; i < len(text); {
		length := strikeEnd(text[i:], lastCloser-i)
		if length == 0 {
			out.WriteByte(text[i])
			i++
			continue
		}
		out.WriteString(replace(text[i : i+length]))
		i += length
	}
	return out.String()
}

// strikeEnd returns the length of the strike that opens a text, or zero.
func strikeEnd(text string, lastCloser int) int {
	switch {
	case len(text) < len("~a~") || text[0] != '~':
		return 0
	case text[1] != '~':
		closer := 1 + strings.IndexByte(text[1:], '~')
		if closer == 0 || isBlank(text[1]) || isBlank(text[closer-1]) {
			return 0
		}
		return closer + 1
	case isBlank(text[2]):
		return 0
	}
	for i := len("~~a"); i <= lastCloser; i++ {
		if closesStrike(text, i) {
			return i + len("~~")
		}
	}
	return 0
}

// lastStrikeCloser returns the offset of the last ~~ that could end a strike, or zero.
func lastStrikeCloser(text string) int {
	for i := len(text) - 1; i > 0; i-- {
		if closesStrike(text, i) {
			return i
		}
	}
	return 0
}

func closesStrike(text string, i int) bool {
	return strings.HasPrefix(text[i:], "~~") && !isBlank(text[i-1])
}

// isBlank leaves out the vertical tab, as the stored identities do.
func isBlank(b byte) bool { return b != '\v' && isSpace(rune(b)) }
