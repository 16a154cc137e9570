package tail

import (
	"context"
	"slices"
	"strings"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/tail/finding"
)

// source is one way of finding findings and of keeping the books on them. The
// middle of the transaction (lookup, ref, create, fence) is the same for all.
type source interface {
	reader
	bookkeeper
}

type reader interface {
	scope() github.Scope
	// snapshot reads a pull request as firmly as the source's gate needs.
	snapshot(ctx context.Context, number int, ownLast int64) (github.Snapshot, error)
	// read says what a snapshot holds. The scan gives it comments with no
	// timeline, and trusts only an answer of "closed" or "out of the window".
	read(ctx context.Context, pr github.PullRequest) (*tail, error)
	// match picks the item's issue from those that may be, or one that is damaged.
	match(t *tail, it item, candidates []*filedIssue) (issue *filedIssue, intact bool)
}

type bookkeeper interface {
	claim(ctx context.Context, t *transaction) error
	// intend comes between the ref and the issue.
	intend(ctx context.Context, t *transaction) error
	// record notes that an item is settled.
	record(ctx context.Context, t *transaction, o *outcome) error
	// close sums a pull request up, if the time has come.
	close(ctx context.Context, j *job) error
}

// The labels by which a person keeps a whole tail back.
const (
	labelHold   = "hold"
	labelNoTail = "no-tail"
)

// tail is what one snapshot says of a pull request's findings. It is what was
// observed: by the time of a write it may not be so, hence the gate.
type tail struct {
	pr     github.PullRequest // without its events
	source Source
	items  []item
	ticked []item // or struck out, so no findings any more
	closed bool   // nothing is left to do

	label  string       // labelHold, labelNoTail or none
	flaw   message.Text // why no review counts
	damage message.Text // why the review that counts cannot be filed
	// fresh is the time that keeps the pull request in the window.
	fresh time.Time
	notes []Note
}

func newTail(pr github.PullRequest, source Source) *tail {
	t := &tail{pr: pr, source: source, fresh: pr.MergedAt}
	t.pr.Events, t.pr.Description = nil, ""
	for _, label := range []string{labelHold, labelNoTail} {
		if slices.ContainsFunc(pr.Labels, func(l string) bool { return strings.EqualFold(l, label) }) {
			t.label = label
		}
	}
	return t
}

// fileable reports whether the tail is provable, unheld and undamaged.
func (t *tail) fileable() bool { return t.label == "" && t.flaw.IsZero() && t.damage.IsZero() }

// locked reports whether a lock on the conversation keeps the books from being kept.
func (t *tail) locked() bool { return t.pr.Locked && t.source == Pipeline }

// begun reports whether an item is claimed and unfinished.
func (t *tail) begun() bool { return slices.ContainsFunc(t.items, item.begun) }

func (t *tail) warn(text message.Text) { t.notes = append(t.notes, Note{Text: text, Warning: true}) }

// find returns an item as this snapshot has it. Its number may have moved, in
// a list that was edited, and its review's time, if that was hidden.
func (t *tail) find(chosen item) (found item, ok bool) {
	for _, it := range t.items {
		if it.is(chosen) && (!ok || it.key.Item == chosen.key.Item) {
			found, ok = it, true
		}
	}
	return found, ok
}

// item is a finding and what the books say of it.
type item struct {
	finding.Finding
	key    marker.Key
	ref    string
	about  string // the words that its paths are looked for in
	review string // the URL of the comment that it is in

	dropped bool
	done    bool
	issue   int   // that settled it; zero with done means that it was stale
	lease   lease // the active one; zero if it was never claimed
	intent  int64 // the comment of the canonical intent
	answers []*marker.Verdict
}

func newItem(f finding.Finding, version marker.Version, refs, url string) item {
	key := marker.Key{Place: marker.Place{Version: version, Item: f.Number, ItemHash: marker.Hash(f.ItemHash())}, Dedupe: marker.Hash(f.Identity().Dedupe)}
	return item{Finding: f, key: key, ref: refs + string(key.Dedupe), about: f.Task, review: url}
}

// readable is false for an item that only its markers tell of: its review is
// gone, damaged or rewritten.
func (it item) readable() bool { return it.Text != "" }

func (it item) begun() bool { return it.lease.id != 0 && !it.done && !it.discarded() }

// is reports whether two items are one finding in one comment.
func (it item) is(other item) bool {
	return it.key.Review == other.key.Review && it.key.Dedupe == other.key.Dedupe
}

// discarded reports whether a drop is the last word. After an intent it is
// not, until someone has looked for the issue.
func (it item) discarded() bool { return it.dropped && it.intent == 0 }

// read is the source's reading, with the limits that hold for every source.
func (r *run) read(ctx context.Context, pr github.PullRequest) (*tail, error) {
	switch t := newTail(pr, r.Source); {
	case pr.MergedAt.IsZero():
		t.flaw = message.NotMerged.With()
		return t, nil
	case pr.Base != r.repo.Base:
		t.flaw = message.OtherBase.With(message.Quote(pr.Base))
		return t, nil
	case pr.Extent == github.TooLong:
		t.damage, t.fresh = message.TimelineTooLong.With(github.MaxEdges), pr.UpdatedAt
		return t, nil
	}
	t, err := r.source.read(ctx, pr)
	if err != nil {
		return nil, err
	}
	for _, it := range t.items {
		if t.damage.IsZero() && t.flaw.IsZero() && !it.done && !it.dropped && roomIn(r.frame(t, it)) < 0 {
			t.damage = damagedAt(it.key.Review, it.review, it.Line, message.BodyTooLong.With(github.MaxBody), it.Text)
		}
	}
	return t, nil
}

func damaged(review int64, url string, fault *finding.Fault) message.Text {
	return damagedAt(review, url, fault.Line, message.Cause(fault.Cause), fault.Text)
}

func damagedAt(review int64, url string, line int, cause message.Text, text string) message.Text {
	return message.DamagedAt.With(message.Link{Words: review, URL: url}, line, cause, message.Excerpt(text))
}
