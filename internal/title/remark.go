package title

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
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
	// How much a remark matters, or that one is coming: "not a blocker", "just two small things".
	preface = `(?:(?:this|it|that|is|it['’]s|that['’]s|isn['’]t|not|no|nothing|just|only|really|very|too|super|definitely|an?|one|two|three|few|couple|of|some|more|other|another|last|` +
		`quick|small|minor|side|general|random|big|huge|merge|food for|не|просто|есть|одно|одна|два|две|пара|ещ[её]) )+` +
		`(?:blocker|blocking|urgent|critical|important|major|deal|rush|(?:thought|idea|thing|note|comment|question|suggestion|remark|observation|concern|point)s?|` +
		`блокер|срочно|критично|мысль|вопрос\pL*|момент\pL*|замечани\pL+)(?: (?:here|though|at all|for (?:me|now|this PR)))*|` +
		`(?:same|ditto)(?: (?:thing|issue|comment|here|as|above|below|too))*|(?:здесь|тут) то же(?: самое)?|(?:pre-?existing|unrelated|not related) (?:to|in) this (?:PR|change)`
)

var (
	// A clause that is only manners.
	manners = regexp.MustCompile(`(?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|yep|no|right|sure|done|agreed?|approv(?:ed|ing)|lgtm|(?:concept |ut|t|re-?)?ack(?: \S+)?|` +
		`thanks?(?: you)?|sorry|nice|neat|great|cool|(?:good|fair|nice|great) (?:point|catch|idea|work|find)|looks (?:good|fine)(?: to me)?|makes sense|` +
		`(?:thanks|thank you) for (?:the )?\pL+(?: (?:this|that|it))?|да|ок|спасибо|согласен|согласна|годится|` + preface + `)(?:[,!?] ?|$))+$`)
	leadIn = regexp.MustCompile(`(?i)^(?:(?:hm+|oh|ah|ok(?:ay)?|yes|yeah|also|but|and|so|btw|tbh|imo|imho|fwiw|note|moreover|as an example|for example|as I said|however|agreed|да|кстати)[,:] |but |` +
		`(?:` + later + `|` + preface + `)(?:,? but|[,:]) |I (?:think|guess|believe|feel)(?: that)? )+`)
	// What can only be followed by work.
	proposal = regexp.MustCompile(`(?i)^(?:(?:` + later + `) )?` + hedge + `(?:(?:we|I|you) ` + hedge + `(?:should|(?:might |may )?(?:want|plan|hope) to)|I (?:suggest|propose|recommend) (?:to|we)|` +
		`(?:it would|it['’]d|would|it might|might|it may) ` + hedge + `(?:be (?:nice|good|great|better|useful|cleaner)|make sense) to|better to|let['’]s|please|` +
		`(?:the|my) (?:suggestion|plan)(?: (?:` + later + `))? is to|(?:` + nextPull + `) should|(?:an? |the )?` + followUp + `(?: PRs?)? (?:will|could|can)) ` + hedge + `|^(?:(?:надо|нужно) бы|(?:стоит|давайте)(?: бы| будет)?) `)
	// What is as often followed by a fault: "we could lose data", "you need to restart it twice".
	possibility = regexp.MustCompile(`(?i)^` + hedge + `(?:(?:we|I|you)(?:['’]ll| ` + hedge + `(?:could|can|will|need to))|(?:надо|нужно)(?: бы| будет)?) ` + hedge)
	// A sentence that ends so is a plan, unless the end belongs to a second clause.
	planned      = regexp.MustCompile(`(?i) (?:(?:in|as) (?:` + nextPull + `)|отдельн\pL+ \pL+)$`)
	secondClause = regexp.MustCompile(`(?i)[,;:] |\(| (?:and|but|so|if|when|unless|until|because|since|which|we|I|you|let['’]s|и|но|если)[ '’]`)
	// After a proposal these are no imperative: "we should not", "you could have".
	noVerb  = regexp.MustCompile(`(?i)^(?:not|never|no|be|have|need|get|see|want|like|already|however|either|both|\w+ly)\b|^\PL`)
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
	if order := proposed(sentence); !noVerb.MatchString(order) {
		work = shorten(sentence, order)
	}
	// An order can do without its time. In any other sentence the time may be what is said.
	at := leadOut.FindStringSubmatchIndex(work)
	if at != nil && !dangling.MatchString(work[:at[0]]) {
		afterthought := at[2] >= 0
		if afterthought || work != sentence || rules.OrdersWork(work) {
			return shorten(work, work[:at[0]])
		}
	}
	return work
}

// proposed is a sentence without the words that propose it. In doubt they stay, or a fault would read as an order.
func proposed(sentence string) string {
	if rest := possibility.ReplaceAllString(sentence, ""); rest != sentence && planned.MatchString(rest) && !secondClause.MatchString(text.Masked(rest)) {
		return rest
	}
	return proposal.ReplaceAllString(sentence, "")
}

func shorten(sentence, shorter string) string {
	if !strings.Contains(shorter, " ") || !rules.NamesWork(shorter) {
		return sentence
	}
	return shorter
}

// isVague reports whether a clause names no work, as in "Let's leave this for later".
func isVague(clause string) bool {
	return rules.PutsOff(clause) != rules.None && !rules.NamesWork(clause)
}

// deferredPart returns, of a sentence too long for a title, the part between semicolons that puts some work off.
func deferredPart(sentence string) string {
	if utf8.RuneCountInString(sentence) <= maxLength {
		return sentence
	}
	start := 0
	for part := range strings.SplitAfterSeq(text.Masked(sentence), "; ") {
		words := text.TrimStop(sentence[start : start+len(part)])
		start += len(part)
		if strings.Count(words, " ") > 6 && rules.PutsOff(words) != rules.None && rules.NamesWork(words) {
			return words
		}
	}
	return sentence
}
