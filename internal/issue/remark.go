package issue

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"tail-issues/internal/extract/cue"
)

// People put work off in whole sentences: "I think we should page the export in
// a separate PR". These patterns are the words round the work, and never the work.
const (
	followUp = `follow[- ]?ups?`
	nextPull = `(?:(?:an?|some|the|its own) )?(?:(?:separate|later|future|new|different|another|subsequent|dedicated|next|potential|small|` + followUp + `) )+` +
		`(?:PRs?|pull requests?|changes?|commits?|patch|issue)|(?:an? )?(?:(?:separate|later|future|potential) )?` + followUp
	later = `(?:in|as|for) (?:` + nextPull + `)|in the future|at some point|later(?: on)?|out of scope for this PR|not (?:for|in) this PR|` +
		`отдельным (?:PR|ПР|коммитом)|отдельной задачей|в (?:отдельном|следующем) (?:PR|ПР)|позже|потом`
	hedge = `(?:(?:probably|also|definitely|maybe|perhaps|really|just|eventually|still|actually|ideally|then|even) )*`
)

var (
	// A clause that is only manners.
	manners = regexp.MustCompile(`(?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|yep|no|right|sure|done|agreed?|approv(?:ed|ing)|lgtm|(?:concept |ut|t|re-?)?ack(?: \S+)?|` +
		`thanks?(?: you)?|sorry|nice|neat|great|cool|(?:good|fair|nice|great) (?:point|catch|idea|work|find)|looks (?:good|fine)(?: to me)?|makes sense|` +
		`да|ок|спасибо|согласен|согласна|годится)(?:[,!?] ?|$))+$`)
	leadIn = regexp.MustCompile(`(?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|also|but|and|so|btw|tbh|imo|imho|fwiw|note|moreover|as an example|for example|however|agreed|да|кстати)[,:] |but |` +
		`(?:` + later + `)(?:, but|[,:]) |I (?:think|guess|believe|feel)(?: that)? )+`)
	proposal = regexp.MustCompile(`(?i)^(?:(?:` + later + `) )?` + hedge + `(?:(?:we|I|you) ` + hedge + `(?:should|could|can|will|(?:might |may )?(?:want|need|plan|hope) to)|(?:we|I)['’]ll|` +
		`(?:it would|it['’]d|would|it might|might|it may) ` + hedge + `(?:be (?:nice|good|great|better|useful|cleaner)|make sense) to|better to|let['’]s|please|` +
		`(?:` + nextPull + `) (?:will|should|could|can)) ` + hedge + `|^(?:надо|нужно|стоит|давайте)(?: бы| будет)? `)
	// After a proposal these are no imperative: "we should not", "you could have".
	noVerb  = regexp.MustCompile(`(?i)^(?:not|never|no|be|have|need|get|see|want|like|however|either|both|\w+ly)\b|^\PL`)
	leadOut = regexp.MustCompile(`(?i)(?:(,? (?:but|though|and) (?:that['’]s|(?:that|this|it) (?:is|can be|could be)(?: done)?|(?:let['’]s|we can|I['’]ll) (?:do|leave) (?:that|this|it))|,? but)|,)? ` +
		`\(?(?:` + later + `)\)?(?:,? (?:though|too|as well))?$`)
	// Without the words of leadOut, a clause that ends so is broken: "this is left", "Go 1.22 or".
	dangling = regexp.MustCompile(`(?i)(?:^| )(?:or|and|is|are|be|left|for|to|until|than|it|this|that|them|done|or in|или)$`)
)

// imperative returns the work that a sentence proposes, or the sentence if it would lose by that.
func imperative(sentence string) string {
	sentence = shorten(sentence, leadIn.ReplaceAllString(sentence, ""))
	if strings.HasSuffix(sentence, "?") {
		return sentence
	}
	work := sentence
	if order := proposal.ReplaceAllString(sentence, ""); !noVerb.MatchString(order) {
		work = shorten(sentence, order)
	}
	// An order can do without its time. In any other sentence the time may be what is said.
	at := leadOut.FindStringSubmatchIndex(work)
	if at != nil && !dangling.MatchString(work[:at[0]]) {
		afterthought := at[2] >= 0
		if afterthought || work != sentence || cue.OrdersWork(work) {
			return shorten(work, work[:at[0]])
		}
	}
	return work
}

func shorten(sentence, shorter string) string {
	if !strings.Contains(shorter, " ") || !cue.NamesWork(shorter) {
		return sentence
	}
	return shorter
}

// isVague reports whether a clause names no work, as in "Let's leave this for later".
func isVague(clause string) bool {
	return cue.PutsOff(clause) != cue.None && !cue.NamesWork(clause)
}

// deferredPart returns, of a sentence too long for a title, the part between semicolons that puts some work off.
func deferredPart(sentence string) string {
	if utf8.RuneCountInString(sentence) <= maxTitle {
		return sentence
	}
	start := 0
	for part := range strings.SplitAfterSeq(masked(sentence), "; ") {
		words := trimStop(sentence[start : start+len(part)])
		start += len(part)
		if strings.Count(words, " ") > 6 && cue.PutsOff(words) != cue.None && cue.NamesWork(words) {
			return words
		}
	}
	return sentence
}
