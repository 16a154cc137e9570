package issue

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"tail-issues/internal/read"
)

// leadWithin is how many bytes of a finding its title is looked for in.
const leadWithin = 3000

var (
	box        = regexp.MustCompile(`^\[[ xX]\] `)
	numbering  = regexp.MustCompile(`^\(?\d{1,2}(?:\.\d{1,2})*[.)] `)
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
	heading   bool // or bold throughout
}

// from is a line without what comes before the given end of it.
func (l line) from(rest string) line {
	l.text, l.bold = rest, l.bold-(len(l.text)-len(rest))
	return l
}

// leadsOf reads a finding's given title and its text. The links of both may be defined at the text's end.
func leadsOf(c read.Proposal) (given, text lead) {
	defined := definitions(c.Text)
	return readLead(c.Title, defined), readLead(c.Text, defined)
}

// readLead passes over quotes, which are someone else's words, unless there is nothing else.
func readLead(markdown string, defined []parser.Reference) lead {
	var own, quoted lead
	d := parse(opening(markdown, leadWithin), defined...)
	for block := d.root.FirstChild(); block != nil; block = block.NextSibling() {
		into := &own
		if block.Kind() == ast.KindBlockquote {
			into = &quoted
		}
		for _, spans := range d.leaves(block) {
			into.add(lineOf(spans, block.Kind() == ast.KindHeading))
		}
	}
	if own.lines == nil && quoted.lines != nil {
		return quoted
	}
	return own
}

func (l *lead) add(next line) {
	next = next.from(numbering.ReplaceAllString(next.text, ""))
	if l.lines == nil {
		tags, rest := cutTags(box.ReplaceAllString(next.text, ""))
		rest = addressees.ReplaceAllString(strings.TrimLeftFunc(rest, isOrnament), "")
		l.tags, next = append(l.tags, tags...), next.from(rest)
	}
	if strings.ContainsFunc(next.text, unicode.IsLetter) {
		l.lines = append(l.lines, next)
	}
}

func lineOf(spans []span, heading bool) line {
	end := slices.IndexFunc(spans, func(s span) bool { return s.style[bold] == "" && s.kind != picture && !s.isBlank() })
	return line{plain(spans), len(plain(spans[:max(end, 0)])), end > 0 && spans[end-1].kind == lineBreak, heading || end < 0}
}

// isOrnament reports whether a character at the start of a title says nothing.
func isOrnament(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.So, unicode.Variation_Selector, unicode.Cf) || strings.ContainsRune(":—–…", r)
}
