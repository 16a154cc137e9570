package tail

import (
	"slices"
	"strings"

	"tail-issues/internal/github"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/proof"
	"tail-issues/tail/finding"
)

// entry is a marker, and the comment that it is in.
type entry struct {
	marker.Marker
	comment *proof.Comment
}

// slot is an item's position, whatever version of the review it is in.
type slot struct {
	review int64
	item   int
}

func slotOf(p marker.Place) slot { return slot{p.Review, p.Item} }

// books are the markers on a pull request that count, sorted by what they are about.
type books struct {
	items   map[slot][]entry
	claims  []*marker.Claim
	settled map[marker.Hash]int // the issue of each identity, in whatever position
	answers map[marker.Hash][]*marker.Verdict
	drops   []entry
	closes  []entry
	routed  bool    // a newer kind of proof is in use
	foreign []entry // the markers of everyone not trusted by name
}

func readBooks(pr github.PullRequest, trust *trust) *books {
	b := &books{items: map[slot][]entry{}, settled: map[marker.Hash]int{}, answers: map[marker.Hash][]*marker.Verdict{}}
	merged := false
	for i := range pr.Events {
		e := &pr.Events[i]
		merged = merged || e.Kind == proof.Merged || pr.Extent == github.Talk && e.Comment.Created.After(pr.MergedAt)
		if e.Kind != proof.Commented || !marker.Possible(e.Comment.Body) {
			continue
		}
		c := &e.Comment
		if trust.named(c.Author) {
			b.routed = b.routed || marker.IsRouting(c.Body)
			b.add(c, marker.Read(c.Body))
		} else if own := workerMarker(c, trust); own != nil && merged {
			b.add(c, []marker.Marker{own})
		} else {
			for _, m := range marker.Read(c.Body) {
				b.foreign = append(b.foreign, entry{m, c})
			}
		}
	}
	return b
}

// workerMarker returns the marker of a worker's comment, if it is as the action left it.
func workerMarker(c *proof.Comment, trust *trust) marker.Marker {
	if !trust.worker(c.Author) || !c.Edited.IsZero() {
		return nil
	}
	return marker.OwnShape(c.Body)
}

// tiesWithMerge reports whether a worker's marker was posted in the second of
// the merge, so that only the timeline can say which came first.
func tiesWithMerge(pr github.PullRequest, trust *trust) bool {
	return slices.ContainsFunc(pr.Events, func(e proof.Event) bool {
		return e.Comment.Created.Equal(pr.MergedAt) && workerMarker(&e.Comment, trust) != nil
	})
}

func (b *books) add(c *proof.Comment, markers []marker.Marker) {
	// A closing comment may speak of drops, and orders none.
	closing := marker.Last[*marker.TailDone](markers) != nil || marker.Last[*marker.LegacyTailDone](markers) != nil
	for _, m := range markers {
		e := entry{m, c}
		switch m := m.(type) {
		case *marker.Drop, *marker.LooseDrop:
			if !closing {
				b.drops = append(b.drops, e)
			}
		case *marker.TailDone, *marker.LegacyTailDone, *marker.Filed:
			b.closes = append(b.closes, e)
		case *marker.Claim:
			b.claims = append(b.claims, m)
		case *marker.ItemDone:
			b.settled[m.Dedupe] = int(m.Issue)
		case *marker.Verdict:
			b.answers[m.Dedupe] = append(b.answers[m.Dedupe], m)
		}
		if keyed, ok := m.(marker.Keyed); ok {
			at := slotOf(keyed.ItemKey().Place)
			b.items[at] = append(b.items[at], e)
		}
	}
}

// sameVersion reports whether a marker speaks of a review as it stands. Hiding
// a comment moves its time, so the time counts only once it has been edited.
func sameVersion(v marker.Version, review proof.Comment) bool {
	return v.Review == review.ID && (review.Edited.IsZero() || github.SameSecond(v.Updated, review.Updated))
}

