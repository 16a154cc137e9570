package pipeline

import (
	"cmp"
	"slices"
	"time"
)

const (
	leaseTerm = 30 * time.Minute
	// renewWithin is how little of its term a lease may have left at a write.
	renewWithin = 5 * time.Minute
)

// lease is a claim, a renewal or a takeover. An intent has the same fields,
// with its lease as previous.
type lease struct {
	id       int64 // of its comment
	at       time.Time
	owner    string
	previous int64 // zero for a claim
}

func (l lease) expiry() time.Time       { return l.at.Add(leaseTerm) }
func (l lease) live(now time.Time) bool { return l.id != 0 && now.Before(l.expiry()) }

// foreign reports whether another run holds the lease now.
func (l lease) foreign(owner string, now time.Time) bool { return l.live(now) && l.owner != owner }

// earlier is the order that every run sees alike: GitHub's time, then the id.
func earlier(a, b lease) int { return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.id, b.id)) }

// succession returns the leases that were active, in turn: the earliest claim,
// then each one's earliest valid child. Until a lease expires only its owner's
// child is valid; from then on anyone's is. All the others lost.
func succession(leases []lease) (chain []lease) {
	var active lease
	for _, l := range slices.SortedFunc(slices.Values(leases), earlier) {
		if l.previous == active.id && l.id != active.id && !active.foreign(l.owner, l.at) {
			active, chain = l, append(chain, l)
		}
	}
	return chain
}

// canonicalIntent returns the id of the earliest intent that a lease's owner
// posted within its term, or zero.
func canonicalIntent(chain, intents []lease) int64 {
	held := map[int64]lease{}
	for _, l := range chain {
		held[l.id] = l
	}
	for _, intent := range slices.SortedFunc(slices.Values(intents), earlier) {
		l := held[intent.previous]
		if l.owner == intent.owner && l.live(intent.at) {
			return intent.id
		}
	}
	return 0
}
