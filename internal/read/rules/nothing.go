package rules

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	idle = wordList("idle")

	clauseEnd = regexp.MustCompile(`[—–(\n]| -+ |[.,;:!][*_]*\s`)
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
	if plain == " " || has("placeholder", plain) {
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
	return has("nothing-if-alone", plain) || has("nothing", first) && !has("exception", plain) && !proposes(rest)
}

// maySayNothing reports whether a text is probably, though not surely, a way to say that there is no work.
func maySayNothing(text string) bool {
	const longest = 400
	if len(text) > longest {
		return false
	}
	first, rest := firstClause(text)
	if proposes(rest) || has("exception", words(rest)) && NamesWork(rest) {
		return false
	}
	return has("nothing-if-alone", first) || has("maybe-nothing", words(text)) || !NamesWork(rest) && has("maybe-nothing", first) || deniesIdly(first, rest)
}

// deniesIdly tells "Nothing worth an issue" from "Nothing checks the token" and "No retries".
func deniesIdly(first, rest string) bool {
	if !has("denial", first) {
		return false
	}
	if has("bare-none", first) && !strings.Contains(first, " none of ") {
		return named(first, vague, idle) <= 1
	}
	return named(first, vague, idle) == 0 && !NamesWork(rest) // "Not for this PR: locks never expire"
}

// firstClause returns a text's first clause as plain words, and the rest as it is.
func firstClause(text string) (first, rest string) {
	text = strings.TrimLeft(text, "(*_ ")
	parts := append(clauseEnd.Split(text, 2), "", "")
	if at := Named("reason").joined().FindStringSubmatchIndex(parts[0]); at != nil {
		return words(text[:at[3]]), text[at[1]:]
	}
	return words(parts[0]), parts[1]
}
