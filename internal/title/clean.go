package title

import (
	"regexp"
	"unicode"
	"unicode/utf8"

	"tail-issues/internal/text"
)

var (
	mention    = regexp.MustCompile(`(^|[^A-Za-z0-9])@+([A-Za-z0-9])`)
	longCommit = regexp.MustCompile(`(^|[ (])([0-9a-f]{7})[0-9a-f]{33}\b`)
	issueURL   = regexp.MustCompile(`https://github\.com/([\w.-]+/[\w.-]+)/(?:pull|issues)/(\d+)(?:[/#][\w/#-]*)?`)
	// A URL is matched only to be left alone.
	bareReference = regexp.MustCompile(`https?://\S+|(?:\B#|\b(?i:gh-))(\d+)\b`)
	// A word of prose, and not a name such as gRPC, max_rows or go.mod.
	smallWord = regexp.MustCompile(`^(?:(?:re|de|un|non|pre|double)-)?\p{Ll}[\p{Ll}'’]*[,:]?(?: |$)`)
)

func clean(words string) string { return capitalize(text.OutsideCode(words, tidy)) }

// tidy takes the mentions out of prose, and shortens what GitHub shortens in a comment.
func tidy(prose string) string {
	prose = issueURL.ReplaceAllString(prose, "$1#$2")
	prose = longCommit.ReplaceAllString(prose, "$1$2")
	return mention.ReplaceAllString(prose, "$1$2")
}

func capitalize(words string) string {
	if !smallWord.MatchString(words) {
		return words
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

// Elsewhere returns a title for another repository than its own, which it names in each reference.
func Elsewhere(title, home string) string {
	inFull := func(reference string) string {
		if number := bareReference.FindStringSubmatch(reference)[1]; number != "" {
			return home + "#" + number
		}
		return reference
	}
	// It is tidied again, since "@#1" in full is a mention.
	return cutToLength(text.OutsideCode(title, func(prose string) string { return tidy(bareReference.ReplaceAllStringFunc(prose, inFull)) }))
}
