package issue

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// leadWithin is how many bytes of a finding its title is looked for in.
const leadWithin = 3000

var (
	box        = regexp.MustCompile(`^\[[ xX]\] `)
	addressees = regexp.MustCompile(`^(?:(?i:hi|hey|cc) )?(?:@[\w/-]+(?:\[bot\])?[,:]? +)+`)
)

// lead is the start of a text: the tags that open it, and the paragraphs that have words.
type lead struct {
	tags  []string
	lines []line
}

// line is a paragraph as plain text, with code in backticks.
type line struct {
	text string
	bold int // how many bytes at its start are
	// boldAlone says that they are on a line of their own.
	boldAlone bool
}

// readLead passes over quotes, which are someone else's words, unless there is nothing else.
func readLead(markdown string) lead {
	var own, quoted lead
	d := parse(opening(markdown, leadWithin))
	for block := d.root.FirstChild(); block != nil; block = block.NextSibling() {
		into := &own
		if block.Kind() == ast.KindBlockquote {
			into = &quoted
		}
		for _, spans := range d.leaves(block) {
			into.add(lineOf(spans))
		}
	}
	if own.lines == nil && quoted.lines != nil {
		return quoted
	}
	return own
}

func (l *lead) add(next line) {
	if l.lines == nil {
		tags, rest := cutTags(box.ReplaceAllString(next.text, ""))
		rest = addressees.ReplaceAllString(strings.TrimLeftFunc(rest, isOrnament), "")
		l.tags, next = append(l.tags, tags...), line{rest, next.bold - (len(next.text) - len(rest)), next.boldAlone}
	}
	if strings.ContainsFunc(next.text, unicode.IsLetter) {
		l.lines = append(l.lines, next)
	}
}

func lineOf(spans []span) line {
	end := slices.IndexFunc(spans, func(s span) bool { return s.style[bold] == "" && s.kind != picture && !s.isBlank() })
	return line{plain(spans), len(plain(spans[:max(end, 0)])), end > 0 && spans[end-1].kind == lineBreak}
}

// isOrnament reports whether a character at the start of a title says nothing.
func isOrnament(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.So, unicode.Variation_Selector, unicode.Cf) || strings.ContainsRune(":—–…", r)
}
