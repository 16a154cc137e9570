package record

import (
	"encoding/json"
	"regexp"
	"strings"

	"tail-issues/internal/marker"
)

var (
	// encoding/json always escapes these two characters, and the protocol never does.
	lineSeparators = strings.NewReplacer(`\\`, `\\`, `\u2028`, "\u2028", `\u2029`, "\u2029")
	jsonString     = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	notAnInteger   = regexp.MustCompile(`[0-9][.eE]|-0`)
)

// canonical writes a decoded value in the one form that the protocol hashes:
// JSON with sorted keys, no spaces and a final line feed.
func canonical(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // what was decoded can be encoded
	return lineSeparators.Replace(out.String())
}

func digest(value any) string { return string(marker.Sum(canonical(value))) }

// decode reads a payload that is in canonical form, and has no number but integers.
// Comparing it with that form also refuses repeated keys, invalid Unicode and trailing text.
func decode(text string) (payload map[string]any, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if decoder.Decode(&payload) != nil || payload == nil {
		return nil, false
	}
	return payload, canonical(payload) == text && !notAnInteger.MatchString(jsonString.ReplaceAllString(text, `""`))
}
