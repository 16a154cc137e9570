package read

import (
	"slices"
	"strings"

	"tail-issues/internal/text"
)

// source is a post's plain text, with the means to turn lines into spans. Lines count from 1.
type source struct {
	plain  string
	lines  []string
	starts []int
}

func newSource(body string) source {
	s := source{plain: text.Plain(body)}
	s.lines = strings.Split(s.plain, "\n")
	start := 0
	for _, line := range s.lines {
		s.starts = append(s.starts, start)
		start += len(line) + 1
	}
	return s
}

// lineAt returns the line that holds an offset.
func (s source) lineAt(offset int) int {
	line, _ := slices.BinarySearch(s.starts, offset+1)
	return line
}

// span returns some lines, without the white space around them.
func (s source) span(first, last int) text.Span {
	last = min(last, len(s.lines))
	from, to := s.starts[first-1], s.starts[last-1]+len(s.lines[last-1])
	to = from + len(strings.TrimRight(s.plain[from:to], " \t\n"))
	return text.Span{From: to - len(strings.TrimLeft(s.plain[from:to], " \t\n")), To: to}
}

func (s source) whole() text.Span { return s.span(1, len(s.lines)) }

// locate narrows some lines to a text that was cut from them. An end that
// the parser has rewritten, as by taking a comment out, stays where it is.
func (s source) locate(first, last int, cut string) text.Span {
	span := s.span(first, last)
	lines := strings.Split(strings.TrimSpace(cut), "\n")
	head, tail := strings.TrimSpace(lines[0]), strings.TrimSpace(lines[len(lines)-1])
	span.From += max(strings.Index(span.Of(s.plain), head), 0)
	end := max(span.From, min(s.starts[last-1], span.To))
	if at := strings.Index(s.plain[end:span.To], tail); at >= 0 && tail != "" {
		span.To = end + at + len(tail)
	}
	return span
}

// ownLines returns an item's lines above its sub-items.
func (s source) ownLines(item text.Item) text.Span {
	if len(item.Sub) > 0 {
		return s.span(item.Line, item.Sub[0].Line-1)
	}
	return s.span(item.Line, item.Last())
}