// closed reports whether a review has its tail-done.
func (b *books) closed(review proof.Review) bool {
	return slices.ContainsFunc(b.closes, func(e entry) bool {
		switch m := e.Marker.(type) {
		case *marker.TailDone:
			hiddenSince := review.Edited.IsZero() && !m.Updated.Before(review.Created) && m.Updated.Before(review.Updated)
			return m.Review == review.ID && (review.Updated.IsZero() || hiddenSince || github.SameSecond(m.Updated, review.Updated))
		case *marker.LegacyTailDone:
			return review.Legacy && e.comment.ID > review.ID
		}
		return false
	})
}

// fill writes into an item what the markers in its position say, of those that are its own.
func (b *books) fill(it *item, own func(key marker.Key, isDone bool) bool) {
	it.answers = b.answers[it.key.Dedupe]
	var leases, intents []lease
	for _, e := range b.items[slotOf(it.key.Place)] {
		keyed, _ := e.Marker.(marker.Keyed)
		key, l := keyed.ItemKey(), lease{id: e.comment.ID, at: e.comment.Created}
		done, isDone := e.Marker.(*marker.ItemDone)
		if !own(key, isDone) {
			continue
		}
		switch m := e.Marker.(type) {
		case *marker.Claim:
			l.owner = m.Owner
			leases = append(leases, l)
		case *marker.Lease:
			l.owner, l.previous = m.Owner, m.Previous
			leases = append(leases, l)
		case *marker.Intent:
			l.owner, l.previous = m.Owner, m.Lease
			intents = append(intents, l)
		}
		if isDone && !it.done {
			it.done, it.issue = true, int(done.Issue)
		}
	}
	if chain := succession(leases); len(chain) > 0 {
		it.lease, it.intent = chain[len(chain)-1], canonicalIntent(chain, intents)
	}
}

// drop marks the items that a person took out, and returns the lines that name none.
func (b *books) drop(items []item, review proof.Review) (idle []string) {
	mark := func(number int, hash marker.Hash) bool {
		i := slices.IndexFunc(items, func(it item) bool { return it.Number == number && (hash == "" || hash == it.key.ItemHash) })
		if i >= 0 {
			items[i].dropped = true
		}
		return i >= 0
	}
	for _, e := range b.drops {
		matched := false
		switch m := e.Marker.(type) {
		case *marker.Drop:
			matched = sameVersion(m.Version, review.Comment) && mark(m.Item, m.ItemHash)
		case *marker.LooseDrop:
			if numbers := m.Items(); review.Legacy && e.comment.ID > review.ID && numbers != nil {
				matched = len(slices.DeleteFunc(numbers, func(n int) bool { return mark(n, "") })) == 0
			}
		}
		if !matched {
			idle = append(idle, marker.Line(e.Marker))
		}
	}
	return idle
}

// salvage says what is known of a tail that cannot be filed: of the items that
// can still be read, and of any others that were claimed.
func (b *books) salvage(items []item) []item {
	for _, claim := range b.claims {
		_, settled := b.settled[claim.Dedupe]
		// A finding that is settled needs no second row for having been renumbered.
		if !slices.ContainsFunc(items, func(it item) bool {
			return it.key.ItemHash == claim.ItemHash || settled && it.key.Dedupe == claim.Dedupe
		}) {
			items = append(items, item{Finding: finding.Finding{Number: claim.Item}, key: claim.Key, ref: pipelineRefs + string(claim.Dedupe)})
		}
	}
	for i := range items {
		// The review may have been edited, so only an item's hash says which markers are its own.
		it, review := &items[i], proof.Review{Comment: proof.Comment{ID: items[i].key.Review}}
		b.fill(it, func(key marker.Key, _ bool) bool { return key.ItemHash == it.key.ItemHash })
		if !it.done && it.lease.id == 0 {
			it.issue, it.done = b.settled[it.key.Dedupe]
		}
		b.drop(items[i:i+1], review)
		if b.closed(review) {
			it.lease = lease{}
		}
	}
	return items
}

// strangers names the accounts behind some foreign markers.
func strangers(foreign []entry) []Note {
	var names []message.Text
	seen := map[string]bool{}
	for _, e := range foreign {
		if login := strings.ToLower(e.comment.Author); !seen[login] {
			seen[login] = true
			names = append(names, message.Account(e.comment.Author))
		}
	}
	if names == nil {
		return nil
	}
	return []Note{{Text: message.ForeignMarker.With(message.Some(10, ", ", names))}}
}
