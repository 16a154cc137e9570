package shape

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

// Inline is a comment in a thread.
type Inline struct {
	postNode
	State          string
	OriginalCommit Commit
}

func inlinePosts(nodes []Inline) (posts []pull.Post) {
	for _, n := range nodes {
		if n.State != "PENDING" {
			posts = append(posts, n.post(pull.Inline))
		}
	}
	return posts
}

// Thread is a thread with its first comments.
type Thread struct {
	ID                string
	Path              string
	OriginalLine      int
	OriginalStartLine int
	IsResolved        bool
	IsOutdated        bool
	Comments          Connection[Inline] `graphql:"comments(first:20)"`
}

func (n Thread) whole() bool { return n.ID != "" && n.Comments.Advances(nil) }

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
func (n describedNode) withPosts(comments []postNode, reviews []reviewNode, threads []Thread) pull.Request {
	pr := n.Request()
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

// WithPosts is as much of a conversation as a scan takes. Each thread that it
// asks for adds half a point to a page's cost, whether or not it exists.
type WithPosts struct {
	describedNode
	Comments Connection[postNode]   `graphql:"comments(first:50)"`
	Reviews  Connection[reviewNode] `graphql:"reviews(first:100)"`
	Threads  Connection[Thread]     `graphql:"reviewThreads(first:15)"`
}

func (n WithPosts) whole() bool {
	return n.describedNode.whole() && n.Comments.whole() && n.Reviews.whole() && n.Threads.whole()
}

// Request is the pull request, as far as it was read.
func (n WithPosts) Request() pull.Request {
	pr := n.withPosts(n.Comments.Nodes, n.Reviews.Nodes, n.Threads.Nodes)
	longThread := slices.ContainsFunc(n.Threads.Nodes, func(t Thread) bool { return t.Comments.More() })
	if n.Comments.More() || n.Reviews.More() || n.Threads.More() || longThread {
		pr.Extent = pull.Partial
	}
	return pr
}

// PostsPage is one page of each of a conversation's three lists.
type PostsPage struct {
	describedNode
	Comments Connection[postNode]   `graphql:"comments(first:$size,after:$comments)"`
	Reviews  Connection[reviewNode] `graphql:"reviews(first:$size,after:$reviews)"`
	Threads  Connection[Thread]     `graphql:"reviewThreads(first:$size,after:$threads)"`
}

// PostsSoFar is the pages that have been read, and where the next begin.
type PostsSoFar struct {
	Threads []Thread

	comments []postNode
	reviews  []reviewNode

	afterComments, afterReviews, afterThreads Cursor
}

// Variables say where the next page begins.
func (s *PostsSoFar) Variables() map[string]any {
	return map[string]any{"comments": s.afterComments, "reviews": s.afterReviews, "threads": s.afterThreads}
}

// TooLong reports whether more has been read than is kept of a pull request.
func (s *PostsSoFar) TooLong() bool { return len(s.comments)+len(s.reviews) > pull.MaxEvents }

// Request is the pull request, with the header that its last page had.
func (s *PostsSoFar) Request(last PostsPage) pull.Request {
	if s.TooLong() {
		pr := last.Request()
		pr.Extent = pull.TooLong
		return pr
	}
	return last.withPosts(s.comments, s.reviews, s.Threads)
}

// Accepts reports whether a page is whole, and leads on.
func (s *PostsSoFar) Accepts(p PostsPage) bool {
	return p.whole() && p.Comments.Advances(s.afterComments) && p.Reviews.Advances(s.afterReviews) && p.Threads.Advances(s.afterThreads)
}

// Add takes in a page.
func (s *PostsSoFar) Add(p PostsPage) (more bool) {
	s.comments, s.afterComments = append(s.comments, p.Comments.Nodes...), p.Comments.Next(s.afterComments)
	s.reviews, s.afterReviews = append(s.reviews, p.Reviews.Nodes...), p.Reviews.Next(s.afterReviews)
	s.Threads, s.afterThreads = append(s.Threads, p.Threads.Nodes...), p.Threads.Next(s.afterThreads)
	return p.Comments.More() || p.Reviews.More() || p.Threads.More()
}

// History is a post's last edits.
type History struct {
	Comment struct {
		Edits struct {
			Nodes []struct {
				Diff     string // the whole text, in spite of its name
				EditedAt time.Time
			}
		} `graphql:"userContentEdits(first:30)"`
	} `graphql:"... on Comment"`
}

// Revisions returns the texts, oldest first.
func (n History) Revisions() (revisions []pull.Revision) {
	for _, edit := range slices.Backward(n.Comment.Edits.Nodes) {
		revisions = append(revisions, pull.Revision{Body: edit.Diff, At: edit.EditedAt})
	}
	return revisions
}
