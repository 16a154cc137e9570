package github

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/shurcooL/githubv4"
	"github.com/shurcooL/graphql/ident"

	"tail-issues/proof"
)

// MaxEdges is the longest timeline that is read.
const MaxEdges = 10_000

// Extent says how much of a pull request's timeline was read.
type Extent int

// The extents.
const (
	// Whole is every event of the kinds asked for, in GitHub's order.
	Whole Extent = iota
	// Talk is every comment, then every review, and nothing else.
	Talk
	// Partial is what fitted in a batch.
	Partial
	// TooLong is a timeline of more than MaxEdges. No event of it is kept.
	TooLong
)

// PullRequest is a snapshot of a pull request.
type PullRequest struct {
	NodeID      string
	Number      int
	Title       string
	URL         string
	Description string // only where the Scope asks for it
	Head, Base  string
	MergedAt    time.Time // zero unless it is merged
	UpdatedAt   time.Time
	Locked      bool
	Labels      []string // sorted
	Events      []proof.Event
	Extent      Extent
}

// Scope is what a source reads of a pull request.
type Scope struct {
	Kinds       []proof.Kind
	Description bool
}

func (s Scope) itemTypes() []githubv4.PullRequestTimelineItemsItemType {
	types := make([]githubv4.PullRequestTimelineItemsItemType, len(s.Kinds))
	for i, kind := range s.Kinds {
		types[i] = githubv4.PullRequestTimelineItemsItemType(strings.ToUpper(strings.Join(ident.ParseMixedCaps(string(kind)), "_")))
	}
	return types
}

// connection is a page of a list. A reply without PageInfo is a partial one.
type connection[N interface{ whole() bool }] struct {
	Nodes    []N
	PageInfo *struct {
		HasNextPage bool
		EndCursor   string
	}
}

func (c connection[N]) whole() bool {
	return c.PageInfo != nil && c.Nodes != nil && !slices.ContainsFunc(c.Nodes, func(n N) bool { return !n.whole() })
}

// leadsOn reports whether the page was whole, and any next page is another one.
func (c connection[N]) leadsOn(from *githubv4.String) bool {
	return c.whole() && (!c.more() || c.PageInfo.EndCursor != "" && (from == nil || *from != *c.cursor()))
}

func (c connection[N]) more() bool               { return c.PageInfo.HasNextPage }
func (c connection[N]) cursor() *githubv4.String { return new(githubv4.String(c.PageInfo.EndCursor)) }

type pullNode struct {
	ID          string
	Number      int
	Title       string
	URL         string
	Body        string `graphql:"body @include(if:$description)"`
	State       string
	HeadRefOid  string
	BaseRefName string
	MergedAt    time.Time
	UpdatedAt   time.Time
	Locked      bool
	Labels      struct {
		Nodes []struct{ Name string }
	} `graphql:"labels(first:100)"`
}

func (n pullNode) whole() bool { return n.Number > 0 && n.HeadRefOid != "" && n.Labels.Nodes != nil }

func (n pullNode) pullRequest() PullRequest {
	pr := PullRequest{
		NodeID: n.ID, Number: n.Number, Title: n.Title, URL: n.URL, Description: n.Body,
		Head: n.HeadRefOid, Base: n.BaseRefName, UpdatedAt: n.UpdatedAt, Locked: n.Locked,
	}
	if n.State == "MERGED" {
		pr.MergedAt = n.MergedAt
	}
	for _, label := range n.Labels.Nodes {
		pr.Labels = append(pr.Labels, label.Name)
	}
	slices.Sort(pr.Labels)
	return pr
}

type actorNode struct {
	Type  string `graphql:"__typename"`
	Login string
}

// login is the account as REST spells it. A deleted account's is empty.
func (a actorNode) login() string {
	if a.Type == "Bot" && !strings.HasSuffix(a.Login, "[bot]") {
		return a.Login + "[bot]"
	}
	return a.Login
}

// proseNode is what comments and reviews share.
type proseNode struct {
	Author       actorNode
	Body         string
	CreatedAt    time.Time
	UpdatedAt    time.Time
	LastEditedAt time.Time
}

// idNode has the id that markers use. It passes 32 bits, so it comes as a string.
type idNode struct {
	FullDatabaseID json.Number `graphql:"fullDatabaseId"`
}

func (n idNode) whole() bool { return n.FullDatabaseID != "" }

type submissionNode struct {
	idNode
	SubmittedAt time.Time
}

type commentNode struct {
	idNode
	proseNode
}

func (n commentNode) comment() proof.Comment {
	id, _ := n.FullDatabaseID.Int64()
	return proof.Comment{ID: id, Author: n.Author.login(), Body: n.Body, Created: n.CreatedAt, Updated: n.UpdatedAt, Edited: n.LastEditedAt}
}

type reviewNode struct {
	submissionNode
	proseNode
}

// comment dates a review from when it was submitted. A draft has no such date,
// and its text is nobody's yet.
func (n reviewNode) comment() proof.Comment {
	c := commentNode{n.idNode, n.proseNode}.comment()
	if c.Created = n.SubmittedAt; c.Created.IsZero() {
		c.Body = ""
	}
	return c
}

type commitNode struct {
	OID string `graphql:"oid"`
}

type eventNode struct {
	Type      proof.Kind                       `graphql:"__typename"`
	Node      struct{ ID string }              `graphql:"... on Node"`
	Prose     proseNode                        `graphql:"... on Comment"`
	Comment   idNode                           `graphql:"... on IssueComment"`
	Review    submissionNode                   `graphql:"... on PullRequestReview"`
	Commit    struct{ Commit commitNode }      `graphql:"... on PullRequestCommit"`
	ForcePush struct{ AfterCommit commitNode } `graphql:"... on HeadRefForcePushedEvent"`
	Deletion  struct {
		Actor, DeletedCommentAuthor actorNode
	} `graphql:"... on CommentDeletedEvent"`
}

func (n eventNode) whole() bool {
	return n.Node.ID != "" && (n.Type != proof.Commented || n.Comment.whole())
}

func (n eventNode) event() proof.Event {
	e := proof.Event{Kind: n.Type, NodeID: n.Node.ID}
	switch n.Type {
	case proof.Commented:
		e.Comment = commentNode{n.Comment, n.Prose}.comment()
	case proof.ReviewSubmitted:
		e.Comment = reviewNode{n.Review, n.Prose}.comment()
	case proof.Committed:
		e.Commit = n.Commit.Commit.OID
	case proof.HeadForcePushed:
		e.Commit = n.ForcePush.AfterCommit.OID
	case proof.CommentDeleted:
		e.Actor, e.Comment.Author = n.Deletion.Actor.login(), n.Deletion.DeletedCommentAuthor.login()
	}
	return e
}
