package issue

import (
	"regexp"
	"slices"
	"strings"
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
		`thanks?(?: you)?|sorry|nice|great|cool|(?:good|fair|nice|great) (?:point|catch|idea|work|find)|looks (?:good|fine)(?: to me)?|makes sense|` +
		`да|ок|спасибо|согласен|согласна|годится)(?:[,!?] ?|$))+$`)
	leadIn = regexp.MustCompile(`(?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|also|but|and|so|btw|tbh|imo|imho|fwiw|note|moreover|however|agreed|да|кстати)[,:] |but |` +
		`(?:` + later + `)(?:, but|[,:]) |I (?:think|guess|believe|feel)(?: that)? )+`)
	proposal = regexp.MustCompile(`(?i)^(?:(?:` + later + `) )?` + hedge + `(?:(?:we|I|you) ` + hedge + `(?:should|could|will|(?:might |may )?(?:want|need|plan|hope) to)|(?:we|I)['’]ll|` +
		`(?:it would|it['’]d|would|it might|might|it may) ` + hedge + `(?:be (?:nice|good|great|better|useful|cleaner)|make sense) to|better to|let['’]s|please|` +
		`(?:` + nextPull + `) (?:will|should|could|can)) ` + hedge + `|^(?:надо|нужно|стоит|давайте)(?: бы| будет)? `)
	// After a proposal these are no imperative: "we should not", "you could have".
	noVerb  = regexp.MustCompile(`(?i)^(?:not|never|no|be|have|need|get|see|want|like|however|either|both|\w+ly)\b|^\PL`)
	leadOut = regexp.MustCompile(`(?i)(?:,? (?:but|though|and) (?:that['’]s|(?:that|this|it) (?:is|can be|could be)(?: done)?|(?:let['’]s|we can|I['’]ll) (?:do|leave) (?:that|this|it))|,? but|,)? ` +
		`\(?(?:` + later + `)\)?(?:,? (?:though|too|as well))?$`)
	// Without the words of leadOut, a clause that ends so is broken: "this is left", "Go 1.22 or".
	dangling = regexp.MustCompile(`(?i)(?:^| )(?:or|and|is|are|be|left|for|to|until|than|it|this|that|them|done|or in|или)$`)

	// Words that name no work.
	fillers = strings.Fields(`a about address addressed agree an and another as at be better but can change changed could do doing done fine fix fixed follow follow-up followup
		for future going handle handled i i'd i'll if in is issue it it's later leave left let's made maybe me necessary needed not now of ok on open or out pr prefer probably
		pull request scope separate separately should so something that that's the them there these think this those though to up we we'll will would
		в давайте или можно надо отдельно отдельным позже потом сделать сделаю это`)
)

// imperative returns the work that a sentence proposes, or the sentence if it would lose by that.
func imperative(sentence string) string {
	sentence = shorten(sentence, leadIn.ReplaceAllString(sentence, ""))
	if strings.HasSuffix(sentence, "?") {
		return sentence
	}
	if work := proposal.ReplaceAllString(sentence, ""); !noVerb.MatchString(work) {
		sentence = shorten(sentence, work)
	}
	if work := leadOut.ReplaceAllString(sentence, ""); !dangling.MatchString(work) {
		sentence = shorten(sentence, work)
	}
	return sentence
}

func shorten(sentence, shorter string) string {
	if !strings.Contains(shorter, " ") || isVague(shorter) {
		return sentence
	}
	return shorter
}

// isVague reports whether a clause names no work, as in "Let's leave this for later".
func isVague(clause string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(clause, "’", "'"))) {
		if !slices.Contains(fillers, strings.Trim(word, ",.!?:()")) {
			return manners.MatchString(clause)
		}
	}
	return true
}
