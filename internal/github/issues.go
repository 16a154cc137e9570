package github

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"time"

	rest "github.com/google/go-github/v62/github"
)

// Issue is an issue as the list shows it.
type Issue struct {
	Number int
	Title  string
	Body   string
	Author string
	Open   bool
}

type restIssue struct {
	Number      int
	Title       string
	Body        string
	User        restUser
	State       string
	PullRequest *struct{} `json:"pull_request"`
}

func wholeList(rows []restIssue) bool {
	return rows != nil && !slices.ContainsFunc(rows, func(row restIssue) bool { return row.Number == 0 })
}

// Issues visits every issue updated since a time, or with a zero time every
// issue. It uses the plain list, a page at a time: search lags, and the
// filters by author and label have been seen to come back empty.
func (c *Client) Issues(ctx context.Context, since time.Time, visit func(Issue)) (pages int, err error) {
	params := url.Values{"state": {"all"}, "per_page": {strconv.Itoa(pageSize)}}
	if !since.IsZero() {
		params.Set("since", since.UTC().Format(time.RFC3339))
	}
	for seen := map[string]bool{}; ; {
		path := "issues?" + params.Encode()
		if seen[path] {
			return 0, malformed("GET " + path)
		}
		seen[path] = true
		var reply *rest.Response
		err := c.read(ctx, func() (err error) {
			reply, err = get(ctx, c, path, &c.recent, wholeList)
			return err
		})
		if err != nil {
			return 0, needs("issues: write", err)
		}
		for _, row := range c.recent.value {
			if row.PullRequest == nil {
				visit(Issue{row.Number, row.Title, row.Body, row.User.Login, row.State == "open"})
			}
		}
		more := reply != nil && nextPage(params, reply)
		// Only a last page with room in it is unchanged when its ETag is.
		if more || len(c.recent.value) == pageSize {
			c.recent = memo[[]restIssue]{}
		}
		if !more {
			return len(seen), nil
		}
	}
}

// nextPage takes the position from the Link header, and nothing else of its URL.
func nextPage(params url.Values, reply *rest.Response) bool {
	if reply.NextPage > 0 {
		params.Set("page", strconv.Itoa(reply.NextPage))
	}
	if reply.After != "" {
		params.Set("after", reply.After)
	}
	return reply.NextPage > 0 || reply.After != ""
}
