package finding

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"tail-issues/internal/marker"
)

const (
	emoji     = `(?:[\p{So}\p{Sk}\x{FE0F}\x{200D}\x{20E3}‼⁉ℹ↔⤴⤵◻◼◽◾]|:[a-z0-9_+-]+:)`
	followUps = `follow[-‐‑– ]?ups`
)

var (
	markdown = goldmark.New(goldmark.WithExtensions(extension.Strikethrough)).Parser()

	heading = regexp.MustCompile(`(?i)^(?:` + emoji + ` ?)*` + followUps + ` ?:?$`)
	// A line that was probably meant as the heading: "Follow-up:", "Follow-ups (later)", "Follow-ups: fix it".
	nearHeading = regexp.MustCompile(`(?i)^[^\pL]*(?:` + emoji + ` ?)*` + followUps + `?\b`)
	inlineList  = regexp.MustCompile(`(?i)^[^\pL]*` + followUps + ` ?: ?(.+)`)
	summaryTag  = regexp.MustCompile(`(?i)<(?:summary|h\d|b|strong)>[^\pL<]*` + followUps)
	nothing     = regexp.MustCompile(`(?i)^[^\pL\d]*(?:none|n/a|nothing|нет)[^\pL\d]*$`)

	noBreakSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2007", " ")
	decoration    = strings.NewReplacer("*", "", "_", "")
)

// FollowUps is what one comment holds under its Follow-ups headings.
type FollowUps struct {
	Findings   []Finding // the closed ones too
	NearMisses []Fault   // lines that look meant as a list, and were not read as one
}

// ParseFollowUps reads the Follow-ups lists of a comment on a pull request.
// A list that cannot be filed is a *Fault.
func ParseFollowUps(comment string, pullRequest int) (FollowUps, error) {
	if !strings.Contains(strings.ToLower(comment), "follow") {
		return FollowUps{}, nil // most comments: not worth a parse
	}
	r := listReader{document: newDocument(comment), pullRequest: pullRequest}
	for block := markdown.Parse(text.NewReader(r.source)).FirstChild(); block != nil; block = block.NextSibling() {
		if err := r.readBlock(block); err != nil {
			return FollowUps{}, err
		}
	}
	return r.FollowUps, nil
}

// listReader walks the top-level blocks, so a quote or a fence holds no list.
type listReader struct {
	document
	FollowUps
	pullRequest int
	items       int // numbers run on through a comment's lists
}

func (r *listReader) readBlock(block ast.Node) error {
	switch block.Kind() {
	case ast.KindHeading, ast.KindParagraph:
		return r.readProse(block)
	case ast.KindHTMLBlock:
		for _, line := range segments(block) {
			if summaryTag.Match(line.Value(r.source)) {
				r.nearMiss(UnknownHeading, line.Start)
			}
		}
	case ast.KindList:
		for item := block.FirstChild(); item != nil; item = item.NextSibling() {
			if first := item.FirstChild(); isList(item.LastChild()) && len(segments(first)) > 0 && heading.MatchString(r.plain(segments(first)[0])) {
				r.nearMiss(UnknownHeading, item.Pos())
			}
		}
	}
	return nil
}

func (r *listReader) readProse(block ast.Node) error {
	lines, next := segments(block), block.NextSibling()
	for i, line := range lines {
		words, last := r.plain(line), i == len(lines)-1
		below := segments(next)
		if !last {
			below = lines[i+1:]
		}
		switch inline := inlineList.FindStringSubmatch(words); {
		case heading.MatchString(words) && last && isList(next):
			return r.readLists(next)
		case heading.MatchString(words):
			if len(below) == 0 || !nothing.MatchString(r.plain(below[0])) {
				r.nearMiss(NoList, line.Start)
			}
		case last && isList(next) && nearHeading.MatchString(words):
			r.nearMiss(UnknownHeading, line.Start)
		case inline != nil && !nothing.MatchString(inline[1]):
			r.nearMiss(NoList, line.Start)
		}
	}
	return nil
}

// readLists reads a list and those that touch it: to CommonMark a change of
// bullet starts a new list, and to its writer it does not.
func (r *listReader) readLists(block ast.Node) error {
	for ; isList(block); block = block.NextSibling() {
		for item := block.FirstChild(); item != nil; item = item.NextSibling() {
			if err := r.readItem(item); err != nil {
				return err
			}
		}
	}
	// Code or a quote with no indent ends the list, though its writer went on with it.
	for ; block != nil && slices.Contains([]ast.NodeKind{ast.KindFencedCodeBlock, ast.KindBlockquote}, block.Kind()); block = block.NextSibling() {
		if isList(block.NextSibling()) {
			r.nearMiss(BrokenList, block.NextSibling().Pos())
		}
	}
	return nil
}

func (r *listReader) readItem(node ast.Node) error {
	r.items++
	item := Finding{Number: r.items, Line: r.lineAt(node.Pos()), Text: r.blockText(node)}
	if r.items > MaxItems {
		return item.fault(TooManyItems)
	}
	content := itemContent(item.Text)
	if content.text == "" || nothing.MatchString(content.text) {
		return nil
	}
	item.Closed = content.closed
	item.Title, item.Task = content.titleAndTask(r.pullRequest)
	if err := item.check(); err != nil && !item.Closed {
		return err
	}
	r.Findings = append(r.Findings, item)
	return nil
}

func (r *listReader) nearMiss(cause Cause, offset int) {
	line := r.lineAt(offset)
	r.NearMisses = append(r.NearMisses, Fault{cause, line, r.lines[line-1]})
}

func isList(n ast.Node) bool { return n != nil && n.Kind() == ast.KindList }

func segments(block ast.Node) []text.Segment {
	if block == nil {
		return nil
	}
	return block.Lines().Sliced(0, block.Lines().Len())
}

// document is Markdown with plain line ends and spaces, and a map of its lines.
type document struct {
	source []byte
	lines  []string
	starts []int
}

func newDocument(body string) document {
	d := document{lines: marker.Lines(noBreakSpaces.Replace(strings.TrimPrefix(body, "\ufeff")))}
	for _, line := range d.lines {
		d.starts = append(d.starts, len(d.source))
		d.source = append(append(d.source, line...), '\n')
	}
	return d
}

// lineAt returns the number of the line that holds an offset.
func (d document) lineAt(offset int) int {
	line, _ := slices.BinarySearch(d.starts, offset+1)
	return line
}

// plain is a line without its bold or italic marks.
func (d document) plain(line text.Segment) string {
	return Normalize(decoration.Replace(string(line.Value(d.source))))
}

// blockText is a block as it was written: its lines up to the next block's.
func (d document) blockText(block ast.Node) string {
	end := len(d.lines)
	for n := block; n != nil; n = n.Parent() {
		if next := n.NextSibling(); next != nil {
			end = d.lineAt(next.Pos()) - 1
			break
		}
	}
	return strings.TrimRightFunc(strings.Join(d.lines[d.lineAt(block.Pos())-1:end], "\n"), isSpace)
}
