// Package proof decides which review of a merged pull request counts.
//
// It does not establish that a review is right, or that the timeline it is
// given is current. It establishes that trusted authors committed one review
// to the head that was merged, and that nothing has since put that in doubt:
//
//	anchor < review < earliest claim < completion < merge
//
// It does no I/O and reads no clock.
package proof

import (
	"slices"
	"time"

	"tail-issues/internal/marker"
)

// Rules say whose word counts.
type Rules struct {
	Trusted func(login string) bool // may write every marker
	Worker  func(login string) bool // runs this action
	Cutover time.Time               // a review older than this needs no claim; zero for none
}

// Review is a review comment.
type Review struct {
	Comment
	Findings int  // the count in its marker, or Unknown
	Legacy   bool // it counts by the cutover, not by a committed proof
}

// Unknown is the count of a review that is gone, or has lost its marker.
const Unknown = -1

// Flaw is why no review counts.
type Flaw string

// Error returns the flaw's name.
func (f Flaw) Error() string { return string(f) }

// The flaws, in the order in which they are looked for.
const (
	NotMerged     Flaw = "not merged exactly once"
	NoAnchor      Flaw = "the merged head is not in the timeline"
	Changed       Flaw = "the head or the base changed"
	Deleted       Flaw = "a comment was deleted"
	Cancelled     Flaw = "cancelled by pp:review-again"
	NoClaim       Flaw = "no claim for the merged head"
	NoReview      Flaw = "the claim names no review of the merged head"
	NoCompletion  Flaw = "the claim was not completed before the merge"
	CommentEdited Flaw = "the review, its claim or its completion was edited"
)

// Find returns the review that counts for the merged head, or a Flaw.
func Find(head string, timeline []Event, rules Rules) (Review, error) {
	h := readHistory(head, timeline, rules)
	review, err := h.committed()
	if err == nil {
		return review, nil
	}
	if legacy, ok := h.legacy(); ok {
		return legacy, nil
	}
	return Review{}, err
}

// committed checks the claim-bound proof.
func (h history) committed() (Review, error) {
	merge := h.first(0, h.is(Merged))
	if merge < 0 || h.first(merge+1, h.is(Merged)) >= 0 {
		return Review{}, NotMerged
	}
	anchor := h.anchor(merge)
	if anchor < 0 {
		return Review{}, NoAnchor
	}
	if err := h.undisturbed(anchor, merge); err != nil {
		return Review{}, err
	}
	review, err := h.chain(anchor, merge)
	if err != nil {
		return Review{}, err
	}
	if h.first(review, h.cancels) >= 0 {
		return Review{}, Cancelled
	}
	return h.review(review), nil
}

// anchor returns the edge that opens the merged head's last review epoch.
func (h history) anchor(merge int) int {
	arrival := h.last(merge, func(i int) bool {
		e := h.events[i]
		return e.Kind == HeadRestored || (e.Kind == Committed || e.Kind == HeadForcePushed) && e.Commit == h.head
	})
	if arrival < 0 {
		return -1
	}
	return max(arrival, h.last(merge, func(i int) bool { return h.cancels(i) && !h.edited(i) }))
}

// undisturbed checks that nothing since the anchor changed the code or
// removed a comment. The one change allowed is deleting the merged branch.
func (h history) undisturbed(anchor, merge int) error {
	branchGone := false
	for i := anchor + 1; i < len(h.events); i++ {
		switch e := h.events[i]; {
		case e.Kind == HeadDeleted && i > merge && !branchGone:
			branchGone = true
		case e.Kind.lifecycle():
			return Changed
		case e.Kind == CommentDeleted && (i < merge || !h.clearsFence(e)):
			return Deleted
		}
	}
	return nil
}

// clearsFence reports whether a deletion is the one that the manual asks for:
// a trusted author removing a worker's stale intent.
func (h history) clearsFence(deletion Event) bool {
	author := deletion.Comment.Author
	return h.rules.Trusted(deletion.Actor) && h.rules.Worker(author) && !h.rules.Trusted(author)
}

// chain follows the epoch's earliest claim to its review and its completion,
// and returns the review's edge.
func (h history) chain(anchor, merge int) (int, error) {
	epoch := epochHash(h.head, h.events[anchor].NodeID)
	claim, claimed := firstMarker(h, func(m *marker.ReviewClaim) bool { return m.Head == h.head && string(m.Epoch) == epoch })
	if claim < 0 {
		if h.cancels(anchor) {
			return 0, Cancelled
		}
		return 0, NoClaim
	}
	review := h.comment(claimed.Review)
	if review <= anchor || review >= claim || !h.reviewsHead(review) {
		return 0, NoReview
	}
	want := marker.HeadReviewed{ReviewClaim: *claimed, Claim: h.events[claim].Comment.ID}
	// Only the first reference to a review counts, right or wrong.
	completion, completed := firstMarker(h, func(m *marker.HeadReviewed) bool { return m.Review == claimed.Review })
	if completion <= claim || completion > merge || *completed != want {
		return 0, NoCompletion
	}
	if slices.ContainsFunc([]int{review, claim, completion}, h.edited) {
		return 0, CommentEdited
	}
	return review, nil
}

func (h history) reviewsHead(i int) bool {
	sha, _ := marker.Labelled(h.events[i].Comment.Body, "Reviewed-SHA:")
	return h.isReview(i) && sha == h.head
}

// epochHash returns the epoch-sha256 of a head and its anchor's node id.
func epochHash(head, anchorNodeID string) string {
	return string(marker.Sum("pp-review-epoch-v1\nhead=" + head + "\nanchor-node=" + anchorNodeID + "\n"))
}

// legacy drains the reviews that were written before claims existed: the last
// review counts if it was last touched before the cutover.
func (h history) legacy() (Review, bool) {
	i := h.last(len(h.events), h.isReview)
	if i < 0 || h.first(i, h.cancels) >= 0 {
		return Review{}, false
	}
	review := h.review(i)
	review.Legacy = true
	return review, !review.Updated.IsZero() && review.Created.Before(h.rules.Cutover) && review.Updated.Before(h.rules.Cutover)
}

// Contenders returns every review that Find could choose, and those whose
// findings a person would miss if it chose none. It looks at comments alone,
// so a scan can rule a pull request out without reading its timeline.
func Contenders(head string, timeline []Event, rules Rules) []Review {
	h := readHistory(head, timeline, rules)
	var reviews []Review
	seen := map[int64]bool{}
	add := func(r Review) {
		if !seen[r.ID] {
			seen[r.ID] = true
			reviews = append(reviews, r)
		}
	}
	if i := h.last(len(h.events), h.isReview); i >= 0 {
		add(h.review(i))
	}
	// Backwards from the last completion, as far as the order that cancelled the ones before it.
	for i := h.last(len(h.events), h.completesHead); i >= 0 && !h.cancels(i); i-- {
		for _, m := range h.markers[i] {
			if m, ok := m.(*marker.HeadReviewed); ok && m.Head == head {
				add(h.reviewByID(m.Review))
			}
		}
	}
	return reviews
}
