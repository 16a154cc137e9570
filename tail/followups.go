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

// Outside heads/, these refs are out of sight of people and of tools that prune branches.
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

func findLists(pr github.PullRequest) (lists []list) {
	for _, e := range pr.Events {
		parsed, err := finding.ParseFollowUps(e.Comment.Body, pr.Number)
		l := list{FollowUps: parsed, Comment: e.Comment, posted: latest(e.Comment.Created, e.Comment.Edited)}
		if l.fault, _ = errors.AsType[*finding.Fault](err); l.fault == nil && len(l.Findings)+len(l.NearMisses) == 0 {
			continue
		}
		l.url = commentURL(pr, l.ID)
		if e.Kind == proof.ReviewSubmitted {
			l.url = fmt.Sprintf("%s#pullrequestreview-%d", pr.URL, l.ID)
		}
		lists = append(lists, l)
	}
	return lists
}

func (f followUps) read(ctx context.Context, pr github.PullRequest) (*tail, error) {
	t, lists := newTail(pr, Markdown), findLists(pr)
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
		open, ticked := l.items(b, filed)
		if err := f.admitList(ctx, t, l, open, ticked); err != nil {
			return nil, err
		}
	}
	if f.inWindow(pr.MergedAt) && onlyInDescription(pr, t.items) {
		t.warn(message.ListInDescription.With())
	}
	if t.label == labelNoTail {
		t.notes = nil
	}
	t.closed = !f.inWindow(t.fresh) || t.damage.IsZero() && !slices.ContainsFunc(t.items, unsettled)
	return t, nil
}

func unsettled(it item) bool { return !it.done }

// onlyInDescription reports whether the description lists a finding that no comment does.
func onlyInDescription(pr github.PullRequest, items []item) bool {
	list, err := finding.ParseFollowUps(pr.Description, pr.Number)
	return err != nil || slices.ContainsFunc(list.Findings, func(found finding.Finding) bool {
		return isOpen(found) && !slices.ContainsFunc(items, func(it item) bool { return it.Task == found.Task })
	})
}

// filedItems is the issue of each finding that a closing comment settles.
type filedItems map[marker.Hash]int

func (filed filedItems) add(m *marker.Filed) {
	for _, it := range m.Items {
		filed[it.Dedupe] = int(it.Issue)
	}
}

func (filed filedItems) lacks(it marker.FiledItem) bool { _, known := filed[it.Dedupe]; return !known }

func (f followUps) readFiled(ctx context.Context, t *tail, b *books) (filedItems, error) {
	filed := filedItems{}
	for _, e := range b.closes {
		if m, ok := e.Marker.(*marker.Filed); ok {
			filed.add(m)
		}
	}
	// Someone who is not trusted by name may be by role.
	var foreign []entry
	for _, e := range b.foreign {
		if m, ok := e.Marker.(*marker.Filed); ok && slices.ContainsFunc(m.Items, filed.lacks) {
			switch trusted, err := f.trust.author(ctx, e.comment.Author); {
			case err != nil:
				return nil, err
			case trusted:
				filed.add(m)
			default:
				foreign = append(foreign, e)
			}
		}
	}
	t.notes = strangers(foreign)
	return filed, nil
}

func (l list) items(b *books, filed filedItems) (open, ticked []item) {
	for _, found := range l.Findings {
		it := newItem(found, marker.Version{Review: l.ID, Updated: l.posted}, followUpRefs, l.url)
		it.about, it.answers = found.Title+" "+found.Task, b.answers[it.key.Dedupe]
		if it.issue, it.done = filed[it.key.Dedupe]; found.Closed {
			ticked = append(ticked, it)
		} else {
			open = append(open, it)
		}
	}
	return open, ticked
}

func (f followUps) admitList(ctx context.Context, t *tail, l list, open, ticked []item) error {
	current := f.inWindow(latest(t.pr.MergedAt, l.posted))
	hasWork := l.fault != nil || slices.ContainsFunc(open, unsettled)
	where := message.Link{Words: message.InComment.With(l.ID), URL: l.url}
	// Who wrote a list that is all settled decides nothing.
	if hasWork || current && len(l.NearMisses) > 0 {
		trusted, err := f.trust.author(ctx, l.Author)
		if err != nil {
			return err
		}
		if !trusted {
			if hasWork && current {
				t.warn(message.UntrustedList.With(where, message.Account(l.Author)))
			}
			return nil
		}
	}
	for _, miss := range l.NearMisses[:min(len(l.NearMisses), 3)] {
		if current {
			t.warn(message.NearMiss.With(where, miss.Line, message.Cause(miss.Cause), message.Excerpt(miss.Text)))
		}
	}
	if hasWork {
		t.fresh = latest(t.fresh, l.posted)
	}
	if l.fault != nil {
		t.damage = damaged(l.ID, l.url, l.fault)
	}
	t.items, t.ticked = append(t.items, open...), append(t.ticked, ticked...)
	return nil
}

// match goes by the dedupe line alone, since teams rewrite their issues. Failing
// that, an item was reworded if its position's issue has its title or its task,
// and is no other item's of the same list.
func (followUps) match(t *tail, it item, candidates []*filedIssue) (*filedIssue, bool) {
	if i := slices.IndexFunc(candidates, func(f *filedIssue) bool { return f.carries(it.key.Dedupe) }); i >= 0 {
		return candidates[i], true
	}
	identity := it.Identity()
	for _, f := range candidates {
		alike := string(f.task.Title) == identity.Title || string(f.task.Task) == identity.Task
		taken := slices.ContainsFunc(slices.Concat(t.items, t.ticked), func(other item) bool {
			return other.key.Review == it.key.Review && !other.is(it) && (f.carries(other.key.Dedupe) || other.issue == f.number)
		})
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
