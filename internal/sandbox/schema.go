package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (g *GitHub) root(r *Request) object {
	return object{[]string{"Query"}, func(name string, args arguments) any {
		switch name {
		case "viewer":
			return plain("User", fields{"login": r.login()})
		case "repository":
			if asked := args.text("owner") + "/" + args.text("name"); !strings.EqualFold(asked, Repository) {
				return fault{"NOT_FOUND", "Could not resolve to a Repository with the name '" + asked + "'."}
			}
			return g.repository(r)
		case "nodes":
			var nodes []object
			ids, _ := args["ids"].([]any)
			for _, id := range ids {
				number, _ := strconv.Atoi(strings.TrimPrefix(fmt.Sprint(id), "PR_"))
				nodes = append(nodes, g.entry(number).pull(r))
			}
			return nodes
		}
		return unknown{}
	}}
}

func (g *GitHub) repository(r *Request) object {
	facts := plain("Repository", fields{
		"id": "R_1", "nameWithOwner": Repository, "url": URL,
		"isInOrganization": g.Organization, "hasIssuesEnabled": !g.IssuesOff, "isArchived": g.Archived,
	})
	return object{facts.types, func(name string, args arguments) any {
		switch name {
		case "defaultBranchRef":
			return g.ref("refs/heads/main")
		case "ref":
			return g.ref(args.text("qualifiedName"))
		case "object":
			_, path, _ := strings.Cut(args.text("expression"), ":")
			return g.object(path)
		case "pullRequest":
			if e := g.entry(args.number("number")); e != nil && e.isPull {
				return e.pull(r)
			}
			return fault{"NOT_FOUND", "Could not resolve to a PullRequest."}
		case "pullRequests":
			return connection(g.mergedInto(args.text("baseRefName")), args, func(e *Entry) object { return e.pull(r) })
		}
		return facts.field(name, args)
	}}
}

// mergedInto lists merged pull requests, the last updated first.
func (g *GitHub) mergedInto(base string) []*Entry {
	rows := slices.DeleteFunc(slices.Clone(g.entries), func(e *Entry) bool { return e.merged.IsZero() || e.Base != base })
	slices.SortFunc(rows, func(a, b *Entry) int { return cmp.Or(b.updated.Compare(a.updated), b.Number-a.Number) })
	return rows
}

func (g *GitHub) ref(name string) any {
	if name != "refs/heads/main" && !g.Refs[name] {
		return nil
	}
	return plain("Ref", fields{"name": strings.TrimPrefix(name, "refs/heads/"), "target": commit(g.Tip)})
}

func (g *GitHub) object(path string) any {
	if text, ok := g.Files[path]; ok {
		return plain("Blob", fields{"text": text})
	}
	for file := range g.Files {
		if strings.HasPrefix(file, path+"/") {
			return plain("Tree", nil)
		}
	}
	return nil
}

func (e *Entry) pull(r *Request) object {
	state := map[bool]string{true: "OPEN", false: "MERGED"}[e.merged.IsZero()]
	facts := plain("PullRequest", fields{
		"id": "PR_" + strconv.Itoa(e.Number), "number": e.Number, "title": e.Title, "body": e.Body, "url": e.URL(), "state": state,
		"headRefOid": e.Head, "baseRefName": e.Base, "mergedAt": stamp(e.merged), "updatedAt": stamp(e.updated), "locked": e.Locked,
	})
	return object{facts.types, func(name string, args arguments) any {
		switch name {
		case "labels":
			return connection(e.Labels, args, func(label string) object { return plain("Label", fields{"name": label}) })
		case "comments":
			return connection(e.Comments(), args, (*Event).node)
		case "reviews":
			return connection(e.only("PullRequestReview"), args, (*Event).node)
		case "timelineItems":
			r.Timelines = append(r.Timelines, e.Number)
			return connection(e.timeline(args), args, (*Event).node)
		}
		return facts.field(name, args)
	}}
}

func (e *Entry) timeline(args arguments) []*Event {
	wanted := map[string]bool{}
	types, _ := args["itemTypes"].([]any)
	for _, name := range types {
		wanted[strings.ReplaceAll(fmt.Sprint(name), "_", "")] = true
	}
	return slices.DeleteFunc(slices.Clone(e.Events), func(ev *Event) bool { return !wanted[strings.ToUpper(ev.Type)] })
}

func (e *Event) node() object {
	types := []string{e.Type, "Node"}
	if e.Type == "IssueComment" || e.Type == "PullRequestReview" {
		types = append(types, "Comment")
	}
	return object{types, func(name string, _ arguments) any {
		switch name {
		case "id":
			return e.nodeID()
		case "fullDatabaseId":
			return strconv.FormatInt(e.ID, 10)
		case "author", "actor":
			return actor(e.Author)
		case "deletedCommentAuthor":
			return actor(e.deletedAuthor)
		case "body":
			return e.Body
		case "createdAt", "submittedAt":
			return stamp(e.Created)
		case "updatedAt":
			return stamp(e.Updated)
		case "lastEditedAt":
			return stamp(e.Edited)
		case "commit", "afterCommit":
			return commit(e.commit)
		}
		return unknown{}
	}}
}

func commit(id string) object { return plain("Commit", fields{"oid": id}) }

// actor spells an app as GraphQL does: a Bot, without "[bot]".
func actor(login string) any {
	if login == "" {
		return nil
	}
	if app, ok := strings.CutSuffix(login, "[bot]"); ok {
		return plain("Bot", fields{"login": app})
	}
	return plain("User", fields{"login": login})
}
