package rules

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	needed = `(?:needed|required|necessary|planned|anticipated|foreseen|warranted)`
	// filler is what may follow "none" and leave it meaning none.
	filler = `(?: (?:` + needed + `|identified|found|noted|expected|known|remaining|remains?|outstanding|pending|left|open|` +
		`else|more|further|new|major|blocking|significant|specific|notable|obvious|of note|in particular|really|yet|currently|here|now|so far|at (?:all|present|the moment|this (?:time|point|stage|moment))|` +
		`right now|for now|(?:from|on) (?:me|my side|my end|this review)|(?:for|in|from|on) this(?: pr| change| one| round| fix| patch)?|to (?:add|report|note|do|file|track|speak of|followup(?: on)?)|` +
		`(?:that |as far as )?i(?: know(?: of)?| can (?:see|tell|think of)|(?: am|'m) aware of)|afaik|afaict|comes to mind|are|is|were|was|` +
		`пока|больше|сейчас|на данный момент|не (?:требуется|требуются|нужно|нужны|найдено|выявлено|планируется|планируются|предвидится|осталось)|нет))*`
	noMore = `(?:there (?:are|is) )?no(?: (?:further|other|more|additional|extra|known|open|outstanding|remaining|pending|planned|immediate|specific|new|major|blocking|required))* `
)

var (
	// nothings may be followed by a remark, as in "N/A, docs only".
	nothings = []phrase{
		whole("", `(?:currently |there (?:are|is) |пока |больше )?(?:none|nothing|nil|nope|no|n a|na|not applicable|not needed|нет|нету|ничего|отсутствует|отсутствуют|не требуется)`+filler),
		whole("", noMore+`(?:followups?(?: (?:work|items?|tasks?|actions?|issues?|prs?|changes))?|issues|items|actions?(?: items)?|work|todos|concerns|limitations|blockers)`+filler),
		whole("", noMore+`(?:changes?|steps|tasks|updates|fixes)(?: is| are)? `+needed+filler),
		whole("", `(?:дополнительных |других )?(?:замечаний|задач|доработок|ограничений|действий)`+filler+` (?:нет|не требуется|не планируется)|нет (?:замечаний|задач|доработок|ограничений)|followups? не (?:нужен|нужны|требуется)`),
	}
	// bareNothings are sure only alone, since "No longer needed: the shim" is work.
	bareNothings = []phrase{
		whole("", `(?:not|no longer) (?:`+needed+`|applicable|yet|really|now|at (?:present|the moment|this (?:time|point|stage))|right now|for now)`+filler),
		whole("", `(?:all|everything)(?: (?:is|are|was|were|has been|have been|already))* (?:addressed|done|resolved|fixed|covered|handled|good|set|clear)`+filler),
		whole("", `(?:пока |больше |уже )?не (?:выявлено|найдено|планируется|планируются|предвидится|требуются|нужно|нужны|надо|актуально)|нет необходимости|все (?:сделано|исправлено|учтено|готово)(?: в этом pr)?`),
		// What a form puts in an empty field, and a template's prompt.
		whole("", `no response|(?:please |optional )?(?:list|describe|note|mention|outline|link|add)(?: any| all| the)? `+qualifier+`followups?(?: (?:or|and|work|items?|tasks?|issues?|prs?|todos?))*(?: (?:here|below|if any|if applicable))+`),
	}
	placeholder = whole("", `|tbd|tba|tbc|todo|wip|xxx|placeholder|to be (?:determined|decided|added)|item \d`)

	// unlikely name no work, but may stand for some.
	unlikely = []phrase{
		whole("", `(?:(?:see|as|same as)(?: (?:the|my|noted|described|mentioned|discussed|listed|inline))* (?:above|below|description|comments?|thread|inline|discussed)(?: above| below)?|(?:см|смотри|как) (?:выше|ниже|описание))`),
		whole("", `(?:i |we )?will do|ok|okay|yes|sure|noted|ack|agreed|same|ditto|maybe|later|unknown|unsure|done|zero|lgtm|(?:none|nothing) (?:unless|until|if) .+|никаких|да|ок|сделаю|сделаем|принято|возможно|позже|потом`),
		whole("", `no(?: \S+){1,4} `+needed+filler+`|(?:\S+ ){1,3}не (?:планируется|планируются)`),
		whole("", `(?:please |optional )?(?:list|describe|mention|outline|note) (?:anything|any `+qualifier+`(?:followups?|work|gaps|tasks|items|issues))(?: .+)?|(?:опишите|перечислите|укажите) .*(?:здесь|если есть)`),
		whole("", `(?:`+noMore+`(?:followups?|items|actions?|work|changes|issues)(?: is| are)?(?: `+needed+`)?|not applicable|n a) (?:for|from) .+`),
		whole("", `all(?: \S+){0,2} (?:comments|feedback|points|items|findings)(?: (?:is|are|was|were|has|have|been))* (?:addressed|resolved|fixed)`+filler+`|(?:this|the) (?:pr|change|fix) is (?:self contained|complete)`),
	}
	denial = within("", `^(?:(?:probably|likely|hopefully|currently|so far|for now|there is|there are|there's|i|we|have|see|вроде|пока|больше|наверное|кажется) )*(?:none|nothing|no|not|don't|can't|нет|ничего|не)`)
	// idle are the words, besides the vague ones, with which a denial still names nothing.
	idle = setOf(`none nothing don't can't there there's any anything else other than beyond besides apart aside from what what's which have has been was were am see know aware ` +
		`likely hopefully currently far yet really much more further already above below listed mentioned noted described needed required necessary planned plans expected time moment merge my me by ` +
		`нет ничего вроде пока больше наверное кажется особо особенного такого нужно надо вижу нашел нашла идей знаю думаю планирую планируем будет бы`)

	// After "none", one of these brings work after all.
	exception = within("", `but|except|other than|apart from|aside from|besides|beyond|however|though|although|но|кроме|однако`)
	clauseEnd = regexp.MustCompile(`[—–(\n]| -+ |[.,;:!][*_]*\s`)
	reason    = regexp.MustCompile(`(?i)(needed|required|necessary|planned|anticipated|требуется) (?:since|because|as|given|так как|потому что) `)
	// A picture has no words, and neither has an item that is struck out, which must still drop its copies.
	wordless = regexp.MustCompile(`!\[|<img\b|https?://|~~`)
	subItem  = regexp.MustCompile(`\n\s*(?:[-+*]|\d+[.)])\s`)
)

