// Package record is what the action has written of a pull request's findings, as plain values.
package record

import (
	"time"

	"tail-issues/internal/marker"
	"tail-issues/internal/match"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
)

// Records is what the action has written on a pull request that keeps no leases.
type Records struct {
	// Receipts are the pp:tail-filed comments, of any author.
	Receipts []Receipt
	Answers  map[marker.Hash][]*marker.Verdict
	// Checklists are the comments, oldest first, and Rows what they say together.
	Checklists []pull.Post
	Rows       []Row
	// ForeignChecklists are the authors of checklists that do not count.
	ForeignChecklists []string
}

// Receipt is a comment that names the issues of some findings.
type Receipt struct {
	Author string
	// Counts says that a worker or an author trusted by name wrote it. Another author may be trusted by access.
	Counts bool
	Items  []marker.FiledItem
}

// Row is the record of a finding that the checklist keeps.
type Row struct {
	// Key is the finding's for good, however its text is edited or read. Former
	// are those of its other wordings, under which it may have a ref.
	Key    marker.Hash
	Former []marker.Hash
	Title  string
	Anchor match.Anchor
	// Text, Same and Basis are digests: of the words shown, of the words less line
	// numbers, and of all that the row was decided from.
	Text, Same, Basis string
	Words             match.Words

	// ID names its box. It changes when earlier clicks should no longer count.
	ID     string
	Ticked bool
	Chosen bool // a person has clicked the box

	Doubt   Doubt
	Near    int    // Reworded: the issue
	Repeats string // Repeated: the address of the earlier finding

	Settled    bool
	Issue      int    // zero for a stale finding
	Repository string // of the issue, if it is not the pull request's
	Fence      Fence

	// These are not stored. Recovered says that the row is from another text of the checklist
	// than the present one. AsOf is when a row of version 1 was written, and stands in for its Basis.
	Recovered bool
	AsOf      time.Time
}

// Filed returns what is kept of a row once it has its issue.
func (r Row) Filed(issue int, repository string) Row {
	return Row{
		Key: r.Key, Title: r.Title, Anchor: r.Anchor, Text: r.Text, Same: r.Same, Words: r.Words, Doubt: r.Doubt,
		Settled: true, Issue: issue, Repository: repository,
	}
}

// ToMatch returns what package match needs of a row.
func (r Row) ToMatch() *match.Record {
	known := &match.Record{Key: r.Key, Aliases: r.Former, Anchor: r.Anchor, Same: r.Same, Status: r.status(), Issue: r.Issue, Listed: !r.Recovered}
	if !r.Words.IsZero() {
		known.Wordings = []match.Words{r.Words}
	}
	return known
}

func (r Row) status() match.Status {
	switch {
	case r.Settled:
		return match.Filed
	case r.Refused():
		return match.Refused
	case r.Fence.Refs != nil:
		return match.Tried
	case r.Chosen:
		return match.Wanted
	case r.Ticked:
		return match.Asked
	}
	return match.Offered
}

// Doubt is why a row starts unticked. The values are a stored format.
type Doubt string

// The doubts.
const (
	NoDoubt    Doubt = ""
	OnlyLikely Doubt = "likely"
	Untrusted  Doubt = "untrusted"
	Edited     Doubt = "edited"
	Refers     Doubt = "refers"
	Repeated   Doubt = "repeated"
	Reworded   Doubt = "reworded"
)

// Refused reports whether a person has unticked the row.
func (r Row) Refused() bool { return r.Chosen && !r.Ticked }

// Why returns the reason for which the row was offered, or nil.
func (r Row) Why() reason.Reason {
	return map[Doubt]reason.Reason{
		OnlyLikely: reason.NotAskedFor, Untrusted: reason.UntrustedAuthor, Edited: reason.EditedAfterward, Refers: reason.RefersToIssue,
		Repeated: reason.Repeats{Post: reason.Post{URL: r.Repeats}}, Reworded: reason.Reworded{Issue: r.Near},
	}[r.Doubt]
}

// OfTrustedAuthor reports whether the doubt is about something that a trusted author asked for.
func (d Doubt) OfTrustedAuthor() bool { return d != NoDoubt && d != OnlyLikely && d != Untrusted }
