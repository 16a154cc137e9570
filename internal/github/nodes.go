package github

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/shurcooL/githubv4"

	"tail-issues/internal/pull"
)

// The shapes that several queries share. The library makes a query out of a
// struct's type, and an embedded struct adds its fields to the selection.

type node interface{ whole() bool }

// connection is a page of a list. A reply without PageInfo is a partial one.
type connection[N node] struct {
	Nodes    []N
	PageInfo *pageInfo
}

type pageInfo struct {
	HasNextPage bool
	EndCursor   githubv4.String
}

// cursor is a position in a list. Nil is its start.
type cursor = *githubv4.String

func (c connection[N]) whole() bool {
	return c.PageInfo != nil && c.Nodes != nil && !slices.ContainsFunc(c.Nodes, func(n N) bool { return !n.whole() })
}

// advances reports whether the page was whole, and any next page is another one.
func (c connection[N]) advances(from cursor) bool {
	return c.whole() && (!c.more() || c.PageInfo.EndCursor != "" && (from == nil || *from != c.PageInfo.EndCursor))
}

func (c connection[N]) more() bool { return c.PageInfo.HasNextPage }

// next returns the position after a page that was read from a position.
func (c connection[N]) next(from cursor) cursor {
	if c.PageInfo.EndCursor == "" {
		return from
	}
	return new(c.PageInfo.EndCursor)
}

type pullNode struct {
	ID          string
	Number      int
	Title       string
	URL         string
	Author      actorNode
	State       pull.State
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

func (n pullNode) request() pull.Request {
	pr := pull.Request{
		NodeID: n.ID, Number: n.Number, Title: n.Title, URL: n.URL, Author: n.Author.login(), State: n.State,
		Head: n.HeadRefOid, Base: n.BaseRefName, UpdatedAt: n.UpdatedAt, Locked: n.Locked,
	}
	if n.State == pull.Merged {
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
	if a.Type == "Bot" && !pull.IsBot(a.Login) {
		return a.Login + "[bot]"
	}
	return a.Login
}

// idNode has the id that markers use. It passes 32 bits, so it comes as a string.
type idNode struct {
	FullDatabaseID json.Number `graphql:"fullDatabaseId"`
}

func (n idNode) whole() bool { return n.FullDatabaseID != "" }

func (n idNode) id() int64 {
	id, _ := n.FullDatabaseID.Int64() // a json.Number that whole has vouched for
	return id
}

type commitNode struct {
	OID string `graphql:"oid"`
}

// Snapshot is a pull request and the repository, as they were a moment ago.
type Snapshot struct {
	Pull  pull.Request
	State State
	Cost  Cost // what reading it again would take
}

// snapshotNode is a pull request in the shape N, and the state of its repository.
type snapshotNode[N any] struct {
	stateNode
	PullRequest N `graphql:"pullRequest(number:$number)"`
}

// naming adds the variables of a snapshotNode's query.
func (c *Client) naming(number int, v variables) variables {
	v["number"], v["branch"] = githubv4.Int(number), c.branchRef()
	return c.named(v)
}
