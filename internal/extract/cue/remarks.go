package cue

import "strings"

// Likelihood is how likely a cue is to mean work that nobody has filed.
type Likelihood int

// The likelihoods.
const (
	None     Likelihood = 0
	Possibly Likelihood = 20
	Probably Likelihood = 40
	Surely   Likelihood = 60
)

const (
	change = `(?:prs?|mrs?|changes?|changeset|patch|patches|patchset|series|issues?|tickets?|tasks?|effort|iterations?|pass|cleanup|refactor|refactoring|diff|cl)`
	will   = `(?:will|\pL+'ll|can|could|should|would|\pL+'d|may|might|let's|lets|shall|must|to|please|worth|maybe|perhaps|probably|gonna)`
	// act is what is done to work that is put off, in any form.
	act = `(?:do|done|doing|(?:fix|address|add|handl|tackl|revisit|implement|improv|clean|refactor|remov|updat|chang|mov|extend|optimi[sz]|consider|reconsider|` +
		`investigat|look|deal|dealt|sort|solv|resolv|support|migrat|renam|replac|drop|revis|explor|evaluat|expand|iterat|follow|com|circl|get|figur|think|discuss|` +
		`decid|wait|work|polish|tid|simplif|unif|split|extract|mak|mad|introduc|enabl|convert|port|document|test|cover|wir|tun|tweak|switch|delet|deprecat|land)\pL*)`
)

type remark struct {
	likelihood Likelihood
	phrase     phrase
}

// remarks put work off.
var remarks = []remark{
	{Surely, within("follow", `(?:in|for|as|to|into|with|via|until|on)(?: (?:a|an|the|some|another|one))?(?: \S+){0,2} followups?`)},
	{Surely, within("follow", will+`(?: \S+)? followup|followups?(?: \S+)? (?:will|can|could|should|would|may|might|is (?:needed|planned|coming)|needed|planned|material)`)},
	{Probably, within("follow", `(?:a|an|possible|potential|future|good|separate)(?: \S+)? followups?|followups? (?:prs?|issues?|tickets?|tasks?|work|items?|ideas?)`)},
	{Probably, within("follow", `will follow(?: (?:in|later|soon|shortly|separately|once|after|when|next)|$)|to follow(?: (?:in|later|soon|shortly|separately)|$)|following (?:prs?|patch|patches)`)},
	{Surely, within("separate seperate another different future later subsequent next dedicated upcoming own second", `(?:separate|another|different|future|later|subsequent|next|dedicated|upcoming|its own|their own|second)(?: \S+)? (?:prs?|mrs?)`)},
	{Probably, within("separate seperate another future later subsequent next dedicated upcoming own", `(?:in|for|as|to|into|deserves|needs)(?: (?:a|an|the|some))? (?:separate|another|future|later|subsequent|next|dedicated|upcoming|its own) `+change)},
	{Probably, within("separately seperately", `(?:`+will+`(?: \S+){0,3}|best|better) `+act+`(?: \S+){0,6} separately`)},
	{Surely, within("scope", `(?:out of|outside(?: of)?|beyond|not in|not within)(?: the| this pr's| this prs)? scope`)},
	{Probably, within("not n't n’t", `(?:not|\pL+n't)(?: (?:necessarily|needed|required|necessary|something|need|have|to|be|fix|do|done|fixed|addressed|address|it|this|that|a blocker|blocking|related|relevant))* (?:for|in|to|part of) this (?:pr|mr|patch)`)},
	{Probably, within("later", will+`(?: \S+){0,3} `+act+`(?: \S+){0,8} later|(?:for|until|till) later|at a later (?:time|point|date|stage)`)},
	{Probably, within("future point road eventually someday afterwards", will+`(?: \S+){0,3} `+act+`(?: \S+){0,10} (?:in (?:the )?(?:near )?future|at some point|down the road|eventually|someday|afterwards)`)},
	{Possibly, within("future point eventually term", `(?:in (?:the )?future|at some point|eventually|long(?:er)? term)(?: \S+){0,2} (?:we|i|it|this|you)(?:'d|'ll| should| could| can| might| may| will| would)|(?:should|could|might) eventually`)},
	{Probably, within("future", `future (?:work|improvements?|enhancements?|optimi[sz]ations?|cleanups?|refactor\pL*|considerations?)|for the future`)},
	{Probably, within("another", `another (?:day|time)`)},
	{Surely, within("issue ticket", `(?:open|file|create|raise|make|log|opening|filing|creating|raising|worth)(?: up)? (?:an?|separate|another|new)(?: (?:new|separate|tracking|github|followup))* (?:issues?|tickets?)`)},
	{Probably, within("defer postpon punt", `(?:`+will+`|i|we|i'm|we're|am|is|are|be|intentionally|deliberately) (?:defer|postpon|punt)\pL*|(?:deferred|postponed) (?:to|until|for)`)},
	{Possibly, within("merge lands", will+`(?: \S+){0,3} `+act+`(?: \S+){0,8} (?:after|once|post) (?:this(?: pr)? (?:is |gets )?)?(?:merge[ds]?|merging|lands)`)},

	{Surely, within("отдельн следующ друг будущ", `(?:отдельн|следующ|друг|будущ)\pL+ (?:pr|mr|мр|пр\pL{0,2}|пулл?\pL*|задач\pL*|тикет\pL*|issue|ишью|итераци\pL+)`)},
	{Probably, within("потом позже позднее будущ отдельно", `на потом|на будущее|(?:сдела|поправ|исправ|добав|додела|передела|верн|разбер|почин|убер|убра|вынес|отрефактор)\pL*(?: \S+){0,4} (?:потом|позже|позднее|в будущем|отдельно)|`+
		`(?:потом|позже|позднее|в будущем|отдельно)(?: \S+){0,3} (?:сдела|поправ|исправ|добав|додела|передела|верн|разбер|почин|убер|убра|вынес|отрефактор)\pL*`)},
	{Surely, within("рамк этом этого", `(?:вне рамок|за рамк\pL+|не в рамках|не в этом pr|не для этого pr)`)},
	{Surely, within("задач тикет issue ишью", `(?:заве(?:сти|ду|ди|дите|дем)|созда(?:ть|м|й|йте|дим))(?: \S+){0,2} (?:задачу|тикет|issue|ишью)`)},
}

