package issue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tail-issues/internal/extract"
)

const (
	maxTitle = 100 // characters
	// titleWithin is how many bytes of a finding its title is looked for in.
	titleWithin = 3000
)

var (
	addressees = regexp.MustCompile(`^(?:(?i:hi|hey|cc) )?(?:@[\w/-]+(?:\[bot\])?[,:]? +)+`)
	mention    = regexp.MustCompile(`(^|[^A-Za-z0-9])@+([A-Za-z0-9])`)
	// A word of prose, and not a name such as gRPC, max_rows or go.mod.
	smallWord = regexp.MustCompile(`^\p{Ll}[\p{Ll}'’]*(?:[ ,:]|$)`)
)

// Title is the title of a Readable issue: what the work is, in 100 characters
// at most. The opening tags that became labels are left out.
func Title(c extract.Candidate, labelled []string) string {
	tags, words := titleOf(c.Title, func(lines []line) string { return lines[0].text })
	if words == "" {
		tags, words = titleOf(c.Text, summarize)
	}
	if words == "" {
		words = untitled(c)
	}
	words = outsideCode(words, func(prose string) string { return mention.ReplaceAllString(prose, "$1$2") })
	return clip(keptTags(tags, labelled) + capitalize(words))
}

// line is a paragraph as plain text, with code in backticks.
type line struct {
	text string
	lead int // how many bytes at its start are bold
}

func titleOf(markdown string, choose func([]line) string) (tags []string, words string) {
	if markdown == "" {
		return nil, ""
	}
	var lines []line
	d := parse(opening(markdown, titleWithin))
	for _, spans := range d.leaves(d.root) {
		l := lineOf(spans)
		if lines == nil {
			more, rest := cutTags(l.text)
			rest = addressees.ReplaceAllString(strings.TrimLeftFunc(rest, isOrnament), "")
			tags, l = append(tags, more...), line{rest, l.lead - (len(l.text) - len(rest))}
		}
		if strings.ContainsFunc(l.text, unicode.IsLetter) {
			lines = append(lines, l)
		}
	}
	if lines == nil {
		return tags, ""
	}
	return tags, trimStop(choose(lines))
}

func lineOf(spans []span) line {
	lead := slices.IndexFunc(spans, func(s span) bool { return s.style[bold] == "" && s.kind != picture && !s.isBlank() })
	return line{plain(spans), len(plain(spans[:max(lead, 0)]))}
}

// isOrnament reports whether a character at the start of a title says nothing.
func isOrnament(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.So, unicode.Variation_Selector, unicode.Cf) || strings.ContainsRune(":—–…", r)
}

// untitled names a finding that has no words, such as a picture or a suggested change, by where it is.
func untitled(c extract.Candidate) string {
	where := c.Path
	if c.Thread != nil {
		where = c.Thread.Path
	}
	if where == "" {
		return "Follow-up"
	}
	file := []rune(plain([]span{{text: printable(where)}}))
	return "Follow-up: `" + string(file[max(0, len(file)-maxTitle/2):]) + "`"
}

func capitalize(words string) string {
	if !smallWord.MatchString(words) {
		return words
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

func outsideCode(words string, change func(string) string) string {
	parts := strings.Split(words, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = change(parts[i])
	}
	return strings.Join(parts, "`")
}

// clip cuts a title at a word: if it can, one that is not inside brackets or code.
func clip(title string) string {
	if utf8.RuneCountInString(title) <= maxTitle {
		return title
	}
	end := len(string([]rune(title)[:maxTitle-2]))
	for _, view := range []string{masked(title), title} {
		if space := strings.LastIndexByte(view[:end+1], ' '); space > end/2 {
			end = space
			break
		}
	}
	cut := cmp.Or(strings.TrimRight(title[:end], " ,;:—–-("), title[:end])
	if strings.Count(cut, "`")%2 == 1 {
		return cut + "`…"
	}
	return cut + "…"
}
