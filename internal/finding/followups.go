package finding

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"tail-issues/internal/marker"
)

const (
	emoji     = `(?:[\p{So}\p{Sk}\x{FE0F}\x{200D}\x{20E3}‼⁉ℹ↔⤴⤵◻◼◽◾]|:[a-z0-9_+-]+:)`
	followUps = `follow[-‐‑–— ]?ups`
)

var (
	heading = regexp.MustCompile(`(?i)^(?:` + emoji + ` ?)*` + followUps + ` ?:?$`)
	nothing = regexp.MustCompile(`(?i)^[^\pL\d]*(?:none|n/a|nothing|нет)[^\pL\d]*$`)
	// A dash or some dots stand where a list is empty.
	placeholder = regexp.MustCompile("^[^\\pL\\d`]*$")

	noBreakSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2007", " ")
	decoration    = strings.NewReplacer("*", "", "_", "", `\`, "")
)

// FollowUps is what one comment holds under its Follow-ups headings.
type FollowUps struct {
	Findings   []Finding // the closed ones too
	NearMisses []Fault   // lines that look meant as a list, and were not read as one
}

// ParseFollowUps reads the Follow-ups lists of a comment on a pull request,
// which is zero for a draft. A list that cannot be filed is a *Fault.
func ParseFollowUps(comment string, pullRequest int) (FollowUps, error) {
	if !saysFollow(comment) {
		return FollowUps{}, nil // most comments: not worth a parse
	}
	r := listReader{doc: newDocument(comment), pullRequest: pullRequest, read: map[int]bool{}}
	// Top-level blocks only, so a quote or a fence holds no list.
	for block := marker.Blocks(r.doc.source).FirstChild(); block != nil; block = block.NextSibling() {
		line, isHeading := r.headingLine(block)
		if !isHeading || !isList(block.NextSibling()) {
			continue
		}
		if err := r.readItems(line, block.NextSibling()); err != nil {
			return FollowUps{}, err
		}
	}
	r.findUnreadHeadings()
	return r.found, nil
}

// saysFollow looks for the word in any case, without making a lower-case copy of every comment.
func saysFollow(text string) bool {
	const word = "follow"
	for i := 0; i+len(word) <= len(text); i++ {
		if (text[i] == 'f' || text[i] == 'F') && strings.EqualFold(text[i:i+len(word)], word) {
			return true
		}
	}
	return false
}

type listReader struct {
	doc         document
	found       FollowUps
	pullRequest int
	items       int          // numbers run on through a comment's lists
	read        map[int]bool // the lines of headings and lists
}

// headingLine returns the number of a block's last line, if that says "Follow-ups".
func (r *listReader) headingLine(block ast.Node) (int, bool) {
	lines := block.Lines()
	if block.Kind() != ast.KindHeading && block.Kind() != ast.KindParagraph || lines.Len() == 0 {
		return 0, false
	}
	last := lines.At(lines.Len() - 1)
	return r.doc.lineAt(last.Start), heading.MatchString(undecorated(string(last.Value(r.doc.source))))
}

func undecorated(line string) string { return Normalize(decoration.Replace(line)) }

// readItems reads a list and those that touch it: to CommonMark a change of
// bullet starts a new list, and to its writer it does not.
func (r *listReader) readItems(heading int, block ast.Node) error {
	for ; isList(block); block = block.NextSibling() {
		for item := block.FirstChild(); item != nil; item = item.NextSibling() {
			if err := r.readItem(item); err != nil {
				return err
			}
		}
		for line := heading; line <= r.doc.lastLine(block); line++ {
			r.read[line] = true
		}
		heading = r.doc.lastLine(block)
	}
	r.findResumedList(block)
	return nil
}

func (r *listReader) readItem(node ast.Node) error {
	r.items++
	item := Finding{Number: r.items, Line: r.doc.lineAt(node.Pos()), Text: r.doc.blockText(node)}
	if r.items > MaxItems {
		return item.Fault(TooManyItems)
	}
	content, state := itemContent(item.Text)
	words := Normalize(htmlComment.ReplaceAllString(content, ""))
	if placeholder.MatchString(words) || nothing.MatchString(words) {
		return nil
	}
	if state == probablyClosed {
		r.nearMiss(PartlyStruck, item.Line)
	}
	item, err := item.identified(r.pullRequest)
	if err != nil {
		return err
	}
	r.found.Findings = append(r.found.Findings, item)
	return nil
}

func isList(n ast.Node) bool { return n != nil && n.Kind() == ast.KindList }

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

// lastLine returns the number of the line before the next block.
func (d document) lastLine(block ast.Node) int {
	for n := block; n != nil; n = n.Parent() {
		if next := n.NextSibling(); next != nil {
			return d.lineAt(next.Pos()) - 1
		}
	}
	return len(d.lines)
}

// blockText is a block as it was written.
func (d document) blockText(block ast.Node) string {
	return strings.TrimRightFunc(strings.Join(d.lines[d.lineAt(block.Pos())-1:d.lastLine(block)], "\n"), isSpace)
}
