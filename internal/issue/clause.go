package issue

import (
	"cmp"
	"regexp"
	"strings"

	"tail-issues/internal/read/cue"
)

var (
	// What ends a clause that could be a title.
	stop = regexp.MustCompile(`[.!?]+ | [—–] | --? `)
	// The full stop of an abbreviation ends nothing.
	abbreviation = regexp.MustCompile(`(?i)(?:^|\PL)(?:eg|ie|vs|cf|approx|incl|excl|esp|resp|fig|inc|mrs?|dr|т|т\. [ек]|напр|см)\.$`)
	initials     = regexp.MustCompile(`(?:^|[ (])(?:\pL\.){2,}$`)
	trailsOff    = regexp.MustCompile(`(?i)(?:\.|\betc)\. \p{Ll}`)
	// Nor does the dash of a range, or a minus.
	arithmetic = regexp.MustCompile(`\d [—–] \d| - \d|\x60 - \x60`)
	// What sets bold words off from those that follow.
	setOff    = regexp.MustCompile(`^(?:[:.] | [—–] ?| --? )`)
	finalStop = regexp.MustCompile(`(?:[ .:;,—–]| -)+$`)
	// A few words that sort a finding and do not name it: "PR 2", "minor nit", "this is a hack".
	shortLabel = regexp.MustCompile(`(?i)^\S+ (?:#?\d+\w?|[a-z]|\(.*\))$|^(?:minor|small|tiny|optional|non-blocking|low|medium|high|potential) \S+$|^(?:this|it|that) is(?: \S+){1,3}$`)
	// Two words that look like an order, and as a heading are more often a subject: "Test coverage".
	topic = regexp.MustCompile(`(?i)^(?:test|build|log|cache|merge|retry|page|upgrade|audit|batch) \pL+$`)
	// Reviewers open a remark with the commit that it is about.
	commit = regexp.MustCompile(`^[0-9a-f]{40}$`)
)

// maxClauses is how far into a finding the work is looked for.
const maxClauses = 6

// clause is a part of a line that could be a title.
type clause struct {
	words string
	// setOff says that it heads what follows: it is bold, a heading, or before a dash.
	setOff bool
}

// summarize returns the first clause of a finding that names the work, after its label if it has one.
func summarize(lines []line) string {
	var all []clause
	for _, l := range lines[:min(len(lines), maxClauses)] {
		all = append(all, clauses(l)...)
	}
	var label, weak string
	for _, c := range all[:min(len(all), maxClauses)] {
		switch c.words = trimStop(unwrap(c.words)); {
		case strings.Trim(c.words, "!? ") == "", manners.MatchString(c.words), commit.MatchString(c.words):
		case isVague(c.words), label != "" && isLabel(c.words):
			weak = cmp.Or(weak, c.words)
		case label == "" && (isLabel(c.words) || c.isBrief()):
			label = c.words
		default:
			return joinLabel(label, imperative(deferredPart(c.words)))
		}
	}
	if isVague(weak) && !isLabel(label) { // a brief clause says more than one that names no work
		return label
	}
	return cmp.Or(joinLabel(label, weak), all[0].words)
}

func joinLabel(label, words string) string {
	if label == "" || words == "" {
		return label + words
	}
	return strings.TrimRight(label, "!?") + ": " + words
}

// trimStop takes the punctuation off the end of some words, but not off "U.S.".
func trimStop(words string) string {
	trimmed := finalStop.ReplaceAllString(words, "")
	if strings.HasPrefix(words[len(trimmed):], ".") && initials.MatchString(trimmed+".") {
		return trimmed + "."
	}
	return trimmed
}

// unwrap takes off the brackets that are round a whole clause.
func unwrap(clause string) string {
	view := masked(trimStop(clause))
	if strings.HasPrefix(view, "(") && strings.IndexByte(view, ')') == len(view)-1 {
		return clause[1 : len(view)-1]
	}
	return clause
}

func isLabel(clause string) bool {
	return !strings.Contains(clause, " ") || shortLabel.MatchString(clause)
}

// isBrief reports whether a clause says too little to be a title while more follows, as "Error handling" does.
func (c clause) isBrief() bool {
	if cue.OrdersWork(c.words) {
		return c.setOff && topic.MatchString(c.words)
	}
	count := len(strings.Fields(masked(c.words)))
	return count <= 2 || count == 3 && c.setOff
}

// clauses splits a line after its bold start, its sentences and its dashes.
func clauses(l line) (all []clause) {
	text := l.text
	if l.bold > 0 {
		lead, rest := text[:l.bold], text[l.bold:]
		gap := setOff.FindString(rest)
		if gap != "" || l.boldAlone || trimStop(lead) != lead {
			all, text = append(all, clause{lead, true}), strings.TrimSpace(rest[len(gap):])
		}
	}
	start := 0
	for _, at := range stop.FindAllStringIndex(masked(text), -1) {
		from, to := at[0], at[1]
		if endsNothing(text, from, to) {
			continue
		}
		dash := text[from] == ' '
		if !dash {
			from = to - 1 // a question keeps its mark
		}
		all, start = append(all, clause{text[start:from], dash}), to
	}
	return append(all, clause{text[start:], l.heading})
}

// endsNothing reports whether the stop between two offsets only looks like one.
func endsNothing(text string, from, to int) bool {
	part := func(from, to int) string { return text[max(0, from):min(len(text), to)] }
	before := part(to-16, to-1)
	return abbreviation.MatchString(before) || initials.MatchString(before) || trailsOff.MatchString(part(to-6, to+2)) || arithmetic.MatchString(part(from-1, to+1))
}

var closers = map[rune]rune{'(': ')', '[': ']', '{': '}', '«': '»', '“': '”', '"': '"', '`': '`'}

// masked is a text with each byte inside code, brackets or quotes made a letter, so that nothing is split there.
func masked(text string) string {
	type opened struct {
		closer rune
		end    int
	}
	var stack []opened
	view := []byte(text)
	for i, r := range text {
		top := opened{}
		if len(stack) > 0 {
			top = stack[len(stack)-1]
		}
		switch {
		case r == top.closer && len(stack) > 0:
			stack = stack[:len(stack)-1]
			copy(view[top.end:i], strings.Repeat("x", i-top.end))
		case closers[r] != 0 && top.closer != '`' && len(stack) < maxDepth:
			stack = append(stack, opened{closers[r], i + len(string(r))})
		}
	}
	return string(view)
}
