package rules

import (
	"regexp"
	"strings"
)

var (
	// orders open a piece of work, as the name of a group does not. That decides
	// whether an item or its sub-items are the findings, so a change here changes some keys.
	orders = setOf(`add allow audit avoid bound bump cache cap check clean close consider convert cover create delete deprecate document drop enable ensure expose extend extract
		fix handle implement improve investigate keep limit log make merge migrate move page pin port reduce refactor remove rename replace retry revisit rework rewrite run
		simplify split stop support switch test tidy unify update upgrade use validate verify wire write
		adopt align backfill backport batch build change clarify collapse combine dedupe deduplicate define disable emit enforce expand expire explore finish flatten generalize
		guard harden inline introduce measure optimise optimize paginate parallelize prevent profile publish reject reuse revert rotate sanitize speed stream teach tighten trim tune
		добавить вынести исправить обновить переименовать переписать покрыть проверить сделать убрать удалить`)
	// One of these in second place marks the first word as a verb, even one that is not listed.
	articles = setOf(`the a an all these our`)
	// A full stop, or words after a colon or a dash, make a text more than a label.
	statement  = regexp.MustCompile(`\.[*_ ]*$|[:—–][*_]* +\S`)
	setAsLabel = regexp.MustCompile(`:[*_ ]*$|^\*\*[^*]+\*\*$`)
	hasVerb    = within("", `is|are|was|were|has|have|does|do|needs?|should|must|can|will|\pL+n't|not|no|too`)
	brackets   = regexp.MustCompile(`\([^()]*\)`)
	unfinished = within("", `(?:for|to|in|of|on|with|from|that|and|are|is|for the|для|в|на)$|^(?:i|we|я|мы)`)

	templateItem = within("", `^(?:i have|i've|i will|i (?:read|ran|added|agree|confirm)|my (?:code|changes?|pr))|(?:tests?|ci|checks|lint|build) (?:pass|passes|passing|is green)$|`+
		`(?:if|where|when|as) (?:applicable|necessary|appropriate)$|self review|contributing guide\pL*|cla|`+
		`^(?:post|provide|submit)(?: (?:the|a|final|code))* review(?: feedback| comments?| summary)?$`)

	trailer = regexp.MustCompile(`(?i)^[^\pL]*(?:[a-z-]+-by:|change-id:|generated (?:with|by) |made with |cc:? @|https://claude\.ai/|(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|part of|relate[sd](?: to)?):? (?:\S*#\d+|https?://\S+)\W*(?:\n|$))`)
)

// NamesGroup reports whether a text is only a label over some items, as "Server" is.
func NamesGroup(text string) bool {
	mostWords := 3
	if setAsLabel.MatchString(text) && !hasVerb.matches(words(text)) {
		mostWords = 6
	}
	plain := words(brackets.ReplaceAllString(text, " "))
	return len(strings.Fields(plain)) <= mostWords && !OrdersWork(text) && !unfinished.matches(plain) && !statement.MatchString(text)
}

// OrdersWork reports whether a text opens with a verb that orders something done.
func OrdersWork(text string) bool {
	fields := strings.Fields(numbering.ReplaceAllString(words(text), " "))
	return len(fields) > 1 && (orders[fields[0]] || len(fields) > 2 && articles[fields[1]] && !vague[fields[0]])
}

// IsTemplateItem reports whether a task is one that a template asks of every pull request.
func IsTemplateItem(text string) bool { return templateItem.matches(words(text)) }

// IsTrailer reports whether a paragraph signs a post off, and so belongs under no heading.
func IsTrailer(text string) bool { return trailer.MatchString(text) }
