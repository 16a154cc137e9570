package message

import (
	"embed"
	"fmt"
	"os"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"

	"tail-issues/internal/reason"
)

//go:embed words/*.yaml
var words embed.FS

var (
	reasons      = load("reasons")
	advice       = load("advice")
	causes       = load("causes")
	flaws        = load("flaws")
	recordCauses = load("records")
	states       = load("states")
	inputHelp    = load("inputs")
)

// table is a file of words/. Each file says what its keys are.
type table map[string]*struct{ RU, EN string }

func load(name string) (t table) {
	data, err := words.ReadFile("words/" + name + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &t)
	}
	if err != nil {
		panic(err) // the file is built in, so every test fails
	}
	return t
}

// text returns a phrase that has no fields. An unknown key says nothing.
func (t table) text(key string) Text {
	if t[key] == nil {
		return Text{}
	}
	return fixed(t[key].RU, t[key].EN)
}

// about returns a reason's phrase, with the reason's fields put in.
func (t table) about(r reason.Reason) Text {
	if code, ok := r.(reason.Code); ok || r == nil {
		return t.text(string(code))
	}
	value := reflect.ValueOf(r)
	name := value.Type().Name()
	wording := t[name]
	if wording == nil {
		return Text{}
	}
	for field, v := range value.Fields() {
		if other := t[name+" with "+field.Name]; other != nil && !v.IsZero() {
			wording = other
		}
	}
	var args []any
	placeholder := func(reference string) string {
		field, style, _ := strings.Cut(reference, "|")
		args = append(args, argument(value.FieldByName(field).Interface(), styles[style]))
		return fmt.Sprintf("%%[%d]s", len(args))
	}
	ru, en := os.Expand(wording.RU, placeholder), os.Expand(wording.EN, placeholder)
	return say(ru, en, args...)
}

// styles are the ways to print a string. None prints it as it is, so no entry can forget to quote.
var styles = map[string]func(string) Text{
	"":        Quoted,
	"excerpt": func(s string) Text { return just(Excerpt(s)) },
	"code":    func(s string) Text { return just(Code(Excerpt(s))) },
	"account": Account,
}

func argument(field any, style func(string) Text) any {
	switch field := field.(type) {
	case nil:
		return Text{}
	case string:
		return style(field)
	case []string:
		return each(field, style)
	case reason.Reason:
		return Reason(field)
	case reason.Post:
		return comment(field)
	case reason.Reservation:
		return reservation(field, "")
	}
	return field // a number, a time or a duration
}
