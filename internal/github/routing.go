package github

import (
	"context"
	"errors"
	"net/url"
)

// Assignable reports whether an issue can be assigned to an account.
func (c *Client) Assignable(ctx context.Context, login string) (bool, error) {
	err := c.read(ctx, func() error {
		_, _, err := c.rest.Issues.IsAssignee(ctx, c.config.Owner, c.config.Name, url.PathEscape(login))
		return err
	})
	if errors.Is(err, NotFound) {
		return false, nil
	}
	return err == nil, err
}

// Milestone is an open milestone.
type Milestone struct {
	Number int
	Title  string
}

// Milestones returns the open ones.
func (c *Client) Milestones(ctx context.Context) (all []Milestone, err error) {
	err = eachRow(ctx, c, "milestones", func(m Milestone) bool { all = append(all, m); return true })
	return all, needs("issues: write", err)
}

// Labels returns the names of the repository's labels.
func (c *Client) Labels(ctx context.Context) (names []string, err error) {
	err = eachRow(ctx, c, "labels", func(row struct{ Name string }) bool { names = append(names, row.Name); return true })
	return names, needs("issues: write", err)
}

// IssueTypes returns the names of the types that an issue can be given.
func (c *Client) IssueTypes(ctx context.Context) (names []string, err error) {
	var q inRepository[struct {
		ID         string
		IssueTypes struct {
			Nodes []struct {
				Name      string
				IsEnabled bool
			}
		} `graphql:"issueTypes(first:100)"`
	}]
	err = query(ctx, c, &q, c.named(variables{}), func() bool { return q.Repository.ID != "" })
	for _, n := range q.Repository.IssueTypes.Nodes {
		if n.IsEnabled {
			names = append(names, n.Name)
		}
	}
	return names, err
}
