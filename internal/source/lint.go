package source

import (
	"time"

	"tail-issues/internal/draft"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// lintPull is a pull request that has just been merged, with one comment by a trusted author.
func lintPull(text string) (pull.Request, *plan.Facts) {
	const author = "author"
	now := time.Unix(0, 0)
	pr := pull.Request{State: pull.Merged, MergedAt: now, Posts: []pull.Post{{Place: pull.Comment, Author: author, Body: text}}}
	return pr, &plan.Facts{Now: now, Trust: plan.Trust{Authors: plan.NewLogins(author)}, Issues: plan.NewIssues()}
}

func lintRules(form draft.Form, reader read.Reader) plan.Rules {
	return plan.Rules{Read: reader, ReadsBase: func(string) bool { return true }, Fits: (&draft.Drafter{Form: form}).Fits}
}
