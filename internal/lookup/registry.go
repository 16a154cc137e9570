package lookup

import (
	"context"

	"tail-issues/internal/github"
	"tail-issues/internal/issue"
	"tail-issues/internal/judge"
	"tail-issues/internal/marker"
)

// registry is the newest open issues of earlier runs, which the model is shown.
type registry []judge.Entry

// addEarlier takes in an issue of the first listing, which comes newest first.
func (l *Lookup) addEarlier(listed github.Issue) {
	trust := l.facts.Trust
	ours := trust.Workers.Has(listed.Author) || trust.Authors.Has(listed.Author)
	if !l.add(listed) || !ours || !listed.Open || len(l.registry) == judge.MaxEarlier {
		return
	}
	task, canonical := marker.Labelled(listed.Body, marker.TaskLabelRU, marker.TaskLabelEN)
	if !canonical {
		task = issue.Words("", listed.Body)
	}
	l.registry = append(l.registry, judge.NewEntry(listed.Number, listed.Title, task))
}

// Registry returns the newest open issues of earlier runs. Where the list was read
// only back to a merge, it looks a few pages further.
func (l *Lookup) Registry(ctx context.Context) ([]judge.Entry, error) {
	const mostPages = 5
	for {
		read, _ := l.list.Pages()
		if read >= mostPages || l.list.Ended() || len(l.registry) == judge.MaxEarlier {
			return l.registry, nil
		}
		if err := readPage(ctx, l.list, l.addEarlier); err != nil {
			return nil, err
		}
	}
}
