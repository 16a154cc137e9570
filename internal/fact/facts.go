// Package fact is what a run has learned besides a snapshot: who is trusted, the issues, edit
// histories. It does no I/O. Asked for what it lacks, it notes the need, and package lookup fetches that.
package fact

import (
	"strings"
	"time"

	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

// Facts is what a run has learned besides the snapshot.
type Facts struct {
	Now    time.Time
	Trust  Trust
	Issues *Issues
	// Revisions are the edit histories that have been read, by a post's node id.
	Revisions map[string][]pull.Revision
	// Readings are what the reader has made of the snapshots that are being planned, by number.
	Readings map[int]read.Reading
	// Need is the first fact that a decision lacked. That decision does not count.
	Need *Need
}

// Need is a fact that costs a request, and so is fetched only where it decides something.
type Need struct {
	Access    string    // whether this login has write access
	ListSince time.Time // the issues created since then
	Issue     int
	Revisions []string // node ids
}

func (f *Facts) need(n Need) {
	if f.Need == nil {
		f.Need = &n
	}
}

// Trust knows the two roles. Trusted authors may write every marker. Workers
// count only for the action's own, since any workflow can post as one.
type Trust struct {
	Authors, Workers Logins
	// Writers is nil unless write access makes an author trusted. It holds the answers so far.
	Writers Logins
}

// Logins is a set of accounts, which GitHub compares without case.
type Logins map[string]bool

// NewLogins returns the set of some accounts.
func NewLogins(logins ...string) Logins {
	set := Logins{}
	for _, login := range logins {
		set.Set(login, true)
	}
	return set
}

// Set says whether an account is in the set.
func (l Logins) Set(login string, in bool) { l[strings.ToLower(login)] = in }

// Has reports whether an account is in the set.
func (l Logins) Has(login string) bool { return l[strings.ToLower(login)] }

// Trusted reports whether an author is trusted, by name or by access.
func (f *Facts) Trusted(login string) bool {
	if f.Trust.Authors.Has(login) || f.Trust.Writers == nil || login == "" {
		return f.Trust.Authors.Has(login)
	}
	can, known := f.Trust.Writers[strings.ToLower(login)]
	if !known {
		f.need(Need{Access: login})
	}
	return can
}

// IssuesCount reports whether an account's issues count. Anyone can copy a marker.
func (f *Facts) IssuesCount(login string) bool { return f.Trust.Workers.Has(login) || f.Trusted(login) }

// History returns a post's revisions, oldest first. One that was never edited has none.
func (f *Facts) History(post pull.Post) []pull.Revision {
	revisions, known := f.Revisions[post.NodeID]
	if !known && !post.Edited.IsZero() {
		f.need(Need{Revisions: []string{post.NodeID}})
	}
	return revisions
}

// ListIssues asks for the list back to a pull request's merge. None of its issues is older.
func (f *Facts) ListIssues(pr pull.Request) {
	if !f.Issues.Reaches(pr.MergedAt) {
		f.need(Need{ListSince: pr.MergedAt})
	}
}

// Reading reads a snapshot once, however often it is planned.
func (f *Facts) Reading(pr pull.Request, reader read.Reader) read.Reading {
	reading, known := f.Readings[pr.Number]
	if !known {
		reading = reader(pr)
	}
	if f.Readings != nil {
		f.Readings[pr.Number] = reading
	}
	return reading
}
