package finding

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	// A bullet or a number, and perhaps a check box.
	bullet = regexp.MustCompile(`^\s*(?:[-+*]|\d+[.)])\s*(?:\[([ xX])\](?:\s+|$))?`)
	// What sets a bold title off from its task.
	setOff = regexp.MustCompile(`^[ \t]*(?::|[—–]|(?:-{1,3}|\.)(?:\s|$)|\\?\n(?:\s*[—–:])?|$)`)
	// A full stop here does not end a sentence.
	abbreviation = regexp.MustCompile(`(?i)(?:^|[^\pL])(?:e\.g|i\.e|vs|cf|т|т\. ?[ек]|напр|см)\.$`)
)

// content is a list item without its bullet, parsed as a document of its own.
type content struct {
	text   string
	source []byte
	lead   ast.Node // the first block, where the title is
	closed bool
}

func itemContent(item string) content {
	opening := bullet.FindStringSubmatch(item)
	if opening == nil {
		opening = []string{"", ""}
	}
	c := content{text: item[len(opening[0]):], closed: strings.EqualFold(opening[1], "x")}
	// Without its indent, a sub-list or a fence under the first line is still a block of its own.
	lines := strings.Split(c.text, "\n")
	for i := range lines {
		lines[i] = strings.TrimLeft(lines[i], " \t")
	}
	c.source = []byte(strings.Join(lines, "\n"))
	if c.lead = markdown.Parse(text.NewReader(c.source)).FirstChild(); c.lead != nil {
		c.closed = c.closed || c.struckOut()
	}
	// A struck item keeps the identity that it had while it was open.
	if inner, ok := strings.CutPrefix(c.text, "~~"); ok && c.closed && strings.Count(inner, "~~") == 1 {
		return itemContent("- [x] " + strings.Replace(inner, "~~", "", 1))
	}
	return c
}

// struckOut reports whether no word of the first paragraph is left standing.
func (c content) struckOut() bool {
	struck, standing := false, false
	_ = ast.Walk(c.lead, func(n ast.Node, _ bool) (ast.WalkStatus, error) {
		if n.Kind() == gfm.KindStrikethrough {
			struck = true
			return ast.WalkSkipChildren, nil
		}
		standing = standing || !n.HasChildren() && strings.ContainsFunc(c.plainText(n), unicode.IsLetter)
		return ast.WalkContinue, nil
	})
	return struck && !standing
}

func (c content) titleAndTask(pullRequest int) (title, task string) {
	if c.lead == nil || c.lead.Lines().Len() == 0 {
		return "", ""
	}
	title, end, ok := c.boldTitle()
	if !ok {
		title, end = c.firstSentence()
	}
	if task = Normalize(string(c.source[end:])); task == "" {
		task = Normalize(c.text)
	}
	title = Normalize(title)
	if strings.HasSuffix(title, ":") || strings.HasSuffix(title, ".") {
		title = Normalize(title[:len(title)-1])
	}
	// The number makes "Add tests" on two pull requests two findings.
	return title, fmt.Sprintf("%s (#%d)", task, pullRequest)
}

// boldTitle returns the leading bold text and where the task starts, if
// something sets the two apart.
func (c content) boldTitle() (title string, end int, ok bool) {
	first := c.lead.FirstChild()
	if !isBold(first) {
		return "", 0, false
	}
	title, end = c.plainText(first), c.end(first)
	if gap := setOff.FindIndex(c.source[end:]); gap != nil {
		return title, end + gap[1], true
	}
	return title, end, strings.ContainsAny(title[max(0, len(title)-1):], ":.")
}

func isBold(n ast.Node) bool {
	emphasis, ok := n.(*ast.Emphasis)
	return ok && (emphasis.Level == 2 || n.ChildCount() == 1 && isBold(n.FirstChild()))
}

// firstSentence returns the text up to the first stop that white space
// follows. It never ends inside code, a link or emphasis.
func (c content) firstSentence() (sentence string, end int) {
	var words strings.Builder
	for n := c.lead.FirstChild(); n != nil; n = n.NextSibling() {
		if run, ok := n.(*ast.Text); ok {
			for end := run.Segment.Start + 1; end <= run.Segment.Stop; end++ {
				if c.endsSentence(string(c.source[max(0, end-16):end]), end) {
					return words.String() + unescape(c.source[run.Segment.Start:end]), end
				}
			}
		}
		plain := c.plainText(n)
		words.WriteString(plain)
		if n.Kind() != ast.KindCodeSpan && n.HasChildren() && c.endsSentence(plain, c.end(n)) {
			return words.String(), c.end(n)
		}
	}
	return words.String(), c.leadEnd()
}

func (c content) endsSentence(before string, end int) bool {
	return before != "" && strings.IndexByte(".!?", before[len(before)-1]) >= 0 &&
		(end == len(c.source) || isSpace(rune(c.source[end]))) && !abbreviation.MatchString(before)
}

// end returns the offset just after a top-level inline.
func (c content) end(n ast.Node) int {
	if next := n.NextSibling(); next != nil {
		return next.Pos()
	}
	return c.leadEnd()
}

func (c content) leadEnd() int {
	if next := c.lead.NextSibling(); next != nil {
		return next.Pos()
	}
	return len(c.source)
}

// plainText is an inline as a title shows it: links and emphasis become their
// text, and code keeps its backticks.
func (c content) plainText(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Text:
		plain := string(n.Value(c.source))
		if !n.IsRaw() {
			plain = unescape(n.Value(c.source))
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			plain += " "
		}
		return plain
	case *ast.AutoLink:
		return string(n.Label(c.source))
	case *ast.RawHTML:
		return string(n.Segments.Value(c.source))
	}
	var inner strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		inner.WriteString(c.plainText(child))
	}
	if n.Kind() != ast.KindCodeSpan {
		return inner.String()
	}
	written := c.source[n.Pos():]
	ticks := string(written[:len(written)-len(util.TrimLeft(written, []byte("`")))])
	return ticks + inner.String() + ticks
}

func unescape(source []byte) string {
	return string(util.UnescapePunctuations(util.ResolveNumericReferences(util.ResolveEntityNames(source))))
}
