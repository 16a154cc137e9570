package rules

import (
	"regexp"
	"slices"
	"strings"
)

// Meaning is what a heading says of the text under it.
type Meaning int

// The meanings, the strongest last.
const (
	Unknown   Meaning = iota // it may name a group under another heading
	Unrelated                // what is under it is no finding
	ToDo                     // its open boxes are offered, or its items if it has no boxes
	Minor                    // offered as a heading, and nothing at the start of a paragraph
	Offers
	Asks
)

const (
	// qualifier may stand before the noun of a heading and leave its meaning.
	qualifier = `(?:(?:suggested|recommended|proposed|possible|potential|optional|planned|known|remaining|outstanding|open|pending|future|deferred|` +
		`non blocking|minor|small|other|more|further|additional|some|a|the|few|couple(?: of)?|one|two|three|four|\d+|required|necessary|natural|likely|` +
		`still|intentionally|deliberately|explicitly|intentional|current|post merge|here are|there are|i have|just|only|` +
		`возможные|известные|оставшиеся|предлагаемые|намеренно|сознательно) )*`
	approval   = `(?:(?:lgtm|looks good(?: to me)?|approved|approving|ship it|otherwise|also|and|plus)(?: with)? )?`
	thisChange = `(?:this|the|the current) (?:pr|change|patch|one|iteration|release)`
	// undone says that work is still to do.
	undone = `(?:(?:still )?(?:not|\pL+n't)(?: yet)?(?: been| being)?|(?:still |yet )?to be) (?:addressed|done|included|filed|fixed|resolved|tracked|applied|completed|covered|handled|implemented|created|opened)`
	// when may stand after it.
	when = `(?: (?:` + undone + `|for later|later|for now|here|yet|to consider|to do|to track|to file|if any|needed|required|optional|non blocking|(?:not|none|neither|nothing) (?:blocking|urgent)|` +
		`out of scope|after (?:the )?merge|after this (?:lands|merges|is merged)|post merge|(?:not (?:included |done |addressed )?)?(?:in|for|of|from|by|to|after) ` + thisChange + `|` +
		`(?:for|in) (?:a |the )?(?:separate|later|future|another|next|followup) prs?))*`
)

type heading struct {
	meaning Meaning
	phrase  phrase
}

