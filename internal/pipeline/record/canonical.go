package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tail-issues/internal/marker"
)

// canonical writes a decoded value in the one form that the protocol hashes:
// JSON with sorted keys, no spaces and a final line feed. encoding/json cannot
// do it, as it always escapes U+2028 and U+2029.
func canonical(value any) string {
	var out strings.Builder
	writeValue(&out, value)
	out.WriteByte('\n')
	return out.String()
}

func digest(value any) string { return string(marker.Sum(canonical(value))) }

func writeValue(out *strings.Builder, value any) {
	switch value := value.(type) {
	case map[string]any:
		writeObject(out, value)
	case []any:
		writeList(out, value)
	case string:
		writeString(out, value)
	case bool:
		out.WriteString(strconv.FormatBool(value))
	case json.Number:
		out.WriteString(integer(value.String()))
	default:
		out.WriteString("null")
	}
}

// integer drops what an integer cannot have, so that the canonical form of any
// other number differs from its text.
func integer(number string) string {
	if end := strings.IndexAny(number, ".eE"); end >= 0 {
		number = number[:end]
	}
	if number == "-0" {
		return "0"
	}
	return number
}

func writeObject(out *strings.Builder, object map[string]any) {
	out.WriteByte('{')
	for i, key := range slices.Sorted(maps.Keys(object)) {
		if i > 0 {
			out.WriteByte(',')
		}
		writeString(out, key)
		out.WriteByte(':')
		writeValue(out, object[key])
	}
	out.WriteByte('}')
}

func writeList(out *strings.Builder, list []any) {
	out.WriteByte('[')
	for i, value := range list {
		if i > 0 {
			out.WriteByte(',')
		}
		writeValue(out, value)
	}
	out.WriteByte(']')
}

var shortEscapes = [...]string{'"': `\"`, '\\': `\\`, '\b': `\b`, '\f': `\f`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

func writeString(out *strings.Builder, text string) {
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case int(r) < len(shortEscapes) && shortEscapes[r] != "":
			out.WriteString(shortEscapes[r])
		case r < ' ':
			fmt.Fprintf(out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('"')
}
