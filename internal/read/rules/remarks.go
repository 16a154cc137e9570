package rules

import (
	"regexp"
	"slices"
	"strings"
)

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
	change = `(?:prs?|mrs?|changes?|changeset|patch|patches|patchset|series|issues?|tickets?|tasks?|effort|iterations?|pass|cleanup|refactor|refactoring|diff|cl|` +
		`slices?|phase|round|release|milestone|sprint|work|one)`
	// will looks ahead, as an intention, a wish or a possibility.
	will = `(?:will|\pL+'ll|can|could|should|would|\pL+'d|may|might|let's|lets|let me|shall|must|please|worth|maybe|perhaps|probably|gonna|consider|suggest|recommend|propose|` +
		`(?:going|plan|plans|planning|intend|hope|want|need|needs|have|happy|fine|ok|okay|nice|good|better|best|prefer|like|free|sense|something) to)`
	// act is what is done to work that is put off, in any form.
	act = `(?:do|done|doing|(?:fix|address|add|handl|tackl|revisit|implement|improv|clean|refactor|remov|updat|chang|mov|extend|optimi[sz]|consider|reconsider|` +
		`investigat|look|deal|sort|solv|resolv|support|migrat|renam|replac|drop|revis|explor|evaluat|expand|iterat|follow|come|circl|get|figur|think|discuss|` +
		`decid|wait|work|polish|tid|simplif|unif|split|extract|mak|made|introduc|enabl|convert|port|document|test|cover|wir|tun|tweak|switch|delet|deprecat|land|` +
		`have|rework|rewrit|refin|expos|submit|send|open|pick|take|relax|tighten|generali[sz]|consolidat|dedup|backport|bump|upgrad|reduc|allow|use|try|worry|track|happen)\pL*)`
	somedayStems = "future some_point down_the eventually someday some_day one_day afterwards long_run long_term longer_term"
	someday      = `(?:in (?:the )?(?:near )?future|at some point|down the (?:road|line)|eventually|someday|some day|one day|afterwards|in the long run|long(?:er)? term)`

	actRU     = `(?:сдела|поправ|исправ|добав|додела|доработа|передела|перепи|верн|разбер|разобра|почин|убер|убра|вынес|отрефактор|реализ|займ|посмотр|подума|реш[иа])\pL*`
	somedayRU = `(?:потом|позже|позднее|в будущем|в дальнейшем|отдельно|после мержа|после слияния)`
)

type remark struct {
	likelihood Likelihood
	phrase     phrase
}

