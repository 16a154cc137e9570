package plan

import (
	"errors"
	"strings"

	"tail-issues/internal/finding"
	"tail-issues/internal/marker"
	"tail-issues/internal/reason"
	"tail-issues/proof"
)

// ReviewDraft plans the text of a pipeline's review, classic or typed, as if its proof stood.
func ReviewDraft(text string, rules Rules) (p Plan) {
	review := proof.Review{Comment: proof.Comment{Body: text}, Typed: marker.IsRouting(text)}
	if review.Typed {
		entries, err := proof.ReadPublication(text)
		if err != nil {
			return Plan{Damage: reason.DamagedReview{Fault: reason.BadRecord{Cause: err}}}
		}
		review.Findings = len(entries)
	} else {
		counted := marker.Last[*marker.Review](marker.Read(text))
		if counted == nil {
			return Plan{Damage: reason.DamagedReview{Fault: reason.NoReviewMarker{Line: len(marker.Lines(strings.TrimSpace(text)))}}}
		}
		review.Findings = counted.Findings
	}
	items, err := (&tailPlanner{}).items(review)
	if fault, ok := errors.AsType[*finding.Fault](err); ok {
		return Plan{Damage: reason.DamagedReview{Fault: misread(reason.Post{}, *fault)}}
	}
	p.Items = items
	if fault := rules.tooLong(p); fault != nil {
		p.Damage = reason.DamagedReview{Fault: fault}
	}
	return p
}
