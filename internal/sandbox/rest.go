package sandbox

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

type fields = map[string]any

func (g *GitHub) rest(r *Request) Reply {
	path, ours := strings.CutPrefix(r.URL.Path, "/repos/"+Repository+"/")
	parts := strings.Split(path, "/")
	var name string
	if len(parts) > 1 && parts[0] != "git" {
		name, parts[1] = parts[1], "*"
	}
	number, _ := strconv.Atoi(name)
	e := g.entry(number)
	switch route := r.Method + " " + strings.Join(parts, "/"); {
	case !ours:
	case g.Archived && r.Method == http.MethodPost:
		return Refuse(http.StatusForbidden, "Repository was archived so is read-only.")
	case route == "GET pulls/*" && e != nil:
		return JSON(http.StatusOK, e.restPull())
	case route == "GET issues/*/comments" && e != nil:
		return listComments(r, e)
	case route == "GET issues":
		return g.listIssues(r)
	case route == "GET collaborators/*/permission":
		return JSON(http.StatusOK, fields{"permission": map[bool]string{true: "write", false: "read"}[g.canWrite(name)]})
	case route == "GET assignees/*" && g.canWrite(name):
		return Reply{Status: http.StatusNoContent}
	case route == "GET assignees/*":
		return Refuse(http.StatusNotFound, "Not Found")
	case route == "POST issues/*/comments" && e != nil:
		return g.permitted("pull-requests", func() Reply { return g.postComment(r, e) })
	case route == "POST issues":
		return g.permitted("issues", func() Reply { return g.postIssue(r) })
	case route == "POST git/refs":
		return g.permitted("contents", func() Reply { return g.postRef(r) })
	}
	g.unexpected("%s %s", r.Method, r.URL)
	return Refuse(http.StatusBadRequest, "not modelled")
}

func (g *GitHub) canWrite(login string) bool {
	return login == Owner || slices.Contains(g.Writers, login)
}

func notPermitted() Reply {
	return Refuse(http.StatusForbidden, "Resource not accessible by integration")
}
func invalid() Reply { return Refuse(http.StatusUnprocessableEntity, "Validation Failed") }

func (g *GitHub) permitted(permission string, write func() Reply) Reply {
	if g.Denied == permission {
		return notPermitted()
	}
	return write()
}

func (g *GitHub) stored(text string) string {
	if g.Store == nil {
		return text
	}
	return g.Store(text)
}

func tooLong(body string) bool { return utf8.RuneCountInString(body) > 65_536 }

func (g *GitHub) postComment(r *Request, e *Entry) Reply {
	switch {
	case e.Locked:
		return Refuse(http.StatusForbidden, "Unable to create comment because issue is locked.")
	case r.Body == "" || tooLong(r.Body):
		return invalid()
	}
	return JSON(http.StatusCreated, e.SayAs(r.login(), g.stored(r.Body)).Last().rest())
}

func (g *GitHub) postIssue(r *Request) Reply {
	switch {
	case g.IssuesOff:
		return Refuse(http.StatusGone, "Issues has been disabled in this repository.")
	case r.Title == "" || utf8.RuneCountInString(r.Title) > 256 || tooLong(r.Body),
		slices.ContainsFunc(r.Assignees, func(login string) bool { return !g.canWrite(login) }):
		return invalid()
	}
	e := g.Issue(0, r.login(), r.Title, g.stored(r.Body))
	e.Token, e.Labels, e.Assignees, e.ListedFrom = r.Token, r.Labels, r.Assignees, g.Now().Add(g.ListLag)
	return JSON(http.StatusCreated, e.restIssue())
}

func (g *GitHub) postRef(r *Request) Reply {
	switch {
	case g.Refs[r.Ref]:
		return Refuse(http.StatusUnprocessableEntity, "Reference already exists")
	case r.SHA != g.Tip:
		return notPermitted()
	}
	g.Refs[r.Ref] = true
	return JSON(http.StatusCreated, fields{"ref": r.Ref})
}

func intParam(r *Request, name string, fallback int) int {
	if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil {
		return n
	}
	return fallback
}

func listComments(r *Request, e *Entry) Reply {
	comments, size := e.Comments(), min(100, intParam(r, "per_page", 30))
	from := min(len(comments), (intParam(r, "page", 1)-1)*size)
	rows := []fields{}
	for _, c := range comments[from:min(len(comments), from+size)] {
		rows = append(rows, c.rest())
	}
	return JSON(http.StatusOK, rows)
}

// listIssues lists issues and pull requests alike, newest first, by cursor.
func (g *GitHub) listIssues(r *Request) Reply {
	query, now, size := r.URL.Query(), g.Now(), min(100, intParam(r, "per_page", 30))
	if query.Get("state") != "all" || query.Has("creator") || query.Has("labels") || query.Has("page") != query.Has("after") {
		g.unexpected("a filtered issue list, or one paged by number: %s", r.URL)
	}
	since, _ := time.Parse(time.RFC3339, query.Get("since"))
	rows := []fields{}
	for _, e := range slices.Backward(g.entries[:intParam(r, "after", len(g.entries)+1)-1]) {
		if e.updated.Before(since) || now.Before(e.ListedFrom) {
			continue
		}
		if len(rows) == size {
			query.Set("after", strconv.Itoa(e.Number+1))
			query.Set("page", strconv.Itoa(intParam(r, "page", 1)+1))
			return JSON(http.StatusOK, rows).With("Link", fmt.Sprintf(`<https://api.github.com/repositories/1/issues?%s>; rel="next"`, query.Encode()))
		}
		rows = append(rows, e.restIssue())
	}
	return JSON(http.StatusOK, rows)
}

func restUser(login string) any {
	if login == "" {
		return nil
	}
	return fields{"login": login}
}

func (e *Event) rest() fields {
	return fields{"id": e.ID, "user": restUser(e.Author), "body": e.Body, "created_at": stamp(e.Created), "updated_at": stamp(e.Updated)}
}

func (e *Entry) restIssue() fields {
	labels := []fields{}
	for _, name := range e.Labels {
		labels = append(labels, fields{"name": name})
	}
	row := fields{
		"number": e.Number, "title": e.Title, "body": e.Body, "user": restUser(e.Author), "labels": labels,
		"state": map[bool]string{false: "open", true: "closed"}[e.Closed], "updated_at": stamp(e.updated),
	}
	if e.isPull {
		row["pull_request"] = fields{"merged_at": stamp(e.merged)}
	}
	return row
}

func (e *Entry) restPull() fields {
	row := e.restIssue()
	row["merged_at"], row["head"], row["base"] = stamp(e.merged), fields{"sha": e.Head}, fields{"ref": e.Base}
	row["comments"] = len(e.Comments())
	return row
}
