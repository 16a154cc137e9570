package message

import (
	"slices"

	"tail-issues/internal/reason"
)

// Trouble is a reason for the final line. Item is zero if it is a whole pull request's, and both numbers if the run's.
type Trouble struct {
	PullRequest, Item int
	Reason            reason.Reason
}

// Troubles says each cause once, after all the places that it is at.
func Troubles(troubles []Trouble) Text {
	const mostCauses, mostPlaces = 10, 10
	var causes []Text
	places := map[string][]Text{}
	for _, t := range troubles {
		cause, place := t.split()
		key := cause.String()
		known, seen := places[key]
		if !seen {
			causes = append(causes, cause)
		}
		if !place.IsZero() && !slices.ContainsFunc(known, func(p Text) bool { return p.String() == place.String() }) {
			known = append(known, place)
		}
		places[key] = known
	}
	for i, cause := range causes {
		causes[i] = Join(": ", Some(mostPlaces, ", ", places[cause.String()]), cause)
	}
	return Some(mostCauses, "; ", causes)
}

// split moves what is one fence's own from its cause to its place.
func (t Trouble) split() (cause, place Text) {
	fence, fenced := t.Reason.(reason.Fenced)
	switch {
	case fenced && fence.ForeignIssue != 0:
		return say("заявки уже заведены под учётной записью %s, а её нет в worker-logins", "the issues were already filed under the account %s, which is not in worker-logins",
			Account(fence.ForeignAuthor)), Reference("", t.PullRequest)
	case fenced:
		return fixed("один из запусков зарезервировал пункт, но заявку найти не удаётся", "a run reserved the item, but its issue cannot be found"),
			say("%s (%s)", "%s (%s)", AboutItem(t.PullRequest, t.Item), reservation(fence.Left, fence.Ref))
	case t.Item != 0:
		place = AboutItem(t.PullRequest, t.Item)
	case t.PullRequest != 0:
		place = Reference("", t.PullRequest)
	}
	return Reason(t.Reason), place
}
