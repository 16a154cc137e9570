package github

import (
	"context"
	"errors"
	"fmt"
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
func (c *Client) Milestones(ctx context.Context) ([]Milestone, error) {
	return getAll[Milestone](ctx, c, "milestones")
}

// Labels returns the names of the repository's labels.
func (c *Client) Labels(ctx context.Context) (names []string, err error) {
	rows, err := getAll[struct{ Name string }](ctx, c, "labels")
	for _, row := range rows {
		names = append(names, row.Name)
	}
	return names, err
}

func getAll[T any](ctx context.Context, c *Client, list string) (all []T, err error) {
	for page := 1; len(all) == (page-1)*pageSize; page++ {
		rows, err := getList[T](ctx, c, fmt.Sprintf("%s?per_page=%d&page=%d", list, pageSize, page))
		if err != nil {
			return nil, needs("issues: write", err)
		}
		all = append(all, rows...)
	}
	return all, nil
}

// IssueTypes returns the names of the types that an issue can be given.
func (c *Client) IssueTypes(ctx context.Context) (names []string, err error) {
	var q struct {
		Repository struct {
			ID         string
			IssueTypes struct {
				Nodes []struct {
					Name      string
					IsEnabled bool
				}
			} `graphql:"issueTypes(first:100)"`
		} `graphql:"repository(owner:$owner,name:$name)"`
	}
	err = c.read(ctx, func() error {
		return query(ctx, c, &q, c.named(variables{}), func() bool { return q.Repository.ID != "" })
	})
	for _, n := range q.Repository.IssueTypes.Nodes {
		if n.IsEnabled {
			names = append(names, n.Name)
		}
	}
	return names, err
}
