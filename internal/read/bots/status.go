package bots

import (
	"regexp"
	"strings"

	"tail-issues/internal/pull"
	"tail-issues/internal/text"
)

var (
	dependencyBot = regexp.MustCompile(`(?i)^(?:dependabot|renovate|snyk|depfu|pyup|greenkeeper|scala-steward|pre-commit-ci|release-please|mend-)`)
	// The openings of posts that quote other people's words or a tool's, under whatever account.
	report = regexp.MustCompile(`(?i)\A\W*(?:bumps (?:\[|the \S+ group)|this pr contains the following updates|updates the requirements on|` +
		`this pr was opened by the \[changesets|(?:robot: )?i have created a release|this is an auto-generated comment: (?:summarize|rate limited|skip review|review in progress)|` +
		`summary of changes\s+hello.*gemini code assist|codecov\W(?:.*\W)?report|pull request test coverage report)`)
	// An app's post is a status if its first line is about one of these.
	status = regexp.MustCompile(`(?i)\b(?:coverage|codecov|release[ -]notes?|changelog|changeset|deploy\w*|preview|benchmarks?|quality gate|test results|bundle size|size report|` +
		`build (?:status|succeeded|failed|passed)|ci (?:status|report|results?)|walkthrough|summary of changes|cla|stale|released?|thanks? (?:you )?for (?:your|opening|submitting|contributing))\b`)
	review = regexp.MustCompile(`(?i)\breview\b`)

	// What a bot writes into someone else's description stands between two HTML comments.
	insertStart = regexp.MustCompile(`^<!-- (?:This is an auto-generated (?:comment: release notes|description)|CURSOR_SUMMARY|greptile_comment|ELLIPSIS_HIDDEN)`)
	insertEnd   = regexp.MustCompile(`^<!-- (?:[Ee]nd of auto-generated|/CURSOR_SUMMARY|/greptile_comment|ELLIPSIS_HIDDEN)`)
)

// IsReport reports whether a post is a known tool's report, or a dependency
// update with other people's release notes. Nothing in one is a finding.
func IsReport(post pull.Post) bool {
	return report.MatchString(opening(post)) || pull.IsBot(post.Author) && dependencyBot.MatchString(post.Author)
}

// IsStatus reports whether an app's comment opens as a status, coverage or
// release notes do. That is a guess, good enough to offer nothing from it.
func IsStatus(post pull.Post) bool {
	if post.Place != pull.Comment || !pull.IsBot(post.Author) {
		return false
	}
	for line := range strings.Lines(text.WithoutComments(opening(post))) {
		if strings.TrimSpace(line) != "" {
			return status.MatchString(line) && !review.MatchString(line)
		}
	}
	return false
}

func opening(post pull.Post) string {
	const length = 400
	return text.Plain(post.Body[:min(len(post.Body), length)])
}

// inserted reports for each line whether it is in a summary that a bot added to a post.
func inserted(lines []string) []bool {
	inside := make([]bool, len(lines))
	start := -1
	for i, line := range lines {
		switch {
		case !strings.HasPrefix(line, "<!-- "):
		case start >= 0 && insertEnd.MatchString(line):
			for ; start <= i; start++ {
				inside[start] = true
			}
			start = -1
		case start < 0 && insertStart.MatchString(line):
			start = i
		}
	}
	return inside
}
