package issue

import (
	"bufio"
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfmast "github.com/yuin/goldmark/extension/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// span is a piece of a paragraph as its reader sees it, whether it was written in Markdown or in HTML.
type span struct {
	kind  spanKind
	text  string // with no escape or entity left in it
	url   string // of a picture or an address
	style style
}

type spanKind int

const (
	prose spanKind = iota
	code
	picture // its text is the description
	address // a URL that is its own link
	lineBreak
)

// style has a value for each trait that is on: a link's destination, or the marks that make an emphasis.
type style [traits]string

const (
	linked = iota
	struck
	bold
	italic
	traits
)

var marks = style{struck: "~~", bold: "**", italic: "*"}

// spanReader flattens one block's inlines.
type spanReader struct {
	source []byte
	style  style
	kind   spanKind // of text: code between the tags that make it so
	spans  []span
}

func (d document) spans(block ast.Node) []span {
	r := spanReader{source: d.source}
	if raw, ok := block.(*ast.HTMLBlock); ok {
		markup := string(raw.Lines().Value(d.source))
		if raw.HasClosure() {
			markup += string(raw.ClosureLine.Value(d.source))
		}
		r.html(markup)
	}
	r.children(block)
	spans := trimSpans(joinSpans(r.spans))
	for i := range spans {
		if *d.linked += len(spans[i].url) + len(spans[i].style[linked]); *d.linked > maxLinks {
			spans[i].url, spans[i].style[linked] = "", ""
		}
	}
	return spans
}

func (r *spanReader) add(kind spanKind, text, url string) {
	r.spans = append(r.spans, span{kind, strings.ReplaceAll(printable(text), "\n", " "), url, r.style})
}

func (r *spanReader) children(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		r.inline(n)
	}
}

func (r *spanReader) styled(n ast.Node, trait int, value string) {
	before := r.style[trait]
	r.style[trait] = value
	r.children(n)
	r.style[trait] = before
}

func (r *spanReader) inline(n ast.Node) {
	switch n := n.(type) {
	case *ast.Text:
		r.add(r.kind, decode(n.Value(r.source)), "")
		if n.SoftLineBreak() || n.HardLineBreak() { // GitHub breaks a comment's line at both
			r.add(lineBreak, " ", "")
		}
	case *ast.CodeSpan:
		r.add(code, r.literal(n), "")
	case *ast.Emphasis:
		trait := italic
		if n.Level == 2 {
			trait = bold
		}
		r.styled(n, trait, marks[trait])
	case *gfmast.Strikethrough:
		r.styled(n, struck, marks[struck])
	case *ast.Link:
		r.styled(n, linked, destination(n.Destination))
	case *ast.Image:
		r.add(picture, decode([]byte(r.literal(n))), destination(n.Destination))
	case *ast.AutoLink:
		if n.AutoLinkType == ast.AutoLinkEmail {
			r.add(r.kind, string(n.Label(r.source)), "")
		} else {
			r.add(address, string(n.Label(r.source)), string(n.URL(r.source)))
		}
	case *ast.RawHTML:
		r.html(string(n.Segments.Value(r.source)))
	}
}

// literal is the text under a node, as it stands in the source.
func (r *spanReader) literal(under ast.Node) string {
	var words strings.Builder
	_ = ast.Walk(under, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		t, ok := n.(*ast.Text)
		if ok && entering {
			words.Write(t.Value(r.source))
		}
		return ast.WalkContinue, nil
	})
	return words.String()
}

// maxURL is the longest address that stays a link.
const maxURL = 2048

func destination(written []byte) string {
	if len(written) > maxURL {
		return ""
	}
	return decode(written)
}

// decode resolves escapes and entities. Goldmark does both in one pass only on the way to HTML.
func decode(written []byte) string {
	if !bytes.ContainsAny(written, `\&`) {
		return string(written)
	}
	var escaped strings.Builder
	w := bufio.NewWriterSize(&escaped, len(written))
	goldhtml.DefaultWriter.Write(w, written)
	_ = w.Flush()
	return html.UnescapeString(escaped.String())
}

// joinSpans makes one span of neighbours that look alike, so that no word is split between two.
func joinSpans(spans []span) (joined []span) {
	spans = slices.DeleteFunc(spans, func(s span) bool { return s.text == "" && s.kind != picture })
	for len(spans) > 0 {
		first, n := spans[0], 0
		var words strings.Builder
		for n == 0 || n < len(spans) && first.kind <= code && spans[n].kind == first.kind && spans[n].style == first.style {
			words.WriteString(spans[n].text)
			n++
		}
		first.text, spans = words.String(), spans[n:]
		joined = append(joined, first)
	}
	return joined
}

func (s span) isBlank() bool { return s.kind != picture && strings.TrimSpace(s.text) == "" }

func trimSpans(spans []span) []span {
	for len(spans) > 0 && spans[0].isBlank() {
		spans = spans[1:]
	}
	for len(spans) > 0 && spans[len(spans)-1].isBlank() {
		spans = spans[:len(spans)-1]
	}
	return spans
}

// plain is spans as one line with no markup but the backticks round code.
func plain(spans []span) string {
	var line strings.Builder
	for _, s := range spans {
		switch words := strings.ReplaceAll(s.text, "`", "'"); s.kind {
		case picture:
		case code:
			line.WriteString("`" + words + "`")
		default:
			line.WriteString(words)
		}
	}
	return strings.Join(strings.Fields(line.String()), " ")
}
