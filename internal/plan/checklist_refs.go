package plan

import (
	"cmp"
	"slices"
	"time"

	"tail-issues/internal/protocol"
	"tail-issues/internal/pull"
)

// NewChecklistRef returns the ref that records a comment as a pull request's checklist.
func NewChecklistRef(pr pull.Snapshot, comment pull.Post) protocol.ChecklistRef {
	return protocol.ChecklistRef{PullRequest: pr.Number, Comment: comment.ID, Created: comment.Created.Unix(), Closed: closedForRef(pr)}
}

// closedForRef returns the Closed field of a checklist's ref. Zero keeps the ref from expiring.
// The ref must outlast a hold, because lifting the hold can file the follow-ups of a pull request that was merged long ago.
func closedForRef(pr pull.Snapshot) int64 {
	if pr.State == pull.Open || pr.HasLabel(Hold) {
		return 0
	}
	return releasedAt(pr).Unix()
}

// releasedAt returns when a pull request was merged or closed, or when its hold was lifted if that came later.
func releasedAt(pr pull.Snapshot) time.Time { return pull.Latest(pr.ClosedAt, pr.UnlabeledAt(Hold)) }

// askChecklistRefs asks for the refs unless a checklist stands that shows no sign of having replaced a deleted one.
func (pl *planner) askChecklistRefs() {
	mayBeDeleted := pl.records.Checklists == nil || slices.ContainsFunc(pl.records.Lines, func(line Line) bool { return line.Doubt == DoubtDeleted })
	if mayBeDeleted && pl.facts.ChecklistRefs == nil && pl.rules.Checklist.Allows(pl.pr.State) {
		pl.facts.need(Need{Kind: NeedChecklistRefs})
	}
}

// checklistRefs returns the refs that the pull request should have, oldest first: one for its checklist, and one for
// each earlier checklist that is gone or has not been replaced. A second checklist, left by a race, gets none.
func (pl *planner) checklistRefs() []protocol.ChecklistRef {
	refs := slices.Clone(pl.facts.ChecklistRefs[pl.pr.Number])
	if pl.pr.Extent == pull.TooLong { // no comment was kept, so none can be missed
		return refs
	}
	var standing []protocol.ChecklistRef
	latest := pl.facts.Now.Unix()
	if present := pl.records.Checklists; present != nil {
		refs = slices.DeleteFunc(refs, func(ref protocol.ChecklistRef) bool {
			_, _, exists := pl.pr.Post(ref.Comment)
			return exists || ref.Comment >= present[0].ID
		})
		standing, latest = append(standing, NewChecklistRef(pl.pr, present[0])), present[0].Created.Unix()
	}
	// Runs that overlap can leave two refs for one comment. The one with the later deletion counts.
	slices.SortFunc(refs, func(a, b protocol.ChecklistRef) int {
		return cmp.Or(cmp.Compare(a.Comment, b.Comment), cmp.Compare(b.Deleted, a.Deleted))
	})
	refs = slices.CompactFunc(refs, func(a, b protocol.ChecklistRef) bool { return a.Comment == b.Comment })
	for i, ref := range slices.Backward(refs) {
		refs[i].Closed = closedForRef(pl.pr)
		if _, _, exists := pl.pr.Post(ref.Comment); exists {
			refs[i].Deleted = 0
		} else if ref.Deleted == 0 {
			refs[i].Deleted = pl.deletionBetween(ref.Created, latest)
		}
		if refs[i].Deleted != 0 && pl.pr.State == pull.Closed { // it must not expire, since a reopening would file what was unticked
			refs[i].Closed = 0
		}
		latest = ref.Created // a checklist is posted only when there is none
	}
	return append(refs, standing...)
}

// deletionBetween returns when a checklist was deleted, given the earliest and the latest time at which that can have
// been. If the timeline does not say, it is the latest, since anything said until then may have been unticked.
func (pl *planner) deletionBetween(earliest, latest int64) int64 {
	for _, at := range slices.Backward(pl.timelineDeletions()) {
		if earliest <= at.Unix() && at.Unix() <= latest {
			return at.Unix()
		}
	}
	return latest
}

// recordedDeletions returns the times at which the checklists that have a ref were deleted.
func (pl *planner) recordedDeletions() (times []time.Time) {
	for _, ref := range pl.plan.ChecklistRefs {
		if ref.Deleted != 0 {
			times = append(times, time.Unix(ref.Deleted, 0))
		}
	}
	return times
}
