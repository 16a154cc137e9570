package source

import (
	"time"

	"tail-issues/internal/draft"
	"tail-issues/internal/fact"
	"tail-issues/internal/plan"
	"tail-issues/internal/progress"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// Offline plans a pull request at the time of its merge, with no GitHub to ask: some authors are trusted,
// and nothing is on record. Ask is called if a model makes the offers.
func (s Source) Offline(pr pull.Request, trusted []string, ask func(plan.Question) fact.ModelAnswer) plan.Plan {
	facts := &fact.Facts{Now: pr.MergedAt, Trust: fact.Trust{Authors: fact.NewLogins(trusted...)}, Issues: fact.NewIssues(), Reads: map[int][]progress.Read{}}
	rules := offlineRules(s.Form, s.Read)
	p := s.Plan(pr, rules, facts)
	if p.Question == nil {
		return p
	}
	facts.Answers = map[string]fact.ModelAnswer{p.Question.Words: ask(*p.Question)}
	return s.Plan(pr, rules, facts)
}

// Lint plans a text that a trusted author is about to post.
func (s Source) Lint(text string, ask func(plan.Question) fact.ModelAnswer) plan.Plan {
	if s.lint != nil {
		return s.lint(text)
	}
	const author = "author"
	now := time.Unix(0, 0)
	pr := pull.Request{State: pull.Merged, MergedAt: now, ClosedAt: now, Posts: []pull.Post{{Place: pull.Comment, Author: author, Body: text}}}
	return s.Offline(pr, []string{author}, ask)
}

func offlineRules(form draft.Form, reader read.Reader) plan.Rules {
	return plan.Rules{Read: reader, ReadsBase: func(string) bool { return true }, Fits: (&draft.Drafter{Form: form}).Fits}
}
