package source

import (
	"tail-issues/internal/draft"
	"tail-issues/internal/github"
	"tail-issues/internal/issue"
	"tail-issues/internal/ledger"
	"tail-issues/internal/ledger/lease"
	"tail-issues/internal/message"
	"tail-issues/internal/once"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// pipeline files the tail of a review that has a committed proof, under leases.
func pipeline(o Options) Source {
	form := draft.Form{Write: issue.Pipeline, Title: storedTitle, About: func(c read.Proposal) string { return c.Finding.Task }}
	return Source{
		Reader: Reader{
			Scan: (*github.Client).ScanComments, More: (*github.Client).Timelines,
			Whole: (*github.Client).Timeline, Gate: (*github.Client).AgreedTimeline,
			Enough: func(pr pull.Request, trust plan.Trust) bool {
				return pr.Extent != pull.Partial && !lease.TiesWithMerge(pr, trust)
			},
			ItemPoints: 10,
		},
		Plan: func(pr pull.Request, rules plan.Rules, facts *plan.Facts) plan.Plan {
			return plan.Pipeline(pr, lease.Read(pr, facts.Trust), rules, facts)
		},
		Ledger:   func(p *ledger.Pull) ledger.Ledger { return lease.New(p, o.Run) },
		Filing:   once.Rules{RefPrefix: "refs/heads/pp-tail-dedupe/", AcrossPulls: true},
		Form:     form,
		Lint:     func(text string) plan.Plan { return plan.ReviewDraft(text, lintRules(form, nil)) },
		Cutover:  true,
		DropLine: lease.DropLine,
		Empty:    func(int) message.Text { return message.NoTails },
		Try:      message.TryProof,
	}
}
