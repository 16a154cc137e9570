package sandbox

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

// object is a GraphQL object: its type, the interfaces that it implements, and
// a resolver. A resolver returns a scalar, an object, a list of them, nil, a
// fault or unknown.
type object struct {
	types []string
	field func(name string, args arguments) any
}

type (
	arguments map[string]any
	unknown   struct{}
	fault     struct {
		Type    string `json:"type"`
		Message string `json:"message"`
	}
)

func (a arguments) text(name string) string { s, _ := a[name].(string); return s }

func (a arguments) number(name string) int {
	if literal, ok := a[name].(int64); ok {
		return int(literal)
	}
	variable, _ := a[name].(float64)
	return int(variable)
}

// plain is an object whose fields take no arguments.
func plain(kind string, values fields) object {
	return object{[]string{kind}, func(name string, _ arguments) any {
		if value, ok := values[name]; ok {
			return value
		}
		return unknown{}
	}}
}

var parsedQueries sync.Map

// execution writes the reply to one query.
type execution struct {
	github  *GitHub
	request *Request
	out     []byte
	faults  []fault
}

func (g *GitHub) graphql(r *Request) Reply {
	cached, _ := parsedQueries.Load(r.Query)
	operation, ok := cached.(*ast.OperationDefinition)
	if !ok {
		document, err := parser.ParseQuery(&ast.Source{Input: r.Query})
		if err != nil || len(document.Operations) != 1 || document.Operations[0].Operation != ast.Query {
			g.unexpected("not one GraphQL query: %s", r.Query)
			return Refuse(http.StatusBadRequest, "not modelled")
		}
		operation = document.Operations[0]
		parsedQueries.Store(r.Query, operation)
	}
	x := &execution{github: g, request: r, out: []byte(`{"data":`)}
	x.value(g.root(r), operation.SelectionSet)
	if x.faults != nil {
		x.out = append(x.out, `,"errors":`...)
		x.scalar(x.faults)
	}
	r.Cost = max(1, (x.connections(operation.SelectionSet, 1)+50)/100)
	return Reply{http.StatusOK, http.Header{}, append(x.out, '}')}
}

// connections counts as GitHub does for a query's points: one for each list, for each parent that it could have.
func (x *execution) connections(selections ast.SelectionSet, parents int) (count int) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.InlineFragment:
			count += x.connections(s.SelectionSet, parents)
		case *ast.Field:
			args := x.arguments(s.Arguments)
			ids, _ := args["ids"].([]any)
			if args.number("first") > 0 {
				count += parents
			}
			count += x.connections(s.SelectionSet, parents*max(1, args.number("first"), len(ids)))
		}
	}
	return count
}

func (x *execution) arguments(list ast.ArgumentList) arguments {
	if len(list) == 0 {
		return nil
	}
	args := arguments{}
	for _, a := range list {
		args[a.Name], _ = a.Value.Value(x.request.Variables)
	}
	return args
}

func (x *execution) value(value any, selections ast.SelectionSet) {
	switch v := value.(type) {
	case object:
		x.out = append(x.out, '{')
		x.members(v, selections, new([]string))
		x.out = append(x.out, '}')
	case []object:
		x.out = append(x.out, '[')
		for i, element := range v {
			if i > 0 {
				x.out = append(x.out, ',')
			}
			x.value(element, selections)
		}
		x.out = append(x.out, ']')
	case fault:
		x.faults = append(x.faults, v)
		x.scalar(nil)
	default:
		x.scalar(v)
	}
}

func (x *execution) scalar(value any) {
	text, _ := json.Marshal(value)
	x.out = append(x.out, text...)
}

func (x *execution) members(o object, selections ast.SelectionSet, written *[]string) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.InlineFragment:
			if slices.Contains(o.types, s.TypeCondition) {
				x.members(o, s.SelectionSet, written)
			}
		case *ast.Field:
			include := s.Directives.ForName("include")
			if slices.Contains(*written, s.Alias) || include != nil && x.arguments(include.Arguments)["if"] != true {
				continue
			}
			if len(*written) > 0 {
				x.out = append(x.out, ',')
			}
			*written = append(*written, s.Alias)
			x.out = append(strconv.AppendQuote(x.out, s.Alias), ':')
			x.value(x.resolve(o, s), s.SelectionSet)
		}
	}
}

func (x *execution) resolve(o object, f *ast.Field) any {
	if f.Name == "__typename" {
		return o.types[0]
	}
	value := o.field(f.Name, x.arguments(f.Arguments))
	if _, missing := value.(unknown); missing {
		x.github.unexpected("the GraphQL field %s.%s", o.types[0], f.Name)
		return nil
	}
	return value
}

// connection is a page of rows. A cursor is a row's position.
func connection[T any](rows []T, args arguments, node func(T) object) any {
	size := args.number("first")
	if size < 1 || size > 100 {
		return fault{"EXCESSIVE_PAGINATION", "first must be from 1 to 100"}
	}
	from, _ := strconv.Atoi(args.text("after"))
	to := min(len(rows), from+size)
	nodes := []object{}
	for _, row := range rows[min(from, to):to] {
		nodes = append(nodes, node(row))
	}
	return plain("Connection", fields{"nodes": nodes, "pageInfo": plain("PageInfo", fields{"hasNextPage": to < len(rows), "endCursor": strconv.Itoa(to)})})
}
