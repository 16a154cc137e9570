package checklist

import (
	"maps"
	"slices"

	"tail-issues/internal/fact"
	"tail-issues/internal/pull"
	"tail-issues/internal/record"
)

// Read adds to the records a pull request's checklists, oldest first, and the rows
// that they give together: the oldest's, with what was clicked or filed in any other.
func Read(pr pull.Request, facts *fact.Facts, records *record.Records) {
	for _, post := range pr.Posts {
		current, ok := parse(post.Body)
		if !ok || post.Place != pull.Comment || !current.ownShape && post.Edited.IsZero() {
			continue
		}
		if !facts.Trust.Workers.Has(post.Author) {
			records.ForeignChecklists = append(records.ForeignChecklists, post.Author)
			continue
		}
		current.at = post.Written()
		revisions := revisionsOf(current, facts.History(post))
		// A person may type around a checklist. A comment that never had the shape only echoes one.
		if !slices.ContainsFunc(revisions, func(r revision) bool { return r.ownShape }) {
			continue
		}
		anchorFirstVersion(revisions, pr)
		rows := replay(revisions)
		if records.Checklists != nil {
			rows = restore(records.Rows, rows)
		}
		records.Checklists, records.Rows = append(records.Checklists, post), rows
	}
}

// revisionsOf returns a checklist's texts up to the current one. The history is
// read after the snapshot, and a later tick must not count without a later label.
func revisionsOf(current revision, history []pull.Revision) (revisions []revision) {
	for _, earlier := range history {
		if r, ok := parse(earlier.Body); ok {
			r.at = earlier.At
			revisions = append(revisions, r)
		}
	}
	for i, r := range slices.Backward(revisions) {
		if r.marker == current.marker && maps.Equal(r.boxes, current.boxes) {
			return revisions[:i+1]
		}
	}
	return append(revisions, current)
}

// replay returns a checklist's rows with every click that its history shows. An
// edit has no compare-and-swap, so a run may have written over a click, or over
// another run's record, that came after its own read.
func replay(revisions []revision) []record.Row {
	clicks := clicksIn(revisions)
	rows := clicked(revisions[len(revisions)-1].rows, clicks)
	for _, r := range slices.Backward(revisions) {
		rows = restore(rows, clicked(r.rows, clicks))
	}
	return rows
}

// clicksIn returns the last click on each box. The action's own edits are none,
// since each has a marker like no other, which says how it left the boxes.
func clicksIn(revisions []revision) map[string]bool {
	clicks := map[string]bool{}
	for i, r := range revisions {
		for _, row := range r.rows {
			before := row.Ticked
			if i > 0 && revisions[i-1].marker == r.marker {
				before = revisions[i-1].boxes[row.ID]
			}
			if !row.Settled && r.boxes[row.ID] != before {
				clicks[row.ID] = r.boxes[row.ID]
			}
		}
	}
	return clicks
}

func clicked(rows []record.Row, clicks map[string]bool) []record.Row {
	rows = slices.Clone(rows)
	for i, row := range rows {
		ticked, ok := clicks[row.ID]
		if ok && !row.Settled {
			rows[i].Ticked, rows[i].Chosen = ticked, true
		}
	}
	return rows
}

// restore adds what another text of the checklist knows and the rows do not: an issue, a choice or a fence.
func restore(rows, other []record.Row) []record.Row {
	for _, o := range other {
		i := slices.IndexFunc(rows, func(row record.Row) bool { return row.Key == o.Key || !o.Settled && row.ID == o.ID })
		switch {
		case i < 0 && (o.Settled || o.Chosen || o.Fence.Refs != nil):
			o.Recovered = true
			rows = append(rows, o)
		case i < 0 || rows[i].Settled:
		case o.Settled:
			rows[i] = o
		default:
			rows[i] = restoreRow(rows[i], o)
		}
	}
	return rows
}

func restoreRow(row, other record.Row) record.Row {
	if other.Chosen && !row.Chosen && row.ID == other.ID {
		row.Ticked, row.Chosen = other.Ticked, true
	}
	seen := row.Fence.Seen
	if other.Fence.Seen.After(seen) {
		seen = other.Fence.Seen
	}
	row.Fence = row.Fence.With(other.Fence.Refs, seen)
	for _, key := range other.Former {
		if !slices.Contains(row.Former, key) {
			row.Former = append(slices.Clone(row.Former), key)
		}
	}
	return row
}