// lookAlikes use a cue's words and put nothing off. They are cut out of a
// sentence, and the rest of it may still do so.
var lookAlikes = []phrase{
	within("follow", `(?:this|it|that|here)(?: pr| change| patch| commit)?(?: is|'s) (?:just |only |basically )?(?:a|an|the|another)(?: \S+){0,2} followup(?: pr)?`),
	within("follow", `followups?(?: (?:pr|fix|change|patch|work))? (?:to|of|on|from|for|after) (?:#ref|pr|issue|commit|(?:the|my|our|your|a) (?:\S+ )?(?:last|previous|earlier|recent|review|comments?|discussion|feedback|pr|#ref)|[0-9a-f]{7,40})`),
	within("follow", `followups? (?:commits?|questions?|comments?|messages?|e ?mails?|calls?|requests?|prompts?|turns?|reviews?|reply|replies|quer(?:y|ies))`),
	within("follow", `(?:thanks|thank you)(?: \S+)? for(?: \S+){0,2} followups?|(?:no|without(?: a)?|any)(?: \S+)? followups?(?: \S+)?`),
	within("scope", `(?:go|goes|going|went|gone|falls?|drops?) out of scope`),
}

// settled make a whole sentence nothing: the work is done, has its place, or is a bot's stock offer.
var settled = []phrase{
	within("", `(?:was|were|(?:has|have|had) been|already)(?: \S+)? (?:done|fixed|addressed|handled|added|merged|landed|implemented|resolved|moved|split|extracted|introduced) (?:\S+ )?(?:in|by|as|to|into)`),
	within("", `^(?:(?:i|we|i've|we've|have|just|now|also) )*(?:pushed|opened|filed|created|submitted|raised|addressed|fixed|done|added|sent)(?: \S+){0,5} (?:followups?|separate|another|issue)`),
	within("", `(?:would you like|do you want|want) me to|(?:if you|feel free to)(?: \S+){0,12} (?:open|file|create) an issue`),
	within("", `(?:сделал|исправил|поправил|вынес|завел|создал)[аи]?|(?:сделано|исправлено) в`),
}

// PutsOff returns how likely it is that a sentence puts work off.
func PutsOff(sentence string) Likelihood {
	plain := words(sentence)
	if strongest(plain) == None || anyMatches(settled, plain) || IsTracked(sentence) {
		return None
	}
	for _, p := range lookAlikes {
		if p.matches(plain) {
			plain = p.pattern.ReplaceAllString(plain, " | ")
		}
	}
	return strongest(plain)
}

func strongest(plain string) (best Likelihood) {
	for _, row := range remarks {
		if row.likelihood > best && row.phrase.matches(plain) {
			best = row.likelihood
		}
	}
	return best
}

// vague are the words of a remark that does not say what the work is.
var vague = setOf(`a an the this that these those it its it's that's them they one i i'll i'd i'm we we'll we'd you let's lets will would can could should may might
	be is are to in for of as on at with into and or but so if not no yes ok okay sure good great fine agreed agree point idea catch think maybe probably perhaps just also though
	do done doing fix fixed address addressed handle handled tackle leave left leaving keep make look take care defer deferred revisit happy better best worth need needs please
	followup followups separate separately another different future later next subsequent pr prs issue ticket open file create out scope now here up something thing work change
	это этого этом можно давай давайте лучше сделать сделаю сделаем поправлю исправлю оставим потом позже отдельно отдельным отдельном отдельной задачей в на не и но да ок я мы`)

// NamesWork reports whether a remark says what the work is, as "let's do that later" does not.
func NamesWork(sentence string) bool {
	const fewest = 2
	named := 0
	for word := range strings.FieldsSeq(words(sentence)) {
		if !vague[word] {
			named++
		}
	}
	return named >= fewest
}

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