// remarks put work off.
var remarks = []remark{
	// In a follow-up.
	{Surely, within("follow", `(?:in|for|as|to|into|with|via|until|on)(?: (?:a|an|the|some|another|one))?(?: \S+){0,2} (?:followups?|follow on `+change+`)`)},
	{Surely, within("follow", will+`(?: \S+)? (?:followup|followed up|follow (?:this|that|it) up)|followups?(?: \S+)? (?:will|can|could|should|would|may|might|is to|is (?:needed|planned|coming)|needed|planned|material)`)},
	{Probably, within("follow", `(?:a|an|possible|potential|future|good|separate|natural|obvious)(?: \S+){0,2} followups?|(?:is|are|be|remains?) followups?|followups? (?:prs?|issues?|tickets?|tasks?|work|items?|ideas?)|^(?:maybe |or )?followup$`)},
	{Probably, within("follow", `(?:will|can|should|to) follow (?:in a|later|soon|shortly|separately|once|after|next)|(?:will|(?:tests|docs|more|prs?|fix|rest) to) follow$|in (?:a |the )?following (?:prs?|patch|patches)`)},

	// In another pull request.
	{Surely, within("separate another different future later subsequent next dedicated upcoming its_own their_own second_ further stacked", `(?:separate|another|different|future|later|subsequent|next|dedicated|upcoming|further|stacked|its own|their own|second)(?: \S+){0,2} (?:prs?|mrs?)`)},
	{Probably, within("separate another future later subsequent dedicated upcoming its_own", `(?:in|for|as|to|into|deserves|needs|is)(?: (?:a|an|the|some))? (?:separate|another|future|later|subsequent|dedicated|upcoming|its own) `+change)},
	{Probably, within("separate future later subsequent upcoming", `(?:separate|future|later|subsequent|upcoming) (?:`+change+`|commits?|versions?)(?: we| i)?(?: will| can| could| should| may| might|'ll)`)},
	{Probably, within("open_a submit_a send_a put_up prepare_a new_pr", will+`(?: \S+){0,2} (?:open|submit|send|put up|prepare) (?:a|an)(?: \S+)? (?:pr|mr|patch)|`+will+`(?: \S+){0,6} (?:a|in) new pr`)},
	{Probably, within("separately independently elsewhere", will+`(?: \S+){0,3} `+act+`(?: \S+){0,8} (?:separately|independently|elsewhere)`)},

	// Not in this one.
	{Surely, within("scope", `(?:(?:is|are|be|was|were|seems?|feels?|\pL+'s|as|it|this|that|but|though|considered|left|kept|remains?|stays?|\pL+ly|bit|maybe|perhaps) |^)(?:out of|outside(?: of)?|beyond|not in|not within)(?: the| this pr's)? scope|`+
		`(?:out of|outside(?: of)?|beyond)(?: the)? scope (?:here|for now|(?:for|of) (?:this|the current))`)},
	{Probably, within("for_this in_this of_this", `(?:not|\pL+n't|no need)(?: (?:necessarily|needed|required|necessary|something|need|have|to|be|fix|do|done|fixed|addressed|address|handled|included|covered|implemented|it|this|that|a blocker|blocking))* (?:for|in|part of) this (?:pr|mr|patch)`)},
	{Probably, within("this_pr this_patch", `(?:\pL+n't|rather not|not going to|than i)(?: (?:want|like|plan|need|have) to)?(?: \S+)? (?:`+act+`|block|touch)(?: \S+){0,3} (?:in|block|part of) this (?:pr|patch)|`+
		`\pL+n't (?:need|have) to block this pr|(?:leave|leaving|left|keep|keeping|kept)(?: \S+){1,5} out of this (?:pr|patch)|(?:unrelated|not related|orthogonal) to this (?:pr|patch) (?:but|though|and should)`)},
	{Possibly, within("no_need n't_need n't_have", `(?:no need|\pL+n't (?:need|have)) to(?: be)? `+act+`(?: \S+){0,2} (?:right )?now`)},
	{Possibly, within("a_todo", `(?:left|leave|added|add) a todo`)},
	{Probably, within("for_now for_later future for_another for_someone todo", `(?:leave|leaving|left|save|saving|keep)(?: \S+){0,5} (?:for (?:now|later|the future|future|another|a future|someone)|as (?:a )?(?:todo|future))`)},
	{Probably, within("defer postpon punt", `(?:`+will+`|i|we|i'm|we're|am|is|are|be|intentionally|deliberately) (?:defer|postpon|punt)\pL*|(?:deferred|postponed) (?:to|until|for)`)},

	// Some other time.
	{Possibly, within("next_one part_ phase_", `(?:`+will+`|saving|leaving)(?: \S+){0,6} (?:in|for) (?:the next one$|(?:a )?(?:part|phase) (?:2|3|two|three))`)},
	{Possibly, within("and_iterate first_issue", `(?:merge|land|ship)(?: \S+){0,4} and iterate|`+will+`(?: \S+)? a good first issue`)},
	{Probably, within("later", will+`(?: \S+){0,3} `+act+`(?: \S+){0,10} later|(?:consider|revisit)(?: \S+){0,10} later|(?:for|until|till) later(?: on)?$|for later (?:though|but|as|since|if)|at a later (?:time|point|date|stage)|comes? later`)},
	{Probably, within(somedayStems, will+`(?: \S+){0,3} `+act+`(?: \S+){0,12} `+someday)},
	{Possibly, within(somedayStems+" later", `(?:`+someday+`|later(?: on)?)(?: \S+){0,2} (?:we|i|it|this|you)(?:'d|'ll| should| could| can| might| may| will| would| want| need| plan)|`+will+` (?:eventually|later) `+act)},
	{Probably, within("future", `future (?:work|improvements?|enhancements?|optimi[sz]ations?|cleanups?|refactor\pL*|considerations?)|for the future`)},
	{Probably, within("wait revisit circle come_back", `(?:this|that|it|which|these|those|rest) (?:can|could) (?:\S+ly )?wait(?:$| until| for (?:a|another|later|now))|`+will+`(?: \S+)? (?:revisit(?:ed)?|circle back|come back to)`)},
	{Possibly, within("plan intend next", `(?:i|we)(?:'m|'re| am| are)? (?:plan|planning|intend) to `+act+`|(?:i|we)(?:'ll| will|'d like to) `+act+`(?: \S+){0,3} next$`)},
	{Probably, within("another", `for another (?:day|time)`)},
	{Possibly, within("after_merg after_this once_this once_merg post_merg", will+`(?: \S+){0,3} `+act+`(?: \S+){0,8} (?:after|once|post) (?:this(?: pr)? (?:is |gets )?)?(?:merge[ds]?|merging|lands)`)},
	{Possibly, within("next_step", `(?:the|a|as a) (?:natural |logical )?next step(?: \S+)? (?:is|will|would|could|should)`)},
	{Possibly, within("remain still_need still_ha todo", `(?:remains?|still needs?|still ha(?:s|ve)) to be (?:done|implemented|added|fixed|addressed|written)|still (?:a )?todo`)},

	// It needs an issue.
	{Surely, within("an_issue a_issue file_a filing_a ticket new_issue separate_issue another_issue tracking_issue github_issue followup_issue", `(?:open|file|create|raise|make|log|opening|filing|creating|raising|worth|deserves)(?: up)? (?:an?|separate|another|new)(?: (?:new|separate|tracking|github|followup))* (?:issues?|tickets?)|(?:file|filing) a bug|`+
		`(?:track|capture|record)(?: (?:this|that|it))? (?:in|as|with) (?:an?|separate|another)(?: new| tracking| separate)? (?:issue|ticket)`)},

	{Surely, within("отдельн следующ друг будущ новы ново", `(?:отдельн|следующ|друг|будущ)\pL+ (?:pr|mr|мр|пр[ае]|пром|пулл?(?:ом|е|ре\pL+)?|задач\pL*|тикет\pL*|issue|ишью|итераци\pL+|релизе|спринте)|нов(?:ый|ым|ом) (?:pr|mr)`)},
	{Probably, within("потом позже позднее будущ дальнейш отдельно после", `на потом|на будущее|`+actRU+`(?: \S+){0,4} `+somedayRU+`|`+somedayRU+`(?: \S+){0,3} `+actRU)},
	{Surely, within("рамк рамок этом_pr этого_pr", `вне рамок|за рамк\pL+|не в рамках|не в этом pr|не для этого pr`)},
	{Surely, within("задач тикет issue ишью", `(?:бы (?:завел|создал)[аи]?|(?:завел|создал)[аи]? бы|заве(?:сти|ду|ди|дите|дем)|созда(?:ть|м|й|йте|дим))(?: \S+){0,2} (?:задачу|тикет|issue|ишью)`)},
}

