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
	// After struck words, these start a note on why.
	strikeNote = regexp.MustCompile(`(?i)^[*_\s:.,(—–-]*(?:✅|(?:done|fixed|resolved|addressed|handled|moved|dropped|obsolete|see|not|no|never|nvm|готово|сделано|исправлено)(?:\PL|$))`)
	// These may set off a struck title. Without one it is a correction, as in "~~Redis~~ Valkey is slow".
	strikeGap = regexp.MustCompile(`^[*_]*[ \t]*(?:[\n:.(—–]|- )`)
)

// closure is how surely its author has closed an item.
type closure int

const (
	stillOpen closure = iota
	probablyClosed
	closed
)

// itemContent returns a list item without its bullet. Ticked, struck out or
// not, it is the text that it was while it was open.
func itemContent(item string) (string, closure) {
	opening := bullet.FindStringSubmatch(item)
	content := item[len(opening[0]):]
	marked := strikeTags.Replace(content)
	state := struckOut(marked)
	if state != stillOpen {
		content = strike.ReplaceAllStringFunc(marked, func(s string) string { return strings.Trim(s, "~") })
	}
	if strings.EqualFold(opening[1], "x") {
		state = closed
	}
	return content, state
}

// struckOut looks for a strike that opens an item and takes in its title.
func struckOut(content string) closure {
	span := strike.FindStringIndex(content)
	if span == nil || strings.Trim(content[:span[0]], "*_") != "" {
		return stillOpen
	}
	struck, rest := strings.Trim(content[span[0]:span[1]], "~"), content[span[1]:]
	standing := strings.ContainsFunc(strike.ReplaceAllString(rest, ""), unicode.IsLetter)
	switch {
	case !standing, span[0] > 0, strings.TrimRight(struck, ".!?:*") != struck, strikeNote.MatchString(rest):
		return closed
	case strikeGap.MatchString(rest):
		return probablyClosed
	}
	return stillOpen
}
