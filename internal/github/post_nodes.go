package github

import (
	"slices"
	"time"

	"tail-issues/internal/pull"
)

type postNode struct {
	idNode
	ID           string
	URL          string
	Author       actorNode
	Editor       actorNode
	Body         string
	CreatedAt    time.Time
	LastEditedAt time.Time
	IsMinimized  bool
}

func (n postNode) post(place pull.Place) pull.Post {
	return pull.Post{
		Place: place, ID: n.id(), NodeID: n.ID, URL: n.URL, Author: n.Author.login(), Editor: n.Editor.login(),
		Body: n.Body, Created: n.CreatedAt, Edited: n.LastEditedAt, Hidden: n.IsMinimized,
	}
}

type reviewNode struct {
	postNode
	SubmittedAt time.Time
}

// reviewPosts dates each review from when it was submitted. A pending one has
// no such date, and its text is nobody's yet.
func reviewPosts(nodes []reviewNode) (posts []pull.Post) {
	for _, n := range nodes {
		if n.Body != "" && !n.SubmittedAt.IsZero() {
			post := n.post(pull.Review)
			post.Created = n.SubmittedAt
			posts = append(posts, post)
		}
	}
	return posts
}

type inlineNode struct {
	postNode
	State          string
	OriginalCommit commitNode
}

func inlinePosts(nodes []inlineNode) (posts []pull.Post) {
	for _, n := range nodes {
		if n.State != "PENDING" {
			posts = append(posts, n.post(pull.Inline))
		}
	}
	return posts
}

type threadNode struct {
	ID                string
	Path              string
	OriginalLine      int
	OriginalStartLine int
	IsResolved        bool
	IsOutdated        bool
	Comments          connection[inlineNode] `graphql:"comments(first:20)"`
}

func (n threadNode) whole() bool { return n.ID != "" && n.Comments.advances(nil) }

// describedNode is a pull request with its description, and what else bears on when it is read.
type describedNode struct {
	pullNode
	idNode
	Body         string
	Editor       actorNode
	CreatedAt    time.Time
	LastEditedAt time.Time
	IsDraft      bool
	Unlabelings  struct {
		Nodes []struct {
			Event struct {
				CreatedAt time.Time
				Label     struct{ Name string }
			} `graphql:"... on UnlabeledEvent"`
		}
	} `graphql:"timelineItems(itemTypes:[UNLABELED_EVENT],last:10)"`
}

func (n describedNode) whole() bool { return n.pullNode.whole() && n.idNode.whole() }

// withPosts puts a pull request together from the pages of its lists.
func (n describedNode) withPosts(comments []postNode, reviews []reviewNode, threads []threadNode) pull.Request {
	pr := n.request()
	pr.Draft = n.IsDraft
	for _, u := range n.Unlabelings.Nodes {
		pr.Unlabeled = append(pr.Unlabeled, pull.Unlabeling{Label: u.Event.Label.Name, At: u.Event.CreatedAt})
	}
	var posts []pull.Post
	for _, c := range comments {
		posts = append(posts, c.post(pull.Comment))
	}
	posts = append(posts, reviewPosts(reviews)...)
	slices.SortStableFunc(posts, func(a, b pull.Post) int { return a.Created.Compare(b.Created) })
	pr.Posts = slices.Insert(posts, 0, pull.Post{
		Place: pull.Description, ID: n.id(), NodeID: n.ID, URL: n.URL, Author: pr.Author, Editor: n.Editor.login(),
		Body: n.Body, Created: n.CreatedAt, Edited: n.LastEditedAt,
	})
	for _, t := range threads {
		if posts := inlinePosts(t.Comments.Nodes); posts != nil {
			pr.Threads = append(pr.Threads, pull.Thread{
				NodeID: t.ID, Path: t.Path, Commit: t.Comments.Nodes[0].OriginalCommit.OID, FirstLine: t.OriginalStartLine, Line: t.OriginalLine,
				Resolved: t.IsResolved, Outdated: t.IsOutdated, Posts: posts,
			})
		}
	}
	return pr
}

// postsNode is as much of a conversation as a scan takes. Each thread that it
// asks for adds half a point to a page's cost, whether or not it exists.
type postsNode struct {
	describedNode
	Comments connection[postNode]   `graphql:"comments(first:50)"`
	Reviews  connection[reviewNode] `graphql:"reviews(first:100)"`
	Threads  connection[threadNode] `graphql:"reviewThreads(first:15)"`
}

func (n postsNode) whole() bool {
	return n.describedNode.whole() && n.Comments.whole() && n.Reviews.whole() && n.Threads.whole()
}

func (n postsNode) request() pull.Request {
	pr := n.withPosts(n.Comments.Nodes, n.Reviews.Nodes, n.Threads.Nodes)
	longThread := slices.ContainsFunc(n.Threads.Nodes, func(t threadNode) bool { return t.Comments.more() })
	if n.Comments.more() || n.Reviews.more() || n.Threads.more() || longThread {
		pr.Extent = pull.Partial
	}
	return pr
}
