package github

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/shurcooL/githubv4"

	"tail-issues/internal/github/transport"
	"tail-issues/internal/pull"
)

// postsPage is one page of each of a conversation's three lists.
type postsPage struct {
	describedNode
	Comments connection[postNode]   `graphql:"comments(first:$size,after:$comments)"`
	Reviews  connection[reviewNode] `graphql:"reviews(first:$size,after:$reviews)"`
	Threads  connection[threadNode] `graphql:"reviewThreads(first:$size,after:$threads)"`
}

// postsSoFar is the pages that have been read, and where the next begin.
type postsSoFar struct {
	comments []postNode
	reviews  []reviewNode
	threads  []threadNode

	afterComments, afterReviews, afterThreads cursor
}

func (s *postsSoFar) accepts(p postsPage) bool {
	return p.whole() && p.Comments.advances(s.afterComments) && p.Reviews.advances(s.afterReviews) && p.Threads.advances(s.afterThreads)
}

func (s *postsSoFar) add(p postsPage) (more bool) {
	s.comments, s.afterComments = append(s.comments, p.Comments.Nodes...), p.Comments.next(s.afterComments)
	s.reviews, s.afterReviews = append(s.reviews, p.Reviews.Nodes...), p.Reviews.next(s.afterReviews)
	s.threads, s.afterThreads = append(s.threads, p.Threads.Nodes...), p.Threads.next(s.afterThreads)
	return p.Comments.more() || p.Reviews.more() || p.Threads.more()
}

// Posts reads all that was written on a pull request.
func (c *Client) Posts(ctx context.Context, number int) (Snapshot, error) {
	var q inRepository[snapshotNode[postsPage]]
	var read postsSoFar
	page, size, before := &q.Repository.PullRequest, pageSize, c.Requests().GraphQL
	for more := true; more; more = read.add(*page) {
		if len(read.comments)+len(read.reviews) > pull.MaxEvents {
			pr := page.request()
			pr.Extent = pull.TooLong
			return Snapshot{Pull: pr, State: q.Repository.state()}, nil
		}
		v := c.naming(number, variables{"comments": read.afterComments, "reviews": read.afterReviews, "threads": read.afterThreads})
		err := queryPage(ctx, c, &q, &size, v, func() bool { return read.accepts(*page) })
		if err != nil {
			return Snapshot{}, readFailure(err)
		}
	}
	for i := range read.threads {
		if err := c.finishThread(ctx, &read.threads[i]); err != nil {
			return Snapshot{}, readFailure(err)
		}
	}
	cost := Cost{GraphQL: c.Requests().GraphQL - before}
	return Snapshot{page.withPosts(read.comments, read.reviews, read.threads), q.Repository.state(), cost}, nil
}

// finishThread reads the replies that the thread's first page had no room for.
func (c *Client) finishThread(ctx context.Context, t *threadNode) error {
	var q struct {
		Node struct {
			Thread struct {
				Comments connection[inlineNode] `graphql:"comments(first:$size,after:$after)"`
			} `graphql:"... on PullRequestReviewThread"`
		} `graphql:"node(id:$id)"`
	}
	page, size := &q.Node.Thread.Comments, pageSize
	for t.Comments.more() {
		after := t.Comments.next(nil)
		err := queryPage(ctx, c, &q, &size, variables{"id": githubv4.ID(t.ID), "after": after}, func() bool { return page.advances(after) })
		if err != nil {
			return err
		}
		t.Comments = connection[inlineNode]{append(t.Comments.Nodes, page.Nodes...), page.PageInfo}
	}
	return nil
}

type revisionsNode struct {
	Comment struct {
		Edits struct {
			Nodes []struct {
				Diff     string // the whole text, in spite of its name
				EditedAt time.Time
			}
		} `graphql:"userContentEdits(first:30)"`
	} `graphql:"... on Comment"`
}

// Revisions returns the last texts of some posts, oldest first, by node id.
// A post that has been deleted has none.
func (c *Client) Revisions(ctx context.Context, ids []string) (map[string][]pull.Revision, error) {
	var q struct {
		Nodes []revisionsNode `graphql:"nodes(ids:$ids)"`
	}
	all := map[string][]pull.Revision{}
	for size := scanPage; len(ids) > 0; ids = ids[size:] {
		size = min(size, len(ids))
		err := c.conn.ReadLess(ctx, &size, func() error {
			err := queryOnce(ctx, c, &q, variables{"ids": ids[:size]}, func() bool { return len(q.Nodes) == size })
			if errors.Is(err, NotFound) && size > 1 { // halving finds the one that is gone
				return transport.Failure(transport.TooHeavy, answer(err))
			}
			return err
		})
		if errors.Is(err, NotFound) {
			all[ids[0]] = nil
			continue
		}
		if err != nil {
			return nil, readFailure(err)
		}
		for i, n := range q.Nodes {
			all[ids[i]] = n.revisions()
		}
	}
	return all, nil
}

func (n revisionsNode) revisions() (revisions []pull.Revision) {
	for _, edit := range slices.Backward(n.Comment.Edits.Nodes) {
		revisions = append(revisions, pull.Revision{Body: edit.Diff, At: edit.EditedAt})
	}
	return revisions
}