// headings is tried in order.
var headings = []heading{
	{Asks, whole("follow", approval+qualifier+`followups?(?: (?:work|items?|tasks?|ideas?|suggestions?|actions?|todos?|prs?|issues?|improvements|opportunities|proposals|recommendations))?`+when)},
	{Asks, whole("follow", approval+qualifier+`(?:(?:left|deferred|ideas?|things|items|notes?|todos?|suggestions?|work|nits) )?(?:for|as|to|in) (?:a )?followups?(?: prs?| work)?`)},
	{Asks, whole("отдельн", `(?:(?:вынести|сделать) )?(?:отдельной задачей|отдельными задачами|в отдельную задачу|в отдельные задачи)`)},

	// These have the words of the look-alikes below, and say that the work is ahead.
	{Offers, within("follow", `^`+approval+qualifier+`(?:review |feedback )?followups?(?: \S+){0,7} (?:`+undone+`|(?:needed|required)$|still (?:open|pending|outstanding|to do)|for later|(?:for|in|to) (?:a )?(?:later|separate|future) prs?|deferred$|remaining$)`)},
	{Offers, whole("follow", approval+qualifier+`(?:remaining|outstanding|open|pending|deferred|postponed|future|possible|potential|suggested|recommended|proposed|optional|planned|non blocking|`+
		`un(?:addressed|resolved|filed|tracked)|leftover) `+qualifier+`(?:(?:code |pr )?review |feedback |ci )?followups?(?: (?:fix|fixes|updates?|work|items?|tasks?))?(?: (?:from|after|on|of|to) .+)?`+when)},
	{Offers, whole("follow", qualifier+`followups?(?: \S+)? to (?:address|fix|handle|tackle|pick up|be picked up)(?: .+)?`)},

	{Unrelated, within("follow", `followups?(?: \S+)? (?:to|of|on|from) (?:#ref|pr|review|the|my|your)|(?:review|codex|copilot|coderabbit|feedback|ci) followups?|`+
		`followups?(?: \S+)? (?:filed|addressed|done|fixed|applied|completed|resolved|included|landed|created|opened|tracked|questions?|commits?|fix|fixes|updates?|review)|`+
		`(?:no|addressed|filed|completed|fixed|resolved|applied) followups?|^no `+qualifier+`followups?$`)},
	{Unrelated, whole("", `(?:(?:manual|automated|pr|author|reviewer|review|merge|pre merge|my|contributor) )?(?:test plan|testing(?: done| performed)?|how to test|how (?:has this been|was this|i) tested|`+
		`test(?:ing)? (?:steps|results|instructions)|verification|validation|verified|checklist|screenshots?|type of change)|план тестирования|как проверить|проверка|чек ?лист`)},
	{Unrelated, whole("", `summary|description|overview|motivation|background|context|changes(?: made)?|what(?: has|'s)? changed|what i (?:did|checked|changed)|(?:already )?(?:done|fixed|addressed|completed|resolved)`+when+
		`|(?:included|in scope)`+when+`|in `+thisChange+`|blocking(?: issues)?|blockers?|must fix|before merg(?:e|ing)|strengths|verdict|related(?: issues| prs)?|references|questions|`+
		`сделано|что сделано|описание|изменения|блокирующие`)},

	{Offers, whole("future further", qualifier+`(?:(?:ideas|notes|plans|things|considerations) )?(?:for (?:the )?)?(?:future|further)(?: (?:work|improvements?|enhancements?|ideas?|plans?|directions?|considerations?|`+
		`notes?|steps|prs?|extensions?|optimi[sz]ations?|changes|tasks|todos?|cleanups?|scope|possibilities))?`+when)},
	{Offers, whole("scope goal", qualifier+`(?:(?:what is|what's|things|items|left) )?`+qualifier+`(?:(?:out of|outside(?: of)?|not in|beyond)(?: the)? scope(?: items| notes| findings)?|non goals?)`+when)},
	{Offers, whole("not_in not_yet not_done not_cover not_address not_impl not_handled not_supported not_fixed not_changed not_attempted not_part isn't", qualifier+`(?:(?:what is|what's|what was|what|things) )?`+qualifier+`(?:not|isn't)(?: yet)? (?:(?:included|done|covered|addressed|implemented|handled|supported|fixed|changed here|attempted)`+when+`|(?:in|part of) `+thisChange+`)`)},
	{Offers, whole("what_this what_it what_the", `what (?:this|it|`+thisChange+`) `+qualifier+`(?:does not|doesn't)(?: yet)? (?:do|cover|include|fix|address|solve)(?: yet)?`)},
	{Offers, whole("defer postpone", qualifier+`(?:what's |what is )?(?:deferred|postponed)(?: (?:work|items?|tasks|findings|issues))?(?: to .+)?`+when)},
	{Offers, whole("limitation _gap", qualifier+`(?:limitations?|gaps?)(?: of (?:this|the) \S+)?`+when)},
	{Offers, whole("known pre_existing preexisting", qualifier+`(?:known|pre ?existing) (?:issues?|problems?|bugs?|caveats?|shortcomings|failures)`+when)},
	{Offers, whole("next", qualifier+`(?:next steps?|next up|up next|coming next|what's next|what is next|what comes next|(?:(?:in|for) (?:the )?)?next prs?)`+when)},
	{Offers, whole("remain left outstanding open_items open_tasks", qualifier+`(?:(?:remaining|outstanding|leftover) (?:work|tasks|items|issues|steps)|remaining|what(?:'s| is)? (?:left|remains)(?: to do)?|(?:things |work )?left (?:to do|out|undone)|leftovers|open (?:items|tasks))`+when)},
	{Offers, whole("later separate another", qualifier+`(?:(?:left|ideas|things|notes|saved) )?(?:(?:for )?later(?: work)?|(?:for|in) (?:a )?(?:separate|later|another) prs?)`)},
	{Offers, whole("separately", qualifier+`(?:to (?:be )?)?(?:do|done|handled?|address(?:ed)?|fix(?:ed)?) separately`)},
	{Offers, whole("le_improvements al_improvements le_enhancements al_enhancements debt", `(?:possible|potential|optional|other possible) (?:improvements|enhancements)`+when+`|`+qualifier+`tech(?:nical)? debt`)},
	{Offers, whole("потом будущ дальнейш следующ", qualifier+`(?:(?:планы|идеи|задачи|оставлено) )?(?:на потом|на будущее)|(?:дальнейшие|следующие|будущие) (?:шаги|планы|работы|улучшения|доработки)|дальнейшая работа`)},
	{Offers, whole("рамк рамок вошло входит сделано", `(?:что )?`+qualifier+`(?:вне рамок|за рамками|не вошло|не входит|не сделано)(?: в)?(?: этого| этот| этом)?(?: pr| задачи| задачу)?`)},
	{Offers, whole("отложен ограничен известн остал долг", qualifier+`(?:отложено|отложенное|отложенные задачи|ограничения|известные проблемы|что осталось(?: сделать| после ревью)?|осталось(?: сделать)?|тех(?:нический )?долг)`)},

	{Minor, within("follow", `followups?`)},
	{Minor, whole("non_block not_block", qualifier+`(?:(?:nits?|notes|suggestions|comments|observations) )?(?:non|not) block(?:ing|ers?)(?: (?:nits?|notes?|suggestions?|comments?|observations?|issues|findings|items|feedback|improvements|things))?`+when)},
	{Minor, whole("merg lands", qualifier+`(?:(?:things|tasks|work) )?(?:to do )?(?:post merge|(?:after|once) (?:the merge|merge|merging|this (?:lands|is merged)))(?: (?:tasks|steps|work|cleanup))?`)},
	{Minor, whole("nice_to_have", `nice to haves?`+when)},
	{Minor, whole("блокир", `не ?блокир\pL+(?: замечания)?`)},

	{ToDo, whole("todo _to_do_ _to_dos_", qualifier+`(?:todos?|todo's|to do(?:'?s)?)(?: list| items)?`+when)},
	{ToDo, whole("доделать", `(?:что |надо |нужно )?доделать`)},
}

