package sandbox

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

// queries holds each text's document, which nothing changes once it is parsed.
var queries sync.Map

func parseQuery(text string) (*ast.QueryDocument, error) {
	if cached, ok := queries.Load(text); ok {
		return cached.(*ast.QueryDocument), nil
	}
	document, err := parser.ParseQuery(&ast.Source{Input: text})
	if err != nil {
		return nil, err
	}
	if len(document.Operations) != 1 || document.Operations[0].Operation != ast.Query {
		return nil, errors.New("not one query")
	}
	queries.Store(text, document)
	return document, nil
}

// query is a document with the variables of one request.
type query struct {
	github    *GitHub
	document  *ast.QueryDocument
	variables map[string]any
}

func (g *GitHub) bind(document *ast.QueryDocument, variables map[string]any) query {
	for _, v := range document.Operations[0].VariableDefinitions {
		_, given := variables[v.Variable]
		if !given && v.DefaultValue != nil {
			value, _ := v.DefaultValue.Value(nil)
			withDefault := map[string]any{v.Variable: value}
			maps.Copy(withDefault, variables)
			variables = withDefault
		}
	}
	return query{g, document, variables}
}

// field is a member of the reply, with its arguments' values. What it selects
// is worked out once for each type, and not for each node of a list.
type field struct {
	name, alias string
	args        arguments
	selections  ast.SelectionSet
	shapes      []shape
}

type shape struct {
	kind    string
	members []field
}

func (q query) members(f *field, kind string) []field {
	for _, s := range f.shapes {
		if s.kind == kind {
			return s.members
		}
	}
	members := make([]field, 0, len(f.selections))
	q.walk(f.selections, kind, func(s *ast.Field) {
		i := slices.IndexFunc(members, func(m field) bool { return m.alias == s.Alias })
		if i >= 0 {
			members[i].selections = slices.Concat(members[i].selections, s.SelectionSet)
			return
		}
		members = append(members, field{name: s.Name, alias: s.Alias, args: q.arguments(s.Arguments), selections: s.SelectionSet})
	})
	f.shapes = append(f.shapes, shape{kind, members})
	return members
}

// anyKind makes walk enter every fragment.
const anyKind = ""

// walk visits the fields that apply to an object of some type.
func (q query) walk(selections ast.SelectionSet, kind string, visit func(*ast.Field)) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.Field:
			if q.included(s.Directives) {
				visit(s)
			}
		case *ast.InlineFragment:
			if q.included(s.Directives) && q.applies(s.TypeCondition, kind) {
				q.walk(s.SelectionSet, kind, visit)
			}
		case *ast.FragmentSpread:
			fragment := q.document.Fragments.ForName(s.Name)
			if fragment == nil {
				q.github.unexpected("the undefined GraphQL fragment %s", s.Name)
			} else if q.included(s.Directives) && q.applies(fragment.TypeCondition, kind) {
				q.walk(fragment.SelectionSet, kind, visit)
			}
		}
	}
}

func (q query) included(directives ast.DirectiveList) bool {
	for _, d := range directives {
		if d.Name != "include" && d.Name != "skip" {
			q.github.unexpected("the GraphQL directive @%s", d.Name)
		} else if (q.arguments(d.Arguments).take("if") == true) == (d.Name == "skip") {
			return false
		}
	}
	return true
}

// applies reports whether a fragment's type condition holds for a type.
func (q query) applies(condition, kind string) bool {
	if kind == anyKind || condition == kind {
		return true
	}
	hasText := kind == issueComment || kind == review || kind == inlineComment
	switch condition {
	case "", "Node":
		return true
	case "Comment":
		return hasText || kind == "PullRequest"
	case "Minimizable":
		return hasText
	case "Actor":
		return kind == "User" || kind == "Bot"
	case issueComment, review, inlineComment, "PullRequest", "PullRequestCommit", "PullRequestReviewThread", "Blob", "Tree", "Commit", "User", "Bot":
	default:
		if !strings.HasSuffix(condition, "Event") {
			q.github.unexpected("a GraphQL fragment on %s", condition)
		}
	}
	return false
}

// size is what GitHub counts before it runs a query, supposing every page full.
type size struct{ requests, nodes int }

// points is the query's cost: a request for each connection under each parent, 100 to a point.
func (s size) points() int { return max(1, (s.requests+50)/100) }

func (q query) measure(selections ast.SelectionSet, parents int, total *size) {
	q.walk(selections, anyKind, func(f *ast.Field) {
		args := q.arguments(f.Arguments)
		page := max(args.number("first"), args.number("last"))
		if page > 0 {
			total.requests += parents
			total.nodes += parents * page
		}
		q.measure(f.SelectionSet, parents*max(1, page, len(args.list("ids"))), total)
	})
}
