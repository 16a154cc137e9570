package tail

import (
	"context"
	"slices"

	"tail-issues/internal/github"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
)

// claim opens the item's first lease, or takes over one that has expired.
// Whether that made this run its owner, the next gate tells.
func (pipeline) claim(ctx context.Context, t *transaction) error {
	return t.guarded(ctx, func() error {
		if err := t.afford(ctx, gatesAfterClaim); err != nil {
			return err
		}
		return t.postLease(ctx)
	})
}

func (t *transaction) postLease(ctx context.Context) error {
	var m marker.Marker = &marker.Claim{Key: t.item.key, Owner: t.own.owner}
	says := message.Claimed
	if active := t.item.lease; active.id != 0 {
		m, says = &marker.Lease{Key: t.item.key, Previous: active.id, Owner: t.own.owner}, message.TookOver
		if active.id == t.own.lease {
			says = message.Renewed
		}
	}
	id, err := t.post(ctx, m, says.With(t.item.Number))
	if err == nil {
		t.own.lease, t.phase = id, max(t.phase, begun)
	}
	return err
}

// intend posts the intent. From then on every other run takes the issue for
// sent, so only the run that saw its own intent's id may send it.
func (pipeline) intend(ctx context.Context, t *transaction) error {
	err := t.guarded(ctx, func() (err error) {
		t.own.intent, err = t.post(ctx, &marker.Intent{Key: t.item.key, Lease: t.own.lease, Owner: t.own.owner}, message.Intending.With(t.item.Number))
		return err
	})
	if github.Uncertain(err) {
		_ = t.refresh(ctx) // only to name the intent for a person, if it was stored
	}
	if err != nil {
		return err
	}
	return t.lookUpAndPass(ctx)
}

// record posts the item-done. A model's ruling passes the whole gate first. An
// issue that exists is a fact, which no hold or closed proof undoes.
func (pipeline) record(ctx context.Context, t *transaction, o *outcome) error {
	post := func() error {
		_, err := t.post(ctx, &marker.ItemDone{Key: t.item.key, Issue: marker.IssueNumber(o.issue)}, message.ItemDone.With(t.item.Number, o.summary(t.repo.Base)))
		o.recorded = err == nil
		return err
	}
	if o.ruled {
		return t.guarded(ctx, post)
	}
	owned := t.own.holds(t.item, t.GitHub.Now())
	return t.patiently(ctx, func() error {
		if !owned {
			if err := t.refresh(ctx); err != nil {
				return err
			}
			if err := recordGate(t.tail, t.item, t.own, t.GitHub.Now()); err != nil {
				return err
			}
		}
		owned = false // after a rate limit, look again
		return post()
	})
}

// close posts the tail-done, once a fresh snapshot shows every item settled.
func (p pipeline) close(ctx context.Context, j *job) error {
	// An item that another run held may be settled by now, and that run may not know of ours.
	pending := func(o *outcome) bool { return !o.closes() && (o == nil || !j.wrote || !o.leased) }
	if !j.tail.fileable() || j.tail.locked() || slices.ContainsFunc(j.outcomes, pending) {
		return nil
	}
	if p.DryRun {
		j.wrote = j.wrote || !j.tail.closed
		return nil
	}
	return j.patiently(ctx, func() error {
		if err := j.reread(ctx); err != nil {
			return err
		}
		if open, err := closeGate(j.tail, j.items, p.Owner.String(), p.GitHub.Now()); !open {
			return err
		}
		j.adopt()
		_, err := j.post(ctx, &marker.TailDone{Version: j.tail.items[0].key.Version}, p.closingLines(j)...)
		j.tail.closed = err == nil
		return err
	})
}

func (p pipeline) closingLines(j *job) []message.Text {
	var filed, unfiled []message.Text
	for i, o := range j.outcomes {
		title := message.Quote(message.Clip(j.items[i].Title, 80))
		if o.own {
			filed = append(filed, message.Titled.With(o.issue, title))
		} else {
			unfiled = append(unfiled, message.Unfiled.With(j.items[i].Number, title, o.summary(p.repo.Base)))
		}
	}
	lines := []message.Text{message.Closing.With()}
	if filed != nil {
		lines[0] = message.ClosingFiled.With(lines[0], message.Join(", ", filed...))
	}
	if unfiled != nil {
		lines = append(lines, message.ClosingUnfiled.With(message.Join("; ", unfiled...)))
	}
	return lines
}