var (
	aside     = regexp.MustCompile(`\([^()]*\)?|\s[—–-]+\s.*`)
	joiner    = regexp.MustCompile(`(?i)\s*[/&+,;:|]\s*| and | or | и `)
	numbering = regexp.MustCompile(`^ (?:\d+ )+`)
	// In brackets after "Follow-ups", these say that the work is behind.
	behind = within("", `#ref|addressed|done|fixed|applied|completed|resolved|included|filed|tracked|round|commits?|^in this pr|^from (?:the )?review$|сделано|исправлено`)
	// These take that back.
	notBehind = within("", undone+`|не (?:сделано|исправлено)`)
)

// Headings gives headings their meaning. The zero value knows the built-in ones.
type Headings struct{ asked, stems []string }

// NewHeadings adds a team's own headings, whose items are asked for.
func NewHeadings(asked []string) Headings {
	var h Headings
	for _, heading := range asked {
		h.asked = append(h.asked, ownHeading(heading))
		h.stems = append(h.stems, strings.TrimSpace(words(heading)))
	}
	return h
}

// ownHeading is what a team's heading is compared by: its words, or itself if it has none.
func ownHeading(text string) string {
	if plain := strings.TrimSpace(words(text)); plain != "" {
		return plain
	}
	return strings.Trim(text, " #*_:")
}

// Meaning returns what a heading or a label says of the text under it.
func (h Headings) Meaning(text string) Meaning {
	const longest = 300
	if len(text) > longest {
		return Unknown
	}
	if !strings.Contains(text, "(") && lookUp(text) == Asks {
		return Asks
	}
	main := aside.ReplaceAllString(text, " ")
	if slices.Contains(h.asked, ownHeading(text)) || slices.Contains(h.asked, ownHeading(main)) {
		return Asks
	}
	meaning := lookUp(main)
	asides := strings.Join(aside.FindAllString(text, -1), " ")
	switch {
	case !strings.Contains(asides, "(") && OrdersWork(asides):
		return Unknown // it is a finding, not a heading
	case meaning == Asks && behind.matches(notBehind.pattern().ReplaceAllString(words(asides), " | ")):
		return Offers
	case meaning == Unrelated && MayAsk(main) && !behind.matches(words(main)) && (lookUp(asides) == Offers || notBehind.matches(words(asides))):
		return Offers // "Review follow-ups (deferred)"
	case meaning != Unknown && meaning != Minor:
		return meaning
	}
	// A heading that names several things has other things under it too, so it never asks.
	for _, part := range append(joiner.Split(main, -1), asides) {
		if part != main && lookUp(part) > Unrelated {
			meaning = max(meaning, min(lookUp(part), Offers))
		}
	}
	return meaning
}

func lookUp(text string) Meaning {
	plain := numbering.ReplaceAllString(words(text), " ")
	for _, row := range headings {
		if row.phrase.matches(plain) {
			return row.meaning
		}
	}
	return Unknown
}
