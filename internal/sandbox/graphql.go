package sandbox

import (
	"bytes"
	"encoding/json"
	"net/http"
	"sort"
	"strconv"
)

// object is a GraphQL object: its type and a resolver. A resolver returns a
// scalar, an object, a list of them, nil, a fault or unknown.
type object struct {
	kind  string
	field func(name string, args arguments) any
}

type (
	unknown struct{}
	fault   struct {
		Type    string `json:"type,omitempty"`
		Path    []any  `json:"path,omitempty"`
		Message string `json:"message"`
	}
)

// plain is an object whose fields take no arguments.
func plain(kind string, values fields) object {
	return object{kind, func(name string, _ arguments) any {
		if value, ok := values[name]; ok {
			return value
		}
		return unknown{}
	}}
}

// single is an object of which one field is modelled.
func single(kind, only string, value any) object {
	return object{kind, func(name string, _ arguments) any {
		if name == only {
			return value
		}
		return unknown{}
	}}
}

// failure is a GraphQL reply with an error and no data.
func failure(kind, message string) Reply {
	return JSON(http.StatusOK, fields{"errors": []fault{{Type: kind, Message: message}}})
}

const maxNodes = 500_000

func (g *GitHub) graphql(r *Request) Reply {
	document, err := parseQuery(r.Query)
	if err != nil {
		g.unexpected("%v: %s", err, r.Query)
		return Refuse(http.StatusBadRequest, "not modelled")
	}
	if err := validate(r.Query, r.Variables); err != nil {
		g.unexpected("invalid against GitHub's schema: %v in %s", err, r.Query)
		return failure("", "invalid against GitHub's schema: "+err.Error())
	}
	q, selections := g.bind(document, r.Variables), document.Operations[0].SelectionSet
	var total size
	q.measure(selections, 1, &total)
	if total.nodes > maxNodes {
		g.unexpected("a query for %d nodes: %s", total.nodes, r.Query)
		return failure("MAX_NODE_LIMIT_EXCEEDED", "This query exceeds the maximum limit of 500,000 nodes.")
	}
	r.Cost = total.points()
	return Reply{http.StatusOK, http.Header{}, execute(q, g.root(r), &field{selections: selections})}
}

// execution writes the reply to one query.
type execution struct {
	query   query
	out     bytes.Buffer
	encoder *json.Encoder
	path    []step
	faults  []fault
}

// step is a member's name or, without one, a place in a list.
type step struct {
	alias string
	index int
}

func execute(q query, root object, f *field) []byte {
	x := &execution{query: q}
	x.out.Grow(4096)
	x.encoder = json.NewEncoder(&x.out)
	x.out.WriteString(`{"data":`)
	x.object(root, f)
	if x.faults != nil {
		x.out.WriteString(`,"errors":`)
		x.scalar(x.faults)
	}
	x.out.WriteByte('}')
	return x.out.Bytes()
}

func (x *execution) value(at step, value any, f *field) {
	x.path = append(x.path, at)
	switch v := value.(type) {
	case object:
		x.object(v, f)
	case []any:
		x.list(v, f)
	case fault:
		x.fail(v)
	default:
		x.scalar(v)
	}
	x.path = x.path[:len(x.path)-1]
}

func (x *execution) object(o object, f *field) {
	x.out.WriteByte('{')
	members := x.query.members(f, o.kind)
	for i := range members {
		if i > 0 {
			x.out.WriteByte(',')
		}
		member := &members[i]
		x.out.WriteByte('"')
		x.out.WriteString(member.alias) // a GraphQL name needs no escaping
		x.out.WriteString(`":`)
		x.value(step{alias: member.alias}, x.resolve(o, member), member)
	}
	x.out.WriteByte('}')
}

func (x *execution) list(elements []any, f *field) {
	x.out.WriteByte('[')
	for i, element := range elements {
		if i > 0 {
			x.out.WriteByte(',')
		}
		x.value(step{index: i}, element, f)
	}
	x.out.WriteByte(']')
}

func (x *execution) fail(f fault) {
	for _, s := range x.path {
		if s.alias == "" {
			f.Path = append(f.Path, s.index)
		} else {
			f.Path = append(f.Path, s.alias)
		}
	}
	x.faults = append(x.faults, f)
	x.scalar(nil)
}

func (x *execution) scalar(value any) {
	if err := x.encoder.Encode(value); err != nil {
		panic(err)
	}
	x.out.Truncate(x.out.Len() - 1) // the encoder's newline
}

func (x *execution) resolve(o object, f *field) any {
	if f.name == "__typename" {
		return o.kind
	}
	value := o.field(f.name, f.args)
	if _, missing := value.(unknown); missing {
		x.query.github.unexpected("the GraphQL field %s.%s", o.kind, f.name)
		return nil
	}
	for _, a := range f.args {
		if !a.obeyed {
			x.query.github.unexpected("the GraphQL argument %s.%s(%s: %v)", o.kind, f.name, a.name, a.value)
		}
	}
	return value
}

// connection is a page of rows. A cursor is a row's key, which must rise along them.
func connection[T any](rows []T, args arguments, key func(i int) int64, node func(T) any) any {
	first, last := args.number("first"), args.number("last")
	from, to := 0, len(rows)
	args.obey("after", func(v any) bool {
		text, _ := v.(string)
		cursor, err := strconv.ParseInt(text, 10, 64)
		from = sort.Search(len(rows), func(i int) bool { return key(i) > cursor })
		return err == nil
	})
	switch size := first + last; {
	case (first == 0) == (last == 0):
		return fault{Type: "MISSING_PAGINATION_BOUNDARIES", Message: "Exactly one of first and last must be given."}
	case size < 1 || size > 100:
		return fault{Type: "EXCESSIVE_PAGINATION", Message: "A page holds from 1 to 100 records."}
	case first > 0:
		to = min(to, from+first)
	default:
		from = max(from, to-last)
	}
	return object{"Connection", func(name string, _ arguments) any {
		switch name {
		case "nodes":
			nodes := make([]any, 0, to-from)
			for _, row := range rows[from:to] {
				nodes = append(nodes, node(row))
			}
			return nodes
		case "totalCount":
			return len(rows)
		case "pageInfo":
			return pageInfo(from, to, len(rows), key)
		}
		return unknown{}
	}}
}

func pageInfo(from, to, count int, key func(i int) int64) object {
	return object{"PageInfo", func(name string, _ arguments) any {
		switch name {
		case "hasNextPage":
			return to < count
		case "hasPreviousPage":
			return from > 0
		case "endCursor":
			if from == to {
				return nil
			}
			return strconv.FormatInt(key(to-1), 10)
		}
		return unknown{}
	}}
}

func position(i int) int64 { return int64(i) }
