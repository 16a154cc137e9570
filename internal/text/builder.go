package text

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"tail-issues/internal/marker"
)

// deepest is how many times over a text is parsed anew, as the inside of an
// alert or of HTML. A bound keeps the reading linear.
const deepest = 3

var alert = regexp.MustCompile(`(?i)^\s*\[!(?:note|tip|important|warning|caution)\]\s*$`)

// source is some lines of a post, and a map of them for the parser's offsets.
type source struct {
	lines  []string
	first  int // the number of lines[0] in the post
	text   []byte
	starts []int
}

func newSource(lines []string, first int) source {
	s := source{lines: lines, first: first, starts: make([]int, len(lines))}
	for i, line := range lines {
		s.starts[i] = len(s.text)
		s.text = append(append(s.text, line...), '\n')
	}
	return s
}

// index returns the index of the line that holds an offset.
func (s source) index(offset int) int {
	next, _ := slices.BinarySearch(s.starts, offset+1)
	return max(next-1, 0)
}

// span returns the number of a node's first line, and its lines up to the next node.
func (s source) span(node ast.Node) (int, []string) {
	from, to := s.index(node.Pos()), len(s.lines)
	for n := node; n != nil; n = n.Parent() {
		if next := n.NextSibling(); next != nil {
			to = s.index(next.Pos())
			break
		}
	}
	for to > from && strings.Trim(s.lines[to-1], " \t") == "" {
		to--
	}
	return s.first + from, s.lines[from:max(to, from+1)]
}

// prose returns the words of a paragraph or a heading.
func (s source) prose(node ast.Node) Block {
	segments := node.Lines()
	if segments.Len() == 0 {
		return Block{Line: s.first + s.index(node.Pos()), Lines: []string{""}}
	}
	lines := make([]string, segments.Len())
	for i := range lines {
		segment := segments.At(i)
		lines[i] = strings.TrimSuffix(string(segment.Value(s.text)), "\n")
	}
	text := WithoutComments(strings.Join(lines, "\n"))
	return Block{Line: s.first + s.index(segments.At(0).Start), Lines: strings.Split(text, "\n")}
}

func (s source) items(list ast.Node) (items []Item) {
	for node := list.FirstChild(); node != nil; node = node.NextSibling() {
		var item Item
		item.Line, item.Lines = s.span(node)
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			switch child.Kind() {
			case ast.KindParagraph, ast.KindTextBlock:
				item.Paragraphs = append(item.Paragraphs, s.prose(child))
			case ast.KindList:
				// In "- - a" the inner bullet is only a slip.
				if s.first+s.index(child.Pos()) > item.Line {
					item.Sub = append(item.Sub, s.items(child)...)
				}
			}
		}
		items = append(items, item)
	}
	return items
}

type builder struct {
	blocks []Block
	depth  int
	// loneItem is how many blocks there were after the last typed list of one item, which may go on after a blank line.
	loneItem int
}

func (b *builder) add(block Block) {
	block.Depth = b.depth
	b.blocks = append(b.blocks, block)
}

// read adds the blocks of a source, which has been parsed so many times before.
func (b *builder) read(s source, parses int) {
	for node := marker.Blocks(s.text).FirstChild(); node != nil; node = node.NextSibling() {
		line, lines := s.span(node)
		switch node := node.(type) {
		case *ast.Paragraph:
			b.addParagraph(s.prose(node), parses)
		case *ast.Heading:
			heading := s.prose(node)
			heading.Kind, heading.Level = Heading, node.Level
			b.add(heading)
		case *ast.List:
			b.add(Block{Kind: List, Line: line, Lines: lines, Start: node.Start, Items: s.items(node)})
		case *ast.Blockquote:
			b.addQuote(line, lines, parses)
		case *ast.ThematicBreak:
			b.add(Block{Kind: Rule, Line: line, Lines: lines})
		case *ast.HTMLBlock:
			b.addHTML(node, line, lines, parses)
		default:
			b.add(Block{Kind: Code, Line: line, Lines: lines})
		}
	}
}

func (b *builder) addQuote(line int, lines []string, parses int) {
	inner := Unquoted(lines)
	if parses < deepest && alert.MatchString(inner[0]) {
		outside := b.depth
		b.depth++
		b.read(newSource(inner[1:], line+1), parses+1)
		b.depth = outside
		b.add(Block{Kind: End, Line: line + len(lines) - 1, Lines: []string{""}})
		return
	}
	// CommonMark draws the lines right under a quote into it. Their writer was answering it.
	end := len(lines)
	for end > 1 && inner[end-1] == lines[end-1] {
		end--
	}
	b.add(Block{Kind: Quote, Line: line, Lines: lines[:end]})
	if end < len(lines) {
		answer := WithoutComments(strings.Join(lines[end:], "\n"))
		b.addParagraph(Block{Line: line + end, Lines: strings.Split(answer, "\n")}, parses)
	}
}

// addParagraph makes each label in a paragraph a block of its own, since GitHub
// shows a line end in a post as a line break.
func (b *builder) addParagraph(p Block, parses int) {
	from := 0
	cut := func(to int) {
		part := Block{Line: p.Line + from, Lines: p.Lines[from:to]}
		switch {
		case part.Text() == "":
		case parses < deepest && b.isLooseList(part.Lines, from > 0):
			b.addLooseList(part, parses)
		default:
			b.add(part)
		}
		from = to
	}
	for i, line := range p.Lines {
		switch inList := i > from && typedItem.MatchString(p.Lines[from]); {
		case inList && typedItem.MatchString(line):
		case startsTypedList(p.Lines[i:]), inList && endsTypedList(p.Lines[i-1:]):
			cut(i)
		case IsLabel(line) && (i == 0 || StartsAnew(p.Lines[i-1], line)):
			cut(i)
			cut(i + 1)
		}
	}
	cut(len(p.Lines))
}
