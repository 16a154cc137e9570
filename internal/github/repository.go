package github

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/shurcooL/githubv4"
)

// Repository is what a run needs to know before it starts.
type Repository struct {
	URL            string
	Name           string // owner/name
	Owner          string
	InOrganization bool
	Base           string
	Viewer         string // the token's own account
	State
}

// State is what can change about a repository while a run goes on.
type State struct {
	Tip       string // of the base branch; empty if there is no such branch
	HasIssues bool
	Archived  bool
}

type branchNode struct {
	Name   string
	Target struct {
		OID string `graphql:"oid"`
	}
}

type stateNode struct {
	ID               string
	HasIssuesEnabled bool
	IsArchived       bool
	Base             branchNode `graphql:"ref(qualifiedName:$base)"`
}

func (n stateNode) state() State { return State{n.Base.Target.OID, n.HasIssuesEnabled, n.IsArchived} }

// baseRef names some branch even in the first query, which learns the default one.
func (c *Client) baseRef() githubv4.String {
	return githubv4.String("refs/heads/" + cmp.Or(c.Base, "main"))
}

// Repository reads the repository and settles the base branch. It comes
// before every other call.
func (c *Client) Repository(ctx context.Context) (Repository, error) {
	var q struct {
		Viewer     struct{ Login string }
		Repository struct {
			stateNode
			NameWithOwner    string
			URL              string
			IsInOrganization bool
			DefaultBranchRef branchNode
		} `graphql:"repository(owner:$owner,name:$name)"`
	}
	r := &q.Repository
	err := c.read(ctx, func() error {
		return query(ctx, c, &q, c.variables(map[string]any{"base": c.baseRef()}), func() bool {
			return q.Viewer.Login != "" && strings.Contains(r.NameWithOwner, "/")
		})
	})
	if err != nil {
		return Repository{}, needs("contents: write", err)
	}
	// A renamed repository answers to its old name here, but REST would redirect its writes.
	c.Owner, c.Name, _ = strings.Cut(r.NameWithOwner, "/")
	if c.Base == "" {
		c.Base, r.Base = r.DefaultBranchRef.Name, r.DefaultBranchRef
	}
	if c.Server != "" {
		r.URL = strings.TrimSuffix(c.Server, "/") + "/" + r.NameWithOwner
	}
	return Repository{r.URL, r.NameWithOwner, c.Owner, r.IsInOrganization, c.Base, q.Viewer.Login, r.state()}, nil
}

// MergedAt returns when a pull request was merged, or zero if it was not.
func (c *Client) MergedAt(ctx context.Context, number int) (time.Time, error) {
	var q struct {
		Repository struct {
			PullRequest struct {
				Number   int
				MergedAt time.Time
			} `graphql:"pullRequest(number:$number)"`
		} `graphql:"repository(owner:$owner,name:$name)"`
	}
	err := c.read(ctx, func() error {
		return query(ctx, c, &q, c.variables(map[string]any{"number": githubv4.Int(number)}), func() bool {
			return q.Repository.PullRequest.Number == number
		})
	})
	return q.Repository.PullRequest.MergedAt, err
}

// CanWrite reports whether an account has write access to the repository.
func (c *Client) CanWrite(ctx context.Context, login string) (bool, error) {
	type level struct{ Permission string }
	var m memo[level]
	err := c.read(ctx, func() error {
		_, err := get(ctx, c, "collaborators/"+url.PathEscape(login)+"/permission", &m, func(l level) bool { return l.Permission != "" })
		return err
	})
	if errors.Is(err, NotFound) {
		return false, nil
	}
	return m.value.Permission == "write" || m.value.Permission == "admin", err
}

// Assignable reports whether an issue can be assigned to an account.
func (c *Client) Assignable(ctx context.Context, login string) (bool, error) {
	err := c.read(ctx, func() error {
		_, _, err := c.rest.Issues.IsAssignee(ctx, c.Owner, c.Name, url.PathEscape(login))
		return err
	})
	if errors.Is(err, NotFound) {
		return false, nil
	}
	return err == nil, err
}
