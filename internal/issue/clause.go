package issue

import (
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
	// Two words that sort a finding and do not name it: "PR 2", "minor nit".
	label = regexp.MustCompile(`(?i)^\S+ (?:#?\d+\w?|[a-z]|\(.*\))$|^(?:minor|small|tiny|optional|non-blocking|low|medium|high|potential) \S+$`)
)

// summarize returns the first clause of a finding that names the work.
func summarize(lines []line) string {
	var labels string
	for _, l := range lines[:min(len(lines), 4)] {
		for _, clause := range clauses(l) {
			if clause = trimStop(clause); !isLabel(clause) {
				return labels + clause
			}
			if labels == "" && clause != "" {
				labels = clause + ": "
			}
		}
	}
	return labels
}

func trimStop(words string) string { return finalStop.ReplaceAllString(words, "") }

func isLabel(clause string) bool {
	return !strings.Contains(clause, " ") || label.MatchString(clause)
}

// clauses splits a line after its bold start, its sentences and its dashes.
func clauses(l line) (all []string) {
	text := l.text
	if l.lead > 0 {
		lead, rest := text[:l.lead], text[l.lead:]
		if gap := setOff.FindString(rest); gap != "" || trimStop(lead) != lead {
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
