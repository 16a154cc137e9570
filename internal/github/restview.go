package github

import (
	"context"
	"fmt"
	"slices"
	"strings"

	rest "github.com/google/go-github/v62/github"

	"tail-issues/internal/marker"
	"tail-issues/internal/pull"
)

// restView is REST's account of the pull request that is being worked on.
type restView struct {
	pull  memo[*rest.PullRequest]
	pages []memo[[]rest.IssueComment]
}

func (c *Client) readRESTView(ctx context.Context, number int) error {
	v := &c.restView
	_, err := get(ctx, c, fmt.Sprintf("pulls/%d", number), &v.pull, func(p *rest.PullRequest) bool { return p.GetNumber() == number })
	// A full page may be unchanged and yet have gained a successor, so its length leads on, not its Link.
	for page := 0; err == nil; page++ {
		if page == len(v.pages) {
			v.pages = append(v.pages, memo[[]rest.IssueComment]{})
		}
		_, err = get(ctx, c, fmt.Sprintf("issues/%d/comments?per_page=%d&page=%d", number, pageSize, page+1), &v.pages[page], present)
		if len(v.pages[page].value) < pageSize || page*pageSize > pull.MaxEvents {
			v.pages = v.pages[:page+1]
			break
		}
	}
	return err
}

// confirms reports whether REST says what the timeline does. It then gives the
// comments REST's times, which are the ones that markers quote.
func (v *restView) confirms(pr *pull.Request) bool {
	comments := map[int64]rest.IssueComment{}
	for _, page := range v.pages {
		for _, c := range page.value {
			comments[c.GetID()] = c
		}
	}
	for i := range pr.Events {
		if pr.Events[i].Kind != pull.Commented {
			continue
		}
		c := &pr.Events[i].Comment
		other, ok := comments[c.ID]
		if !ok || !sameComment(other, *c) {
			return false
		}
		c.Created, c.Updated = other.GetCreatedAt().Time, other.GetUpdatedAt().Time
		delete(comments, c.ID)
	}
	return len(comments) == 0 && samePull(v.pull.value, *pr)
}

func stateOf(p *rest.PullRequest) pull.State {
	switch {
	case p.GetState() != "closed":
		return pull.Open
	case p.GetMergedAt().IsZero():
		return pull.Closed
	}
	return pull.Merged
}

func samePull(p *rest.PullRequest, pr pull.Request) bool {
	var labels []string
	for _, label := range p.Labels {
		labels = append(labels, label.GetName())
	}
	slices.Sort(labels)
	return stateOf(p) == pr.State && p.GetHead().GetSHA() == pr.Head && p.GetBase().GetRef() == pr.Base && slices.Equal(labels, pr.Labels)
}

func sameComment(r rest.IssueComment, c pull.Post) bool {
	// The APIs name some apps and deleted accounts differently, which matters only beside a marker.
	sameAuthor := c.Author == "" || !marker.Possible(c.Body) || strings.EqualFold(r.GetUser().GetLogin(), c.Author)
	return sameAuthor && r.GetBody() == c.Body && pull.SameSecond(r.GetCreatedAt().Time, c.Created) && pull.SameSecond(r.GetUpdatedAt().Time, c.Updated)
}
