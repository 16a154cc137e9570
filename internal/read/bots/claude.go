package bots

import (
	"regexp"
	"slices"
	"strings"
)

// A coloured circle for the severity, and no title. Purple marks a fault that was there before.
func init() {
	register(layout{
		signs:       []string{"🔴", "🟡", "🟣"},
		signature:   regexp.MustCompile(`\A[🔴🟡🟣]`),
		trimming:    regexp.MustCompile(`^[🔴🟡🟣]\s*(?:\**(?:Pre-existing(?: issue)?|Nit|Important)(?:\**:|:\*\*| [—–-])\**\s+)?`),
		folds:       regexp.MustCompile(`(?i)extended reasoning`),
		preexisting: regexp.MustCompile(`\A[\s\x{FEFF}]*🟣`),
	})
}

var (
	claudeButton = regexp.MustCompile(`(?:\s+[—–-])?\s*(?:\(` + claudeLink + `\)|` + claudeLink + `)`)
	claudeJob    = regexp.MustCompile(`(?m)^\W*Claude (?:finished|encountered an error|Code is working)|\[View job(?: run)?\]\(`)
	claudePlan   = regexp.MustCompile(`(?i)^\W*(?:(?:my|review) )?(?:to-?dos?|tasks?|progress)(?: list)?\W*(?:<img.*)?$`)
	box          = regexp.MustCompile(`^\s*[-*] \[[ xX]\] `)
)

// An address may hold one level of brackets.
const claudeLink = `\[Fix [^\[\]]*\]\(https://claude\.ai/code(?:[^\s()]|\([^\s()]*\))*\)`

// WithoutButtons returns a text without the "Fix this" links that Claude puts after a finding.
func WithoutButtons(text string) string {
	if !strings.Contains(text, "](https://claude.ai/code") {
		return text
	}
	return claudeButton.ReplaceAllString(text, "")
}

// claudeProgress returns the lines of the list in which Claude ticks off its own steps, with its heading.
func claudeProgress(body string, lines []string) (from, to int) {
	if !hasAny(body, []string{"Claude ", "[View job"}) || !claudeJob.MatchString(body) {
		return 0, 0
	}
	to = slices.IndexFunc(lines, box.MatchString)
	from = to - 1
	for from >= 0 && strings.TrimSpace(lines[from]) == "" {
		from--
	}
	if from < 0 || !claudePlan.MatchString(lines[from]) {
		return 0, 0
	}
	for to < len(lines) && box.MatchString(lines[to]) {
		to++
	}
	return from, to
}
