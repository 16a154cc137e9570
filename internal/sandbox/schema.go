package sandbox

import (
	"slices"
	"strconv"
	"strings"
)

func notFound(what string) fault {
	return fault{Type: "NOT_FOUND", Message: "Could not resolve to " + what + "."}
}

func (g *GitHub) root(r *Request) object {
	return object{"Query", func(name string, args arguments) any {
		switch name {
		case "viewer":
			return single("User", "login", r.login())
		case "repository":
			asked := args.text("owner") + "/" + args.text("name")
			if repository := g.named(asked, r); repository != nil {
				return repository.repository(r)
			}
			return notFound("a Repository with the name '" + asked + "'")
		case "node":
			return g.node(args.text("id"), r)
		case "nodes":
			return g.nodes(args.list("ids"), r)
		}
		return unknown{}
	}}
}

func (g *GitHub) nodes(ids []string, r *Request) any {
	if len(ids) > 100 {
		return fault{Type: "ARGUMENT_LIMIT", Message: "No more than 100 node ids may be given."}
	}
	nodes := make([]any, len(ids))
	for i, id := range ids {
		nodes[i] = g.node(id, r)
	}
	return nodes
}

// node finds a pull request, a thread or an event. Those of a tracker have no node ids.
func (g *GitHub) node(id string, r *Request) any {
	prefix, digits, _ := strings.Cut(id, "_")
	number, _ := strconv.ParseInt(digits, 10, 64)
	switch prefix {
	case "PR":
		e := g.entry(int(number))
		if e != nil && e.isPull {
			return e.pull(r)
		}
	case "E":
		if c := g.comment(number); c != nil {
			return c.node()
		}
	case "PRRT":
		for _, e := range slices.Backward(g.entries) {
			if i := slices.IndexFunc(e.Threads, func(t *Thread) bool { return t.id == number }); i >= 0 {
				return e.Threads[i].node()
			}
		}
	}
	return notFound("a node with the global id of '" + id + "'")
}

func (g *GitHub) repository(r *Request) object {
	return object{"Repository", func(name string, args arguments) any {
		switch name {
		case "id":
			return "R_" + strconv.Itoa(g.id())
		case "nameWithOwner":
			return g.name
		case "url":
			return g.url()
		case "isInOrganization":
			return g.Organization
		case "isPrivate":
			return g.Private
		case "hasIssuesEnabled":
			return !g.IssuesOff
		case "isArchived":
			return g.Archived
		case "defaultBranchRef":
			return g.ref(defaultRef)
		case "ref":
			return g.ref(args.text("qualifiedName"))
		case "object":
			return g.object(args)
		case "labels":
			return connection(g.Labels, args, position, label)
		case "milestones":
			return g.milestones(args)
		case "issueTypes":
			return g.issueTypes(args)
		case "pullRequest":
			number := args.number("number")
			e := g.entry(number)
			if e != nil && e.isPull {
				return e.pull(r)
			}
			return notFound("a PullRequest with the number of " + strconv.Itoa(number))
		case "pullRequests":
			return g.pullRequests(args, r)
		}
		return unknown{}
	}}
}

func (g *GitHub) pullRequests(args arguments, r *Request) any {
	wanted, base, o := args.among("states", "OPEN", "CLOSED", "MERGED"), args.text("baseRefName"), args.order()
	rows := g.list(o, func(e *Entry) bool { return e.isPull && wanted(e.state()) && (base == "" || e.Base == base) })
	return connection(rows, args, func(i int) int64 { return o.key(rows[i]) }, func(e *Entry) any { return e.pull(r) })
}

func (g *GitHub) milestones(args arguments) any {
	wanted := args.among("states", "OPEN", "CLOSED")
	var rows []any
	for i, m := range g.Milestones {
		state := "OPEN"
		if m.Closed {
			state = "CLOSED"
		}
		if wanted(state) {
			rows = append(rows, plain("Milestone", fields{"title": m.Title, "number": i + 1, "state": state}))
		}
	}
	return connection(rows, args, position, func(row any) any { return row })
}

// issueTypes may be null, as types belong to organizations.
func (g *GitHub) issueTypes(args arguments) any {
	page := connection(g.IssueTypes, args, position, func(t IssueType) any {
		return plain("IssueType", fields{"name": t.Name, "isEnabled": !t.Disabled})
	})
	if !g.Organization && len(g.IssueTypes) == 0 {
		return nil
	}
	return page
}

// ref finds branches and tags, by a full name or a short one. GraphQL sees no other refs.
func (g *GitHub) ref(name string) any {
	for _, prefix := range []string{"refs/heads/", "refs/tags/"} {
		if short := strings.TrimPrefix(name, prefix); g.hasRef(prefix + short) {
			return plain("Ref", fields{"name": short, "target": commit(g.Tip)})
		}
	}
	return nil
}

func (g *GitHub) object(args arguments) any {
	var path string
	args.obey("expression", func(v any) (hasPath bool) {
		expression, _ := v.(string)
		_, path, hasPath = strings.Cut(expression, ":")
		return hasPath
	})
	if text, ok := g.Files[path]; ok {
		return single("Blob", "text", text)
	}
	for file := range g.Files {
		if strings.HasPrefix(file, path+"/") {
			return plain("Tree", nil)
		}
	}
	return nil
}

func label(name string) any { return single("Label", "name", name) }

func commit(id string) any {
	if id == "" {
		return nil
	}
	return single("Commit", "oid", id)
}

// actor spells an app as GraphQL does: a Bot, without "[bot]".
func actor(login string) any {
	if login == "" {
		return nil
	}
	if app, ok := strings.CutSuffix(login, "[bot]"); ok {
		return single("Bot", "login", app)
	}
	return single("User", "login", login)
}
