package proof

import (
	"slices"

	"tail-issues/internal/marker"
)

// history is a timeline with the markers of its trusted comments parsed.
// Its methods speak of edges by index; -1 means that there is none.
type history struct {
	head     string
	rules    Rules
	events   []Event
	markers  [][]marker.Marker
	comments map[int64]int // the edges of trusted comments, by id
}

func readHistory(head string, events []Event, rules Rules) history {
	h := history{head, rules, events, make([][]marker.Marker, len(events)), map[int64]int{}}
	for i, e := range events {
		if e.Kind == Commented && rules.Trusted(e.Comment.Author) {
			h.markers[i], h.comments[e.Comment.ID] = marker.Read(e.Comment.Body), i
		}
	}
	return h
}

func (h history) first(from int, match func(int) bool) int {
	for i := from; i < len(h.events); i++ {
		if match(i) {
			return i
		}
	}
	return -1
}

func (h history) last(before int, match func(int) bool) int {
	for i := before - 1; i >= 0; i-- {
		if match(i) {
			return i
		}
	}
	return -1
}

func firstMarker[M marker.Marker](h history, match func(M) bool) (edge int, found M) {
	for i, markers := range h.markers {
		for _, m := range markers {
			if m, ok := m.(M); ok && match(m) {
				return i, m
			}
		}
	}
	return -1, found
}

func (h history) comment(id int64) int {
	if i, ok := h.comments[id]; ok {
		return i
	}
	return -1
}

func (h history) is(kind Kind) func(int) bool {
	return func(i int) bool { return h.events[i].Kind == kind }
}

func (h history) edited(i int) bool   { return !h.events[i].Comment.Edited.IsZero() }
func (h history) isReview(i int) bool { return marker.Last[*marker.Review](h.markers[i]) != nil }
func (h history) cancels(i int) bool  { return marker.Last[*marker.ReviewAgain](h.markers[i]) != nil }

func (h history) completesHead(i int) bool {
	return slices.ContainsFunc(h.markers[i], func(m marker.Marker) bool {
		completion, ok := m.(*marker.HeadReviewed)
		return ok && completion.Head == h.head
	})
}

func (h history) review(i int) Review {
	review := Review{Comment: h.events[i].Comment, Findings: Unknown}
	if m := marker.Last[*marker.Review](h.markers[i]); m != nil {
		review.Findings = m.Findings
	}
	return review
}

func (h history) reviewByID(id int64) Review {
	if i := h.comment(id); i >= 0 {
		return h.review(i)
	}
	return Review{Comment: Comment{ID: id}, Findings: Unknown}
}
