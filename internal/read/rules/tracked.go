package rules

import (
	"regexp"
	"slices"
	"strings"
)

const (
	trackedAt = `(?: (?:separately|already|this|it|that|is|as|in|by|at|on|under|via|with|here|the|a|an|followup|issue|ticket|pr|jira|linear))* #ref`
	trackedIn = `(?:(?:tracked|filed)` + trackedAt + `|(?:отслежива(?:ется|ются|ем|ю)|заведен[аоы]?|завел[аи]?)(?: (?:отдельно|в|как|задач\pL*|тикет|issue))* #ref)`
	// itself is all that may stand before those words in a clause that speaks of the item itself.
	itself = `^(?:(?:this|that|it|it's|that's|these|both|all|is|are|was|has|have|been|being|will|be|already|now|also|separately|and|but|so|i|we|i've|we've|we're|i'm|` +
		`the|a|followup|work|issue|deferred|это|уже|я|мы|задача) )*`
	trackingStems = "track filed отслежива завед завел завёл"
)

var (
	tracking      = within("", trackedIn+`|tracking`+trackedAt)
	tracksItself  = within("", itself+`(?:`+trackedIn+`|tracking`+trackedAt+`)`)
	tracksSubject = within("", `(?:(?:is|are|was|were|been|being|be|already)(?: now)? |\p{Cyrillic}+ )`+trackedIn+`(?: and #ref)*$`)
	tracksSome    = within("", trackedIn)
	untracked     = within("", `(?:not|never|\pL+n't|не)(?: yet| fully)? (?:tracked|filed|отслежива\pL+|заведен\pL*)`)
	// In a sentence with one of these, the issue is likely that of some other work.
	otherWork = within("", `once|until|upstream|similar|(?:blocked|depends|waiting) (?:on|by|for)|(?:when|after|if)(?: \S+){1,8} (?:fixed|resolved|released|merged|lands|ships)|когда|котор\pL+|как только|после того как|похож\pL*|аналогичн\pL*`)

	address     = regexp.MustCompile(`\[[^\[\]]*\]\(https?://[^\s()]+\)|https?://[^\s()<>]*[^\s()<>.,;]`)
	beforeMark  = regexp.MustCompile(`(?i)(track\w*|filed|issue|ticket|in|as|at|by|here|в|задача)[*_]*[\s:(]+[*_]*` + mark)
	sentenceEnd = regexp.MustCompile(`[.!?][*_]*\s`)
	setOff      = regexp.MustCompile(clauseEnd.String() + `|[→\[]|[-=]> |\*\* `)
	// Brackets in the middle of a clause speak of the word before them.
	midClause = regexp.MustCompile(`\([^()]*\) +\p{Ll}`)
)

// IsTracked reports whether a text says that its own work has an issue already,
// and not only that something which it mentions has.
func IsTracked(text string) bool {
	return slices.ContainsFunc(trackingSentences(text), func(sentence string) bool {
		clauses := setOff.Split(midClause.ReplaceAllString(sentence, ""), -1)
		says := func(p phrase) bool {
			return slices.ContainsFunc(clauses, func(clause string) bool { return p.matches(markedWords(clause)) })
		}
		return says(tracksItself) || says(tracksSubject) && !OrdersWork(sentence) && !proposes(sentence)
	})
}

// mayBeTracked reports whether a text says that something has an issue, which may be its own work.
func mayBeTracked(text string) bool {
	return slices.ContainsFunc(trackingSentences(text), func(sentence string) bool { return tracksSome.matches(markedWords(sentence)) })
}

// mentionsTracking reports whether a text says of anything at all that it has an issue.
func mentionsTracking(text string) bool { return tracking.matches(markedWords(markTrackers(text))) }

// trackingSentences returns the sentences that may say where a text's own work is tracked.
func trackingSentences(text string) []string {
	return slices.DeleteFunc(sentenceEnd.Split(markTrackers(text), -1), func(sentence string) bool {
		return !strings.Contains(sentence, mark) || otherWork.matches(words(sentence))
	})
}

// markTrackers marks all that may be an issue after "tracked in". It leaves nothing of a text that tracks nothing.
func markTrackers(text string) string {
	if !hasAny(strings.ToLower(text), strings.Fields(trackingStems)) || untracked.matches(words(text)) {
		return ""
	}
	return beforeMark.ReplaceAllString(markKeys(address.ReplaceAllLiteralString(markIssues(text), mark)), "$1 "+mark)
}
