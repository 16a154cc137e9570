package issue

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	// What ends a clause that could be a title.
	stop = regexp.MustCompile(`[.!?]+ | [—–] | --? `)
	// The full stop of an abbreviation ends nothing.
	abbreviation = regexp.MustCompile(`(?i)(?:^|\PL)(?:e\.g|i\.e|eg|ie|vs|cf|approx|incl|esp|т|т\. ?[ек]|напр|см)\.$`)
	trailsOff    = regexp.MustCompile(`(?i)(?:\.|\betc)\. \p{Ll}`)
	// What sets bold words off from those that follow.
	setOff    = regexp.MustCompile(`^(?:[:.] | [—–] ?| --? )`)
	finalStop = regexp.MustCompile(`(?:[ .:;,—–]| -)+$`)
	// A few words that sort a finding and do not name it: "PR 2", "minor nit", "this is a hack".
	shortLabel = regexp.MustCompile(`(?i)^\S+ (?:#?\d+\w?|[a-z]|\(.*\))$|^(?:minor|small|tiny|optional|non-blocking|low|medium|high|potential) \S+$|^(?:this|it|that) is(?: \S+){1,3}$`)
	// Reviewers open a remark with the commit that it is about.
	commit = regexp.MustCompile(`^[0-9a-f]{40}$`)
)

// maxClauses is how far into a finding the work is looked for.
const maxClauses = 6

// summarize returns the first clause of a finding that names the work, after its label if it has one.
func summarize(lines []line) string {
	var all []string
	for _, l := range lines[:min(len(lines), maxClauses)] {
		all = append(all, clauses(l)...)
	}
	var label, vague string
	for _, clause := range all[:min(len(all), maxClauses)] {
		switch clause = trimStop(unwrap(clause)); {
		case strings.Trim(clause, "!? ") == "", manners.MatchString(clause), commit.MatchString(clause):
		case isVague(clause):
			vague = cmp.Or(vague, clause)
		case !isLabel(clause):
			return label + imperative(deferredPart(clause))
		case label == "":
			label = strings.TrimRight(clause, "!?") + ": "
		}
	}
	return cmp.Or(label+vague, all[0])
}

func trimStop(words string) string { return finalStop.ReplaceAllString(words, "") }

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

// clauses splits a line after its bold start, its sentences and its dashes.
func clauses(l line) (all []string) {
	text := l.text
	if l.bold > 0 {
		lead, rest := text[:l.bold], text[l.bold:]
		gap := setOff.FindString(rest)
		if gap != "" || l.boldAlone || trimStop(lead) != lead {
			all, text = append(all, lead), strings.TrimSpace(rest[len(gap):])
		}
	}
	start := 0
	for _, at := range stop.FindAllStringIndex(masked(text), -1) {
		from, to := at[0], at[1]
		if abbreviation.MatchString(text[max(0, to-12):to-1]) || trailsOff.MatchString(text[max(0, to-6):min(len(text), to+2)]) {
			continue
		}
		if text[from] != ' ' {
			from = to - 1 // a question keeps its mark
		}
		all, start = append(all, text[start:from]), to
	}
	return append(all, text[start:])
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