// lookAlikes use a cue's words and put nothing off. They are cut out of a
// sentence, and the rest of it may still do so.
var lookAlikes = []phrase{
	within("follow", `(?:this|it|that|here)(?: pr| change| patch| commit)?(?: is|'s) (?:just |only |basically )?(?:a|an|the|another)(?: (?:small|quick|minor|tiny|simple|direct))? followup(?: pr)?|^(?:a|an)(?: \S+)? followup (?:to|of|on|from|for)`),
	within("follow", `followups?(?: (?:pr|fix|change|patch|work))? (?:to|of|on|from|for|after) (?:merging )?(?:#ref|pr|issue|commit|(?:the|my|our|your|a) (?:\S+ )?(?:last|previous|earlier|recent|review|comments?|discussion|feedback|pr|#ref)|[0-9a-f]{7,40})`),
	within("follow", `followups? (?:here|commits?|questions?|comments?|messages?|e ?mails?|calls?|requests?|prompts?|turns?|reviews?|reply|replies|quer(?:y|ies))`),
	within("follow", `(?:thanks|thank you)(?: \S+)? for(?: \S+){0,2} followups?|(?:no|without(?: a)?|any)(?: \S+)? followups?(?: \S+)?`),
	within("another separate", `(?:depends|depending|based|blocked|builds|split|extracted|taken|copied|picked)(?: out| off)? (?:on|by|from|of) (?:another|a separate) pr`),
	within("scope", `(?:go|goes|going|went|gone|falls?|drops?|dropped)(?: \S+ly)? out of(?: the)? scope`),
}

