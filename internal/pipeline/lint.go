package pipeline

import (
	"errors"
	"strings"

	"tail-issues/internal/finding"
	"tail-issues/internal/marker"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/proof"
)

// Lint plans the text of a pipeline's review, classic or typed, as if its proof stood.
func Lint(text string, rules plan.Rules) (p plan.Plan) {
	review := proof.Review{Post: pull.Post{Body: text}, Typed: marker.IsRouting(text)}
	if review.Typed {
		entries, err := proof.ReadPublication(text)
		if err != nil {
			return plan.Plan{Damage: reason.DamagedReview{Fault: reason.BadRecord{Cause: err}}}
		}
		review.Findings = len(entries)
	} else {
		counted := marker.Last[*marker.Review](marker.Read(text))
		if counted == nil {
			return plan.Plan{Damage: reason.DamagedReview{Fault: reason.NoReviewMarker{Line: len(marker.Lines(strings.TrimSpace(text)))}}}
		}
		review.Findings = counted.Findings
	}
	items, err := readItems(pull.Request{}, review)
	if fault, ok := errors.AsType[*finding.Fault](err); ok {
		return plan.Plan{Damage: reason.DamagedReview{Fault: plan.Misread(reason.Post{}, *fault)}}
	}
	p.Items = items
	if fault := rules.TooLong(p); fault != nil {
		p.Damage = reason.DamagedReview{Fault: fault}
	}
	return p
}
