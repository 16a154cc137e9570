package plan

import (
	"tail-issues/internal/marker"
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

// Row is what the checklist remembers of a finding.
type Row struct {
	// ID names its box. It changes when earlier clicks should no longer count.
	ID     string
	Key    marker.Hash
	Former []marker.Hash
	Ticked bool
	Chosen bool // a person has clicked the box

	Doubt   Doubt
	Near    int    // Reworded: the issue
	Repeats string // Repeated: the address of the earlier finding

	// Text, Same and Basis are digests: of the words shown, of the words less line
	// numbers, and of all that the row was decided from.
	Text, Same, Basis string
	Words             Words

	Settled    bool
	Title      string // to show if its text goes
	Issue      int    // zero for a stale finding
	Repository string // of the issue, if it is not the pull request's
	Fence      Fence

	// Recovered says that the row is from another text of the checklist than the present one. It is not stored.
	Recovered bool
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

// refused reports whether a person has unticked the row.
func (r Row) refused() bool { return r.Chosen && !r.Ticked }

// Why returns the reason for which the row was offered, or nil.
func (r Row) Why() reason.Reason {
	return map[Doubt]reason.Reason{
		OnlyLikely: reason.NotAskedFor, Untrusted: reason.UntrustedAuthor, Edited: reason.EditedAfterward, Refers: reason.RefersToIssue,
		Repeated: reason.Repeats{Post: reason.Post{URL: r.Repeats}}, Reworded: reason.Reworded{Issue: r.Near},
	}[r.Doubt]
}

// Checklist is what a plan says of the comment, besides its items' rows.
type Checklist struct {
	Comments []pull.Post // as they stand, oldest first
	// Writable says that the pull request takes a checklist, and Wanted that one should be posted if there is none.
	Writable, Wanted bool
	// Removed are findings, filed or ticked, that no text has any longer.
	Removed    []Row
	MoreOffers int
	Notes      []reason.Reason // about commands that could not be obeyed
}
