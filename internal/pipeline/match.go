package pipeline

import (
	"slices"

	"tail-issues/internal/finding"
	"tail-issues/internal/marker"
	"tail-issues/internal/outcome"
	"tail-issues/internal/plan"
	"tail-issues/internal/reason"
)

// matchExactly returns the outcome of a tail's item that has an issue. It takes
// the item's own issue only if that is exactly as it was sent, and another
// review's if its markers and task are; triage may have renamed that.
func matchExactly(pullRequest int, it plan.Item, facts *plan.Facts) outcome.Outcome {
	foreign := func(issue *plan.Issue) bool { return !facts.IssuesCount(issue.Author) }
	issues := slices.DeleteFunc(facts.Issues.From(pullRequest), func(issue *plan.Issue) bool {
		return !isAt(issue, pullRequest, it) || issue.Source.ItemHash != it.Key.ItemHash || foreign(issue)
	})
	intact := func(issue *plan.Issue) bool {
		return bears(issue, it) && titled(issue, it) && issue.Source.Dedupe == it.Key.Dedupe
	}
	if len(issues) == 0 {
		issues = slices.DeleteFunc(facts.Issues.Carrying(it.Key.Dedupe), foreign)
		intact = func(issue *plan.Issue) bool { return bears(issue, it) }
	}
	if len(issues) == 0 {
		return outcome.Outcome{}
	}
	i := slices.IndexFunc(issues, intact)
	if i < 0 {
		return outcome.Outcome{State: outcome.Blocked, Issue: issues[0].Number, Reason: reason.IssueDamaged{Issue: issues[0].Number}}
	}
	return outcome.Outcome{State: outcome.Linked, Issue: issues[i].Number, Reason: reason.IssueExisted, Own: isAt(issues[i], pullRequest, it)}
}

// isAt reports whether the issue was filed for an item in this position.
func isAt(issue *plan.Issue, pullRequest int, it plan.Item) bool {
	s := issue.Source
	return s.PullRequest == pullRequest && s.Review == it.Key.Review && s.Item == it.Key.Item
}

// bears reports whether the issue's markers and its task all give the item's identity.
func bears(issue *plan.Issue, it plan.Item) bool {
	key, derived := it.Key.Dedupe, finding.NewIdentity(string(issue.Task.Title), string(issue.TaskHash)).Dedupe
	return slices.Contains(issue.Keys, key) && issue.Task.Dedupe == key && issue.Task.Task == issue.TaskHash && derived == string(key)
}

// titled reports whether the issue has the title that it was sent with.
func titled(issue *plan.Issue, it plan.Item) bool {
	if !it.Readable() { // so a title that was cut cannot be checked
		return issue.TitleHash == issue.Task.Title || issue.TitleCut
	}
	return issue.TitleHash == marker.Sum(it.Proposal.Finding.IssueTitle())
}
