package rules

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/text"
)

var (
	address = regexp.MustCompile(`\[[^\[\]]*\]\(https?://[^\s()]+\)|https?://[^\s()<>]*[^\s()<>.,;]`)
	setOff  = regexp.MustCompile(clauseEnd.String() + `|[→\[]|[-=]> |\*\* `)
	// Brackets in the middle of a clause speak of the word before them.
	midClause = regexp.MustCompile(`\([^()]*\) +\p{Ll}`)
)

// IsTracked reports whether a text says that its own work has an issue already,
// and not only that something which it mentions has.
func IsTracked(written string) bool {
	return slices.ContainsFunc(trackingSentences(written), func(sentence string) bool {
		clauses := setOff.Split(midClause.ReplaceAllString(sentence, ""), -1)
		says := func(rule string) bool {
			return slices.ContainsFunc(clauses, func(clause string) bool { return has(rule, markedWords(clause)) })
		}
		return says("tracks-itself") || says("tracks-its-subject") && !OrdersWork(sentence) && !proposes(sentence)
	})
}

// mayBeTracked reports whether a text says that something has an issue, which may be its own work.
func mayBeTracked(written string) bool {
	return slices.ContainsFunc(trackingSentences(written), func(sentence string) bool { return has("tracks-something", markedWords(sentence)) })
}

// mentionsTracking reports whether a text says of anything at all that it has an issue.
func mentionsTracking(written string) bool {
	return has("tracks-anything", markedWords(markTrackers(written)))
}

// trackingSentences returns the sentences that may say where a text's own work is tracked.
func trackingSentences(written string) []string {
	return slices.DeleteFunc(text.Sentences(markTrackers(written)), func(sentence string) bool {
		return !strings.Contains(sentence, mark) || has("other-work", words(sentence))
	})
}

// markTrackers marks all that may be an issue after "tracked in". It leaves nothing of a text that tracks nothing.
func markTrackers(written string) string {
	if !Named("tracks-anything").couldMatch(letters(written)+"#ref ") || has("untracked", words(written)) {
		return ""
	}
	return Named("before-an-issue").Replace(markKeys(address.ReplaceAllLiteralString(markIssues(written), mark)), "$1 "+mark)
}
