package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Entry is an issue or a pull request. Its methods script its history, and
// return it so that they chain.
type Entry struct {
	Number      int
	Title, Body string
	Author      string
	Labels      []string
	Assignees   []string
	Closed      bool
	Locked      bool
	Token       string    // that created it, if it came through the API
	ListedFrom  time.Time // before this, the issue list does not show it
	Events      []*Event

	Head, Base string
	// The comments of the last review's proof.
	Conclusion, ReviewClaim, Completion *Event

	github   *GitHub
	isPull   bool
	updated  time.Time
	merged   time.Time
	anchor   *Event
	findings []Finding
}

// Event is an edge of a timeline.
type Event struct {
	Type                     string
	ID                       int64
	Author, Body             string
	Created, Updated, Edited time.Time

	commit, deletedAuthor string
}

func (e *Event) nodeID() string { return fmt.Sprintf("E_%d", e.ID) }

// Issue adds an issue that was opened so long ago.
func (g *GitHub) Issue(ago time.Duration, author, title, body string) *Entry {
	e := &Entry{github: g, Number: len(g.entries) + 1, Author: author, Title: title, Body: body, updated: g.Now().Add(-ago)}
	g.entries = append(g.entries, e)
	return e
}

// Pull adds a pull request with one commit, opened so long ago. Its scripted
// events are a minute apart.
func (g *GitHub) Pull(ago time.Duration) *Entry {
	e := g.Issue(ago, Owner, "Export reports in batches", "")
	e.isPull, e.Base = true, "main"
	return e.Push()
}

// Merged adds a pull request that had the usual life, a day ago.
func (g *GitHub) Merged(findings ...Finding) *Entry {
	return g.Pull(Day).Review(findings...).Seal().Merge().Event("HeadRefDeletedEvent")
}

// URL is the entry's web address.
func (e *Entry) URL() string {
	if e.isPull {
		return fmt.Sprintf("%s/pull/%d", URL, e.Number)
	}
	return fmt.Sprintf("%s/issues/%d", URL, e.Number)
}

// Last is the newest event.
func (e *Entry) Last() *Event { return e.Events[len(e.Events)-1] }

// Comments returns the entry's comments.
func (e *Entry) Comments() []*Event { return e.only("IssueComment") }

func (e *Entry) only(kind string) []*Event {
	return slices.DeleteFunc(slices.Clone(e.Events), func(ev *Event) bool { return ev.Type != kind })
}

// Has reports whether a comment has this line.
func (e *Entry) Has(line string) bool {
	return slices.ContainsFunc(e.Comments(), func(c *Event) bool { return slices.Contains(strings.Split(c.Body, "\n"), line) })
}

func (e *Entry) touch() time.Time {
	if e.updated = e.updated.Add(time.Minute); e.github.live {
		e.updated = e.github.Now()
	}
	return e.updated
}

// Wait lets scripted time pass.
func (e *Entry) Wait(d time.Duration) *Entry { e.updated = e.updated.Add(d); return e }

// Event adds an event by its GraphQL type.
func (e *Entry) Event(kind string) *Entry { return e.add(Event{Type: kind, Author: Owner}) }

func (e *Entry) add(ev Event) *Entry {
	ev.ID, ev.Created = e.github.next(), e.touch()
	ev.Updated = ev.Created
	e.Events = append(e.Events, &ev)
	return e
}

// Say adds the owner's comment.
func (e *Entry) Say(body string) *Entry { return e.SayAs(Owner, body) }

// SayAs adds a comment. An empty author is a deleted account.
func (e *Entry) SayAs(author, body string) *Entry {
	return e.add(Event{Type: "IssueComment", Author: author, Body: body})
}

// Submit adds a submitted review's summary.
func (e *Entry) Submit(author, body string) *Entry {
	return e.add(Event{Type: "PullRequestReview", Author: author, Body: body})
}

// Edit rewrites a comment.
func (e *Entry) Edit(c *Event, body string) *Entry {
	e.Hide(c)
	c.Body, c.Edited = body, c.Updated
	return e
}

// Hide moves a comment's time without editing it.
func (e *Entry) Hide(c *Event) *Entry { c.Updated = e.touch(); return e }

// Delete removes a comment. Only deleting another's leaves an event.
func (e *Entry) Delete(c *Event, actor string) *Entry {
	e.Events = slices.DeleteFunc(e.Events, func(ev *Event) bool { return ev == c })
	if actor == c.Author {
		e.touch()
		return e
	}
	return e.add(Event{Type: "CommentDeletedEvent", Author: actor, deletedAuthor: c.Author})
}

// Label adds a label.
func (e *Entry) Label(name string) *Entry {
	e.Labels = append(e.Labels, name)
	return e.Event("LabeledEvent")
}

// Unlabel takes a label off.
func (e *Entry) Unlabel(name string) *Entry {
	e.Labels = slices.DeleteFunc(e.Labels, func(l string) bool { return l == name })
	return e.Event("UnlabeledEvent")
}

// Push adds a commit.
func (e *Entry) Push() *Entry { return e.moveHead("PullRequestCommit", e.github.NewCommit()) }

// ForcePush moves the head to a commit.
func (e *Entry) ForcePush(commit string) *Entry { return e.moveHead("HeadRefForcePushedEvent", commit) }

func (e *Entry) moveHead(kind, commit string) *Entry {
	e.Head, e.anchor = commit, e.add(Event{Type: kind, commit: commit}).Last()
	return e
}

// Merge merges the pull request.
func (e *Entry) Merge() *Entry {
	e.merged, e.Closed = e.Event("MergedEvent").Last().Created, true
	return e
}
