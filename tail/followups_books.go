package tail

import (
	"context"
	"slices"

	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/tail/finding"
)

// This source keeps no books item by item. Each comment would notify the whole
// team, and safety rests on the ref in any case.

func (followUps) claim(context.Context, *transaction) error            { return nil }
func (followUps) intend(ctx context.Context, t *transaction) error     { return t.lookUp(ctx) }
func (followUps) record(context.Context, *transaction, *outcome) error { return nil }

// close posts one comment for the items that this run settled.
func (f followUps) close(ctx context.Context, j *job) error {
	if f.DryRun || !slices.ContainsFunc(j.outcomes, (*outcome).unrecorded) {
		return nil
	}
	err := j.patiently(ctx, func() error {
		if err := j.reread(ctx); err != nil || j.tail.label != "" || j.tail.pr.Locked {
			return err
		}
		j.adopt()
		return f.postFiled(ctx, j)
	})
	// A locked pull request is finished without the comment: its issues are the record.
	j.tail.closed = err == nil && j.tail.fileable() && j.allSettled()
	return err
}

// allSettled reports whether each finding of the last snapshot is settled, by this run or an earlier one.
func (j *job) allSettled() bool {
	settled := map[marker.Hash]bool{}
	for i, o := range j.outcomes {
		if o.settles() {
			settled[j.items[i].key.Dedupe] = true
		}
	}
	return !slices.ContainsFunc(j.tail.items, func(it item) bool { return !it.done && !settled[it.key.Dedupe] })
}

func (f followUps) postFiled(ctx context.Context, j *job) error {
	filed, lines := &marker.Filed{}, []message.Text{message.Closing.With()}
	var listed []*outcome
	for i, o := range j.outcomes {
		// What one comment has no room for, the next run links and lists.
		if !o.unrecorded() || len(filed.Items) == finding.MaxItems {
			continue
		}
		entry := marker.FiledItem{Dedupe: j.items[i].key.Dedupe, Issue: marker.IssueNumber(o.issue)}
		if listed = append(listed, o); !slices.Contains(filed.Items, entry) {
			filed.Items = append(filed.Items, entry)
			lines = append(lines, message.ClosingItem.With(o.summary(f.repo.Base), message.Quote(message.Clip(j.items[i].Title, 80))))
		}
	}
	if listed == nil {
		return nil
	}
	_, err := j.post(ctx, filed, lines...)
	for _, o := range listed {
		o.recorded = err == nil
	}
	return err
}