// settled make a clause nothing: the work is done, or has its place.
var settled = []phrase{
	within("", `(?:was|were|(?:has|have|had) been|already)(?: \S+)? (?:done|fixed|addressed|handled|added|merged|landed|implemented|resolved|moved|split|extracted|introduced) (?:in|by|as|to|into) (?:a|an|the|#ref|another|separate|its)(?: \S+)? (?:followup|separate|pr|own)`),
	within("", `^(?:(?:i|we|i've|we've|have|just|now|also) )*(?:pushed|opened|filed|created|submitted|raised|addressed|fixed|done|sent)(?: (?:this|that|it|in|as|with|a|an|the|small|quick))* (?:followups?|separate|another|issue)`),
	within("", placedRU+`|(?:сделано|исправлено) в`),
}

var (
	// stockOffer is what a bot says to everyone.
	stockOffer = within("", `(?:would you like|do you want|want) me to|(?:if you (?:have|find|see|run|encounter|notice|believe|think)|questions)(?: \S+){0,14} (?:open|file|create) an issue`)
	// With «бы», a verb in the past tense is a wish.
	wish = within("бы _б_", `бы|б`)
	// ahead marks a clause that puts work off although another clause is settled.
	ahead     = within("", will+`|rest|remaining|remains?|later|scope|\p{Cyrillic}+`)
	clauseGap = regexp.MustCompile(`[,;]\s| [—–-] | (?:but|and|и|а|но) `)
)

// PutsOff returns how likely it is that a sentence puts work off.
func PutsOff(sentence string) Likelihood {
	if isLongLabel(sentence) {
		return Probably
	}
	plain := words(sentence)
	if strongest(plain) == None || stockOffer.matches(plain) || mentionsTracking(sentence) {
		return None
	}
	if anyMatches(settled, plain) && !wish.matches(plain) {
		plain = unsettled(sentence)
	}
	for _, p := range lookAlikes {
		if p.matches(plain) {
			plain = p.pattern().ReplaceAllString(plain, " | ")
		}
	}
	return strongest(plain)
}

// isLongLabel reports whether a sentence would be a label whose items are offered, were it shorter.
func isLongLabel(sentence string) bool {
	const mostSpacesInLabel = 5
	return strings.HasSuffix(sentence, ":") && strings.Count(sentence, " ") > mostSpacesInLabel && Headings{}.Meaning(sentence) == Offers
}

// unsettled returns the plain words of those clauses of a sentence that still look ahead.
func unsettled(sentence string) string {
	var kept []string
	for _, clause := range clauseGap.Split(sentence, -1) {
		if plain := words(clause); !anyMatches(settled, plain) && ahead.matches(plain) {
			kept = append(kept, plain)
		}
	}
	rest := strings.Join(kept, "|")
	if named(rest, vague) == 0 { // "Filed an issue, we can do it later"
		return ""
	}
	return rest
}

func strongest(plain string) (best Likelihood) {
	for _, row := range remarks {
		if row.likelihood > best && row.phrase.matches(plain) {
			best = row.likelihood
		}
	}
	return best
}

// vague are the words of a remark that does not say what the work is. Such a
// remark takes in the sentence before it, so a change here changes some keys.
var vague = setOf(`a an the this that these those it its it's that's them they one i i'll i'd i'm we we'll we'd you let's lets will would can could should may might
	be is are to in for of as on at with into and or but so if not no yes ok okay sure good great fine agreed agree point idea catch think maybe probably perhaps just also though
	do done doing fix fixed address addressed handle handled tackle leave left leaving keep make look take care defer deferred revisit happy better best worth need needs please
	followup followups separate separately another different future later next subsequent pr prs issue ticket open file create out scope now here up something thing work change ack lgtm thanks nit
	это этого этом можно давай давайте лучше сделать сделаю сделаем поправлю исправлю оставим потом позже отдельно отдельным отдельном отдельной задачей в на не и но да ок я мы`)

// NamesWork reports whether a remark says what the work is, as "let's do that later" does not.
func NamesWork(sentence string) bool {
	const fewest = 2
	return named(words(sentence), vague) >= fewest
}

// named counts the plain words that are in none of some sets.
func named(plain string, sets ...map[string]bool) (count int) {
	for word := range strings.FieldsSeq(plain) {
		if word != "|" && !slices.ContainsFunc(sets, func(set map[string]bool) bool { return set[word] }) {
			count++
		}
	}
	return count
}

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
