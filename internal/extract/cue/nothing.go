package cue

import (
	"regexp"
	"strings"
	"unicode"
)

// filler is what may follow "none" and leave it meaning none.
const filler = `(?: (?:identified|needed|required|necessary|found|noted|planned|expected|known|remaining|remains?|outstanding|pending|left|open|` +
	`else|more|further|new|major|blocking|significant|really|yet|currently|here|now|so far|at (?:all|present|the moment|this (?:time|point|stage))|` +
	`right now|for now|from (?:me|my side|this review)|(?:for|in|from|on) this(?: pr| change| one| round)?|to (?:add|report|note|do|file|track|followup(?: on)?)|` +
	`that i (?:know of|can see|can think of|am aware of)|comes to mind|are|is|were|was|` +
	`пока|не (?:требуется|требуются|нужно|нужны|найдено|выявлено)|нет))*`

var (
	nothings = []phrase{
		whole("", `(?:currently |there (?:are|is) |пока )?(?:none|nothing|nil|nope|no|n a|na|not applicable|not needed|нет|ничего|отсутствуют|не требуется)`+filler),
		whole("", `(?:there (?:are|is) )?no(?: (?:further|other|more|additional|known|open|outstanding|immediate|new|major|blocking|required))* `+
			`(?:followups?(?: (?:work|items?|tasks?|actions?|issues?|prs?))?|issues|items|actions?(?: items)?|work|concerns|limitations|blockers)`+filler),
		whole("", `(?:замечаний|задач|доработок|ограничений)`+filler+` нет|нет (?:замечаний|задач|доработок|ограничений)`),
	}
	placeholder = whole("", `|tbd|tba|tbc|todo|wip|xxx|placeholder|to be (?:determined|decided|added)|item \d`)
	// After "none", one of these brings work after all.
	exception = within("", `but|except|other than|apart from|aside from|besides|beyond|however|though|although|но|кроме|однако`)
	clauseEnd = regexp.MustCompile(`[—–(\n]| -+ |[.,;:!][*_]*\s`)
	// A picture has no words, and neither has an item that is struck out, which must still drop its copies.
	wordless = regexp.MustCompile(`!\[|<img\b|https?://|~~`)
	subItem  = regexp.MustCompile(`\n\s*(?:[-+*]|\d+[.)])\s`)
)

// IsNoWork reports whether a text says that there is nothing, is a placeholder,
// is only a reference to an issue, or says that it is tracked in one.
func IsNoWork(text string) bool {
	plain := words(text)
	if placeholder.matches(plain) {
		return !wordless.MatchString(text) || !strings.ContainsFunc(text, unicode.IsLetter)
	}
	// What one sub-item of several says is not said of them all.
	parts := subItem.Split(text, 3)
	if len(parts) == 2 && strings.HasPrefix(words(parts[1]), " track") && IsTracked(parts[1]) {
		return true
	}
	return onlyReferences.matches(plain) || IsTracked(parts[0]) || len(parts) == 1 && saysNothing(text, plain)
}

func saysNothing(text, plain string) bool {
	clause := clauseEnd.Split(text, 2)[0]
	return anyMatches(nothings, words(clause)) && !exception.matches(plain)
}
