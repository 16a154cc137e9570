package github

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tail-issues/internal/marker"
	"tail-issues/internal/pull"
)

// restView is REST's account of the pull request that is being worked on.
type restView struct {
	pull  memo[restPull]
	pages []memo[[]restComment]
}

type restUser struct{ Login string }

type restPull struct {
	Number    int
	State     string
	MergedAt  time.Time `json:"merged_at"`
	UpdatedAt time.Time `json:"updated_at"`
	Head      struct{ SHA string }
	Base      struct{ Ref string }
	Labels    []struct{ Name string }
}

type restComment struct {
	ID        int64
	User      restUser
	Body      string
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

func (c *Client) readRESTView(ctx context.Context, number int) error {
	v := &c.restView
	_, err := get(ctx, c, fmt.Sprintf("pulls/%d", number), &v.pull, func(p restPull) bool { return p.Number == number })
	// A full page may be unchanged and yet have gained a successor, so its length leads on, not its Link.
	for page := 0; err == nil; page++ {
		if page == len(v.pages) {
			v.pages = append(v.pages, memo[[]restComment]{})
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
	comments := map[int64]restComment{}
	for _, page := range v.pages {
		for _, c := range page.value {
			comments[c.ID] = c
		}
	}
	for i := range pr.Events {
		if pr.Events[i].Kind != pull.Commented {
			continue
		}
		c := &pr.Events[i].Comment
		other, ok := comments[c.ID]
		if !ok || !other.matches(*c) {
			return false
		}
		c.Created, c.Updated = other.CreatedAt, other.UpdatedAt
		delete(comments, c.ID)
	}
	return len(comments) == 0 && v.pull.value.matches(*pr)
}

func (p restPull) state() pull.State {
	switch {
	case p.State != "closed":
		return pull.Open
	case p.MergedAt.IsZero():
		return pull.Closed
	}
	return pull.Merged
}

func (p restPull) matches(pr pull.Request) bool {
	var labels []string
	for _, label := range p.Labels {
		labels = append(labels, label.Name)
	}
	slices.Sort(labels)
	return p.state() == pr.State && p.Head.SHA == pr.Head && p.Base.Ref == pr.Base && slices.Equal(labels, pr.Labels)
}

func (r restComment) matches(c pull.Post) bool {
	// The APIs name some apps and deleted accounts differently, which matters only beside a marker.
	sameAuthor := c.Author == "" || !marker.Possible(c.Body) || strings.EqualFold(r.User.Login, c.Author)
	return sameAuthor && r.Body == c.Body && pull.SameSecond(r.CreatedAt, c.Created) && pull.SameSecond(r.UpdatedAt, c.Updated)
}