// IsNoWork reports whether a text says that there is nothing, is a placeholder,
// is only a reference to an issue, or says that it is tracked in one.
func IsNoWork(text string) bool {
	if isOnlyReferences(text) {
		return true
	}
	plain := words(text)
	if placeholder.matches(plain) {
		return !wordless.MatchString(text) || !strings.ContainsFunc(text, unicode.IsLetter)
	}
	// What one sub-item of several says is not said of them all.
	parts := subItem.Split(text, 3)
	if len(parts) == 2 && strings.HasPrefix(words(parts[1]), " track") && IsTracked(parts[1]) {
		return true
	}
	return IsTracked(parts[0]) || len(parts) == 1 && saysNothing(text, plain)
}

func saysNothing(text, plain string) bool {
	first, rest := firstClause(text)
	return anyMatches(bareNothings, plain) || anyMatches(nothings, first) && !exception.matches(plain) && !proposes(rest)
}

// maySayNothing reports whether a text is probably, though not surely, a way to say that there is no work.
func maySayNothing(text string) bool {
	const longest = 400
	if len(text) > longest {
		return false
	}
	first, rest := firstClause(text)
	if proposes(rest) || exception.matches(words(rest)) && NamesWork(rest) {
		return false
	}
	return anyMatches(bareNothings, first) || anyMatches(unlikely, words(text)) || !NamesWork(rest) && anyMatches(unlikely, first) || deniesIdly(first, rest)
}

// deniesIdly tells "Nothing worth an issue" from "Nothing checks the token" and "No retries".
func deniesIdly(first, rest string) bool {
	if !denial.matches(first) {
		return false
	}
	if hasAny(first, []string{" none ", " nothing ", " ничего "}) && !strings.Contains(first, " none of ") {
		return named(first, vague, idle) <= 1
	}
	return named(first, vague, idle) == 0 && !NamesWork(rest) // "Not for this PR: locks never expire"
}

// firstClause returns a text's first clause as plain words, and the rest as it is.
func firstClause(text string) (first, rest string) {
	text = strings.TrimLeft(text, "(*_ ")
	parts := append(clauseEnd.Split(text, 2), "", "")
	if at := reason.FindStringSubmatchIndex(parts[0]); at != nil {
		return words(text[:at[3]]), text[at[1]:]
	}
	return words(parts[0]), parts[1]
}
