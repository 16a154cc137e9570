package tail

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/marker"
	"tail-issues/tail/finding"
)

// listOverlap is how far each lookup reaches back before the last, since the list can lag.
const listOverlap = 15 * time.Minute

// filedIssue is what matters of an issue with markers. Its body is not kept.
type filedIssue struct {
	number  int
	author  string
	source  marker.Source
	task    marker.Task
	dedupes []marker.Hash
	// The hashes of the title and the task as they stand now.
	titleHash, taskHash marker.Hash
	titleCut            bool
}

// isAt reports whether the issue was filed for an item in this position.
func (f *filedIssue) isAt(pullRequest int, it item) bool {
	return f.source.PullRequest == pullRequest && slotOf(f.source.Place) == slotOf(it.key.Place)
}

// isFor reports whether the issue was filed for this very item.
func (f *filedIssue) isFor(pullRequest int, it item) bool {
	return f.isAt(pullRequest, it) && f.source.ItemHash == it.key.ItemHash
}

func (f *filedIssue) carries(dedupe marker.Hash) bool { return slices.Contains(f.dedupes, dedupe) }

// bears reports whether the issue's markers and its task all give the item's identity.
func (f *filedIssue) bears(it item) bool {
	derived := finding.NewIdentity(string(f.task.Title), string(f.taskHash)).Dedupe
	return f.carries(it.key.Dedupe) && f.task.Dedupe == it.key.Dedupe && f.task.Task == f.taskHash && derived == string(it.key.Dedupe)
}

// titled reports whether the issue has the title that it was sent with.
func (f *filedIssue) titled(it item) bool {
	if !it.readable() { // so a title that was cut cannot be checked
		return f.titleHash == f.task.Title || f.titleCut
	}
	return f.titleHash == marker.Sum(it.IssueTitle())
}

// index is the issue list, as far as it bears on findings.
type index struct {
	trust      *trust
	listed     time.Time // when the last listing began; zero before the first
	updateCost int       // in requests, by the last update
	byNumber   map[int]*filedIssue
	byDedupe   map[marker.Hash][]int
	bySlot     map[slot][]int
	earlier    []judge.Entry // the newest open issues of the first listing, newest first
}

func newIndex(trust *trust) *index {
	return &index{trust: trust, byNumber: map[int]*filedIssue{}, byDedupe: map[marker.Hash][]int{}, bySlot: map[slot][]int{}}
}

// load reads the whole list, if this run has not yet.
func (x *index) load(ctx context.Context, gh forge) error {
	if !x.listed.IsZero() {
		return nil
	}
	return x.reload(ctx, gh)
}

func (x *index) reload(ctx context.Context, gh forge) error { return x.list(ctx, gh, time.Time{}) }

// update reads what has changed. The time is rounded so that the request
// repeats, and a repeat with the same answer costs nothing.
func (x *index) update(ctx context.Context, gh forge) error {
	return x.list(ctx, gh, x.listed.Add(-listOverlap).Truncate(5*time.Minute))
}

func (x *index) list(ctx context.Context, gh forge, since time.Time) error {
	began := gh.Now()
	pages, err := gh.Issues(ctx, since, x.add)
	if err != nil {
		return err
	}
	if x.listed = began; !since.IsZero() {
		x.updateCost = pages
	}
	return nil
}

func (x *index) add(issue github.Issue) {
	f := &filedIssue{number: issue.Number, author: issue.Author}
	for _, m := range marker.Read(issue.Body) {
		switch m := m.(type) {
		case *marker.Source:
			f.source = *m
		case *marker.Task:
			f.task = *m
		case *marker.Dedupe:
			f.dedupes = append(f.dedupes, m.Hash)
			x.byDedupe[m.Hash] = withNumber(x.byDedupe[m.Hash], f.number)
		}
	}
	if f.dedupes == nil && f.source.PullRequest == 0 {
		return
	}
	task, _ := marker.Labelled(issue.Body, marker.TaskLabelRU, marker.TaskLabelEN)
	f.titleHash, f.taskHash = marker.Sum(finding.Normalize(issue.Title)), marker.Sum(finding.Normalize(task))
	f.titleCut = strings.HasSuffix(issue.Title, "…")
	at := slotOf(f.source.Place)
	x.byNumber[f.number], x.bySlot[at] = f, withNumber(x.bySlot[at], f.number)
	if x.listed.IsZero() && issue.Open && (x.trust.worker(issue.Author) || x.trust.named(issue.Author)) {
		x.register(issue, task)
	}
}

// withNumber adds a number to a sorted set, so the oldest issue comes first.
func withNumber(numbers []int, n int) []int {
	if i, found := slices.BinarySearch(numbers, n); !found {
		return slices.Insert(numbers, i, n)
	}
	return numbers
}

func (x *index) register(issue github.Issue, task string) {
	i, known := slices.BinarySearchFunc(x.earlier, issue.Number, func(e judge.Entry, n int) int { return cmp.Compare(n, e.Number) })
	if !known && i < judge.MaxEarlier {
		x.earlier = slices.Insert(x.earlier[:min(len(x.earlier), judge.MaxEarlier-1)], i, judge.NewEntry(issue.Number, issue.Title, task))
	}
}

// candidates returns the issues that have an item's identity or position: ours,
// and those of other accounts, who can copy any marker.
func (x *index) candidates(ctx context.Context, pullRequest int, it item) (ours, foreign []*filedIssue, err error) {
	numbers := slices.Concat(x.byDedupe[it.key.Dedupe], x.bySlot[slotOf(it.key.Place)])
	slices.Sort(numbers)
	for _, n := range slices.Compact(numbers) {
		f := x.byNumber[n]
		if !f.carries(it.key.Dedupe) && !f.isAt(pullRequest, it) {
			continue
		}
		switch trusted, err := x.trust.files(ctx, f.author); {
		case err != nil:
			return nil, nil, err
		case trusted:
			ours = append(ours, f)
		case f.carries(it.key.Dedupe):
			foreign = append(foreign, f)
		}
	}
	return ours, foreign, nil
}
