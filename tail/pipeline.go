package tail

import (
	"context"
	"errors"
	"slices"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/proof"
	"tail-issues/tail/finding"
)

const pipelineRefs = "refs/heads/pp-tail-dedupe/"

// pipeline is the source that reads the tail of a proven review.
type pipeline struct {
	*run
	cutover time.Time
}

func (pipeline) scope() github.Scope {
	return github.Scope{Kinds: []proof.Kind{
		proof.Commented, proof.CommentDeleted, proof.Committed, proof.HeadForcePushed, proof.HeadDeleted, proof.HeadRestored,
		proof.BaseChanged, proof.BaseForcePushed, proof.BaseDeleted, proof.Merged,
	}}
}

func (p pipeline) snapshot(ctx context.Context, number int, ownLast int64) (github.Snapshot, error) {
	return p.GitHub.Settled(ctx, number, p.scope(), ownLast)
}

func (p pipeline) read(_ context.Context, pr github.PullRequest) (*tail, error) {
	t, b := newTail(pr, Pipeline), readBooks(pr, p.trust)
	t.notes = strangers(b.foreign)
	p.hintAtMarkdown(t, pr.Events)

	rules := proof.Rules{Trusted: p.trust.named, Worker: p.trust.worker}
	if pr.Extent == github.Whole { // comments alone cannot show that no committed proof comes first
		rules.Cutover = p.cutover
	}
	review, err := proof.Find(pr.Head, pr.Events, rules)
	if flaw, unproven := errors.AsType[proof.Flaw](err); unproven {
		t.flaw = message.NoProof.With(message.Flaw(flaw))
		readUnproven(t, b, proof.Contenders(pr.Head, pr.Events, rules))
	} else {
		readProven(t, b, review)
	}
	if b.routed {
		t.damage = message.Routed.With()
	}
	// A claim ties the window to the last update and not to the merge, while its
	// item is unfinished or the rest of the tail may still be filed.
	mayGoOn := t.flaw.IsZero() || pr.Extent == github.Talk
	if t.begun() || mayGoOn && len(b.claims) > 0 {
		t.fresh = pr.UpdatedAt
	}
	return t, nil
}

func hasFindings(r proof.Review) bool { return r.Findings != 0 || finding.ListsFindings(r.Body) }

func tailItems(t *tail, review proof.Review) (items []item, err error) {
	findings, err := finding.ParseTail(review.Body, review.Findings)
	for _, f := range findings {
		items = append(items, newItem(f, marker.Version{Review: review.ID, Updated: review.Updated}, pipelineRefs, commentURL(t.pr, review.ID)))
	}
	return items, err
}

func readProven(t *tail, b *books, review proof.Review) {
	t.closed = !hasFindings(review) || b.closed(review)
	items, err := tailItems(t, review)
	if fault, ok := errors.AsType[*finding.Fault](err); ok {
		t.damage, t.items = damaged(review.ID, commentURL(t.pr, review.ID), fault), b.salvage(nil)
		return
	}
	for i, it := range items {
		// Text that has never changed needs no hash to say which item is done.
		b.fill(&items[i], func(key marker.Key, isDone bool) bool {
			return sameVersion(key.Version, review.Comment) && (key.ItemHash == it.key.ItemHash || isDone && review.Edited.IsZero())
		})
	}
	t.items = items
	if idle := b.drop(items, review); !t.closed {
		for _, line := range idle[:min(len(idle), 10)] {
			t.warn(message.IdleDrop.With(message.Code(message.Excerpt(line))))
		}
	}
}

// readUnproven lists the findings that a person may have to file by hand, with
// the issues that some of them already have.
func readUnproven(t *tail, b *books, contenders []proof.Review) {
	var items []item
	unknown := false
	for _, review := range contenders {
		if !hasFindings(review) || b.closed(review) {
			continue
		}
		listed, err := tailItems(t, review)
		// Of comments alone, the review may yet prove valid, and be owed its tail-done.
		unknown = unknown || err != nil || t.pr.Extent != github.Whole
		items = append(items, slices.DeleteFunc(listed, func(it item) bool {
			return slices.ContainsFunc(items, func(other item) bool { return other.key.Dedupe == it.key.Dedupe })
		})...)
	}
	t.items = b.salvage(items)
	t.closed = !unknown && !t.begun() && !slices.ContainsFunc(t.items[:len(items)], func(it item) bool { return !it.done && !it.dropped })
}

// hintAtMarkdown tells a team that writes plain lists why nothing is filed.
func (p pipeline) hintAtMarkdown(t *tail, events []proof.Event) {
	if t.label == "" && slices.ContainsFunc(events, func(e proof.Event) bool {
		if !p.trust.named(e.Comment.Author) {
			return false
		}
		list, _ := finding.ParseFollowUps(e.Comment.Body, t.pr.Number)
		return slices.ContainsFunc(list.Findings, isOpen)
	}) {
		t.warn(message.TryMarkdown.With())
	}
}

// match takes the item's own issue only if it is exactly as it was sent, and
// another source's if its markers and task are; triage may have renamed that.
func (pipeline) match(t *tail, it item, candidates []*filedIssue) (*filedIssue, bool) {
	own := slices.DeleteFunc(slices.Clone(candidates), func(f *filedIssue) bool { return !f.isFor(t.pr.Number, it) })
	if len(own) > 0 {
		return firstIntact(own, func(f *filedIssue) bool { return f.bears(it) && f.titled(it) && f.source.Dedupe == it.key.Dedupe })
	}
	others := slices.DeleteFunc(candidates, func(f *filedIssue) bool { return !f.carries(it.key.Dedupe) })
	return firstIntact(others, func(f *filedIssue) bool { return f.bears(it) })
}

func firstIntact(issues []*filedIssue, intact func(*filedIssue) bool) (*filedIssue, bool) {
	if len(issues) == 0 {
		return nil, false
	}
	i := slices.IndexFunc(issues, intact)
	return issues[max(i, 0)], i >= 0
}
