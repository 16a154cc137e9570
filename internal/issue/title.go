package issue

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"tail-issues/internal/extract"
)

// maxTitle is the most characters in a title.
const maxTitle = 100

var (
	mention = regexp.MustCompile(`(^|[^A-Za-z0-9])@+([A-Za-z0-9])`)
	// A word of prose, and not a name such as gRPC, max_rows or go.mod.
	smallWord = regexp.MustCompile(`^\p{Ll}[\p{Ll}'’]*(?:[ ,:]|$)`)
)

// Title is the title of a Readable issue: what the work is, in 100 characters
// at most. The opening tags that became labels are left out.
func Title(c extract.Candidate, labelled []string) string {
	given, text := readLead(c.Title), readLead(c.Text)
	var words string
	switch {
	case given.lines != nil:
		words = trimStop(given.lines[0].text)
	case text.lines != nil:
		words = trimStop(summarize(text.lines))
	default:
		words = untitled(c)
	}
	words = outsideCode(words, func(prose string) string { return mention.ReplaceAllString(prose, "$1$2") })
	return clip(keptTags(tagsOf(given, text), labelled) + capitalize(words))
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
