package sandbox

import (
	"slices"

	"github.com/vektah/gqlparser/v2/ast"
)

// arguments are a field's arguments that are not null. They record which ones
// its resolver has obeyed, so that none can be ignored in silence.
type arguments []argument

type argument struct {
	name   string
	value  any
	obeyed bool
}

func (q query) arguments(list ast.ArgumentList) (args arguments) {
	for _, a := range list {
		if value, _ := a.Value.Value(q.variables); value != nil {
			args = append(args, argument{name: a.Name, value: value})
		}
	}
	return args
}

// obey hands an argument's value, if it has one, to a function that reports whether it is modelled.
func (a arguments) obey(name string, modelled func(value any) bool) {
	for i := range a {
		if a[i].name == name {
			a[i].obeyed = modelled(a[i].value)
		}
	}
}

func (a arguments) take(name string) (value any) {
	a.obey(name, func(v any) bool { value = v; return true })
	return value
}

func (a arguments) text(name string) (text string) {
	a.obey(name, func(v any) (ok bool) { text, ok = v.(string); return ok })
	return text
}

func (a arguments) number(name string) (number int) {
	a.obey(name, func(v any) bool {
		literal, isLiteral := v.(int64)
		variable, isVariable := v.(float64)
		number = int(literal) + int(variable)
		return isLiteral || isVariable
	})
	return number
}

// list returns a list of ids or enum values. GraphQL takes one value as a list of one.
func (a arguments) list(name string) (texts []string) {
	a.obey(name, func(v any) bool {
		values, isList := v.([]any)
		if !isList {
			values = []any{v}
		}
		texts = make([]string, 0, len(values))
		for _, value := range values {
			if text, ok := value.(string); ok {
				texts = append(texts, text)
			}
		}
		return len(texts) == len(values)
	})
	return texts
}

// among returns the filter that a list of enum values makes. With no list, every value passes.
func (a arguments) among(name string, modelled ...string) func(string) bool {
	wanted := a.list(name)
	if slices.ContainsFunc(wanted, func(value string) bool { return !slices.Contains(modelled, value) }) {
		a.obey(name, func(any) bool { return false })
	}
	return func(value string) bool { return wanted == nil || slices.Contains(wanted, value) }
}

func (a arguments) order() (o order) {
	a.obey("orderBy", func(v any) bool {
		by, _ := v.(map[string]any)
		o = order{byUpdate: by["field"] == "UPDATED_AT", descending: by["direction"] == "DESC"}
		return len(by) == 2 && (o.byUpdate || by["field"] == "CREATED_AT") && (o.descending || by["direction"] == "ASC")
	})
	return o
}
