package tail

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/proof"
	"tail-issues/tail/finding"
)

// Not under heads/, so no branch list grows and no clean-up job deletes them.
const followUpRefs = "refs/pp-tail-dedupe/"

// followUps is the source that reads plain Follow-ups lists.
type followUps struct{ *run }

func (followUps) scope() github.Scope {
	return github.Scope{Kinds: []proof.Kind{proof.Commented, proof.ReviewSubmitted, proof.Merged}, Description: true}
}

func (f followUps) snapshot(ctx context.Context, number int, _ int64) (github.Snapshot, error) {
	return f.GitHub.Pass(ctx, number, f.scope())
}

// list is the Follow-ups of one comment or review.
type list struct {
	finding.FollowUps
	proof.Comment
	fault  *finding.Fault
	posted time.Time // or last edited
	url    string
}

func readLists(pr github.PullRequest) (lists []list) {
	for _, e := range pr.Events {
		parsed, err := finding.ParseFollowUps(e.Comment.Body, pr.Number)
		l := list{FollowUps: parsed, Comment: e.Comment, posted: latest(e.Comment.Created, e.Comment.Edited)}
		if l.fault, _ = errors.AsType[*finding.Fault](err); l.fault == nil && len(l.Findings)+len(l.NearMisses) == 0 {
			continue
		}
		anchor := "issuecomment"
		if e.Kind == proof.ReviewSubmitted {
			anchor = "pullrequestreview"
		}
		l.url = fmt.Sprintf("%s#%s-%d", pr.URL, anchor, l.ID)
		lists = append(lists, l)
	}
	return lists
}

func (f followUps) read(ctx context.Context, pr github.PullRequest) (*tail, error) {
	t, lists := newTail(pr, Markdown), readLists(pr)
	if !f.inWindow(pr.MergedAt) && !slices.ContainsFunc(lists, func(l list) bool { return f.inWindow(l.posted) }) {
		t.closed = true
		return t, nil
	}
	b := readBooks(pr, f.trust)
	filed, err := f.readFiled(ctx, t, b)
	if err != nil {
		return nil, err
	}
	for _, l := range lists {
		if err := f.readList(ctx, t, l, b, filed); err != nil {
			return nil, err
		}
	}
	description, _ := finding.ParseFollowUps(pr.Description, pr.Number)
	if f.inWindow(pr.MergedAt) && slices.ContainsFunc(description.Findings, func(found finding.Finding) bool {
		return isOpen(found) && !slices.ContainsFunc(t.items, func(it item) bool { return it.Task == found.Task })
	}) {
		t.warn(message.ListInDescription.With())
	}
	if t.label == labelNoTail {
		t.notes = nil
	}
	t.closed = t.damage.IsZero() && !slices.ContainsFunc(t.items, func(it item) bool { return !it.done })
	return t, nil
}

// readFiled returns the issue of each finding that a closing comment settles.
func (f followUps) readFiled(ctx context.Context, t *tail, b *books) (map[marker.Hash]int, error) {
	filed := map[marker.Hash]int{}
	unknown := func(it marker.FiledItem) bool { _, known := filed[it.Dedupe]; return !known }
	var foreign []entry
	for i, e := range slices.Concat(b.closes, b.foreign) {
		m, ok := e.Marker.(*marker.Filed)
		if !ok || !slices.ContainsFunc(m.Items, unknown) {
			continue
		}
		if i >= len(b.closes) {
			trusted, err := f.trust.author(ctx, e.comment.Author)
			if err != nil {
				return nil, err
			}
			if !trusted {
				foreign = append(foreign, e)
				continue
			}
		}
		for _, it := range m.Items {
			filed[it.Dedupe] = int(it.Issue)
		}
	}
	t.notes = strangers(foreign)
	return filed, nil
}

func (f followUps) readList(ctx context.Context, t *tail, l list, b *books, filed map[marker.Hash]int) error {
	var items []item
	for _, found := range l.Findings {
		it := newItem(found, marker.Version{Review: l.ID, Updated: l.posted}, followUpRefs, l.url)
		if found.Closed {
			t.others = append(t.others, it.key.Dedupe)
			continue
		}
		it.answers = b.answers[it.key.Dedupe]
		it.issue, it.done = filed[it.key.Dedupe]
		items = append(items, it)
	}
	where := message.Link{Words: message.InComment.With(l.ID), URL: l.url}
	current := f.inWindow(latest(t.pr.MergedAt, l.posted))
	for _, miss := range l.NearMisses[:min(len(l.NearMisses), 3)] {
		if current {
			t.warn(message.NearMiss.With(where, miss.Line, message.Cause(miss.Cause), message.Excerpt(miss.Text)))
		}
	}
	// Who wrote a list that is all settled decides nothing.
	if l.fault != nil || slices.ContainsFunc(items, func(it item) bool { return !it.done }) {
		if trusted, err := f.trust.author(ctx, l.Author); !trusted {
			if current {
				t.warn(message.UntrustedList.With(where, message.Account(l.Author)))
			}
			return err
		}
		t.fresh = latest(t.fresh, l.posted)
	}
	if l.fault != nil {
		t.damage = damaged(l.ID, l.fault)
	}
	t.items = append(t.items, items...)
	return nil
}

// match goes by the dedupe line alone, since teams rewrite their issues. Failing
// that, an item was reworded if its position's issue has its title or its task.
func (followUps) match(t *tail, it item, candidates []*filedIssue) (*filedIssue, bool) {
	if i := slices.IndexFunc(candidates, func(f *filedIssue) bool { return f.carries(it.key.Dedupe) }); i >= 0 {
		return candidates[i], true
	}
	identity := it.Identity()
	for _, f := range candidates {
		alike := string(f.task.Title) == identity.Title || string(f.task.Task) == identity.Task
		taken := slices.ContainsFunc(t.others, f.carries) || slices.ContainsFunc(t.items, func(other item) bool { return f.carries(other.key.Dedupe) })
		if f.isAt(t.pr.Number, it) && alike && !taken {
			return f, true
		}
	}
	return nil, false
}

func isOpen(f finding.Finding) bool { return !f.Closed }

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
