package tail

import (
	"context"
	"slices"

	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/tail/finding"
)

// The ref alone rules out a second issue, so this source spares a team the
// notifications of a claim, an intent and an item-done.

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
	j.tail.closed = err == nil && j.tail.fileable() && !slices.ContainsFunc(j.tail.items, func(it item) bool {
		i := slices.IndexFunc(j.items, func(worked item) bool { return worked.key.Dedupe == it.key.Dedupe })
		return !it.done && (i < 0 || !j.outcomes[i].settles())
	})
	return err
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
