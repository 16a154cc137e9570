package finding

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// A bullet or a number, and perhaps a check box.
	bullet = regexp.MustCompile(`^\s*(?:(?:[-+*]|\d+[.)])\s*(?:\[([ xX])\](?:\s+|$))?)?`)

	strikeTags = strings.NewReplacer("<del>", "~~", "</del>", "~~", "<s>", "~~", "</s>", "~~", "<strike>", "~~", "</strike>", "~~")
	strike     = regexp.MustCompile(`(?s)~~\S(?:.*?\S)??~~|~[^~\s](?:[^~]*[^~\s])?~`)
	// After struck words, these start a note on why; others may be a correction, as in "~~Redis~~ Valkey is slow".
	strikeNote = regexp.MustCompile(`(?i)^[*_]*[ \t]*(?:[\n:.,(—–✅]|- |(?:done|fixed|resolved|addressed|handled|moved|see|not|no|never|nvm|готово|сделано|исправлено)(?:\PL|$))`)
)

// itemContent returns a list item without its bullet, and whether it is ticked
// or struck out. Closed or not, it is the text that it was while it was open.
func itemContent(item string) (content string, closed bool) {
	opening := bullet.FindStringSubmatch(item)
	content = item[len(opening[0]):]
	if marked := strikeTags.Replace(content); struckOut(marked) {
		return strike.ReplaceAllStringFunc(marked, func(s string) string { return strings.Trim(s, "~") }), true
	}
	return content, strings.EqualFold(opening[1], "x")
}

// struckOut reports whether an item opens with a strike that takes in its title.
func struckOut(content string) bool {
	span := strike.FindStringIndex(content)
	if span == nil || strings.Trim(content[:span[0]], "*_") != "" {
		return false
	}
	struck, rest := strings.Trim(content[span[0]:span[1]], "~"), content[span[1]:]
	standing := strings.ContainsFunc(strike.ReplaceAllString(rest, ""), unicode.IsLetter)
	return !standing || strings.TrimRight(struck, ".!?:*") != struck || strikeNote.MatchString(rest)
}
