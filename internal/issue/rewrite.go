package issue

import (
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfmast "github.com/yuin/goldmark/extension/ast"

	"tail-issues/internal/marker"
	"tail-issues/internal/message"
)

// rewriter writes other people's Markdown anew from its syntax tree, in a small
// part of the language: no HTML, no link definitions, every block closed and
// all punctuation that could mean something escaped. Patching the text instead
// would be safe only where our parser and GitHub's agree on it.
type rewriter struct {
	language message.Language
	base     *url.URL   // that a relative link was written against
	home     Repository // to name in references; zero if the issue is there
	syntax   string     // of the file that a suggestion is for
}

// unseen is a zero-width space. It parts characters that would act together.
const unseen = "\u200b"

var (
	protocolWords = regexp.MustCompile(`(?i)\bpp:|pp:(?:tail|review|head)|` + marker.TaskLabelEN + `|` + marker.TaskLabelRU)
	syntaxName    = regexp.MustCompile(`^[\w+#-]{1,30}$`)
	// Two things in brackets that are given their meaning back after escaping.
	checkBox = regexp.MustCompile(`^\\\[([ xX])\\\] `)
	alert    = regexp.MustCompile(`^\\\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\\\]\n`)
)

func (m Material) rewriter() rewriter {
	w := rewriter{language: m.Language, base: &url.URL{}}
	if base, err := url.Parse(m.Pull.URL); err == nil {
		w.base = base
	}
	if m.Elsewhere {
		w.home = m.Home
	}
	if thread := m.Proposal.Thread; thread != nil {
		w.syntax = strings.TrimPrefix(path.Ext(thread.Path), ".")
	}
	return w
}

// excerpt rewrites as much of a text as takes so many bytes, and reports whether that is all of it.
func (w rewriter) excerpt(markdown string, most int) (written string, whole bool) {
	for room := most; ; room = room * 2 / 3 {
		part := opening(markdown, room)
		whole = part == markdown
		cutOff := definitions(markdown[len(part):])
		if !whole {
			part += " …"
		}
		d := parse(part, cutOff...)
		// Escapes and indents add to the length, by any factor in a hostile text.
		written = disarm(w.blocks(d, d.root, "\n\n"))
		if len(written) <= most+most/4 {
			return written, whole
		}
	}
}

// disarm breaks the protocol's words everywhere, in code too: not every reader of an issue knows Markdown.
func disarm(markdown string) string {
	return protocolWords.ReplaceAllStringFunc(markdown, func(word string) string { return strings.Replace(word, ":", unseen+":", 1) })
}

func (w rewriter) blocks(d document, parent ast.Node, gap string) string {
	var written []string
	lists := 0
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		var block string
		if list, ok := n.(*ast.List); ok {
			// Neighbours with the same bullet would be one list.
			block = w.list(d, list, lists%2)
			lists++
		} else if block = w.block(d, n); block != "" {
			lists = 0
		}
		if block == "" {
			continue
		}
		if len(written) > 0 {
			written = append(written, gapBefore(n, block, gap))
		}
		written = append(written, block)
	}
	return strings.Join(written, "")
}

var firstItem = regexp.MustCompile(`^(?:[-+]|1[.)]) \S`)

// gapBefore is a blank line, except before a list that may touch what is above it.
func gapBefore(n ast.Node, block, gap string) string {
	if n.Kind() == ast.KindList && firstItem.MatchString(block) {
		return gap
	}
	return "\n\n"
}

func (w rewriter) block(d document, n ast.Node) string {
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock, *ast.HTMLBlock:
		return w.paragraph(d.spans(n))
	case *ast.Heading:
		if words := w.line(d.spans(n)); words != "" {
			return strings.Repeat("#", n.Level) + " " + words
		}
	case *ast.ThematicBreak:
		return "___"
	case *ast.Blockquote:
		return quote(alert.ReplaceAllString(w.blocks(d, n, "\n\n"), "[!$1]\n"))
	case *ast.CodeBlock:
		return fence("", string(n.Lines().Value(d.source)))
	case *ast.FencedCodeBlock:
		return w.fenced(string(n.Language(d.source)), string(n.Lines().Value(d.source)))
	case *gfmast.Table:
		return w.table(d, n)
	}
	return ""
}

// fenced says what a suggestion is, which GitHub does only on a pull request.
func (w rewriter) fenced(syntax, lines string) string {
	switch {
	case syntax != "suggestion":
		return fence(syntax, lines)
	case strings.TrimSpace(lines) == "":
		return say(w.language, message.IssueDeletion)
	}
	return say(w.language, message.IssueSuggestion) + "\n\n" + fence(w.syntax, lines)
}

func fence(syntax, lines string) string {
	if strings.TrimSpace(lines) == "" {
		return ""
	}
	if !syntaxName.MatchString(syntax) {
		syntax = ""
	}
	return strings.Replace(message.Fence(fewTicks(strings.TrimRight(lines, "\n"))), "\n", syntax+"\n", 1)
}

// fewTicks breaks long runs of backticks. GitHub's parser stops counting them
// at 80 in a line and 255 in a fence, so a longer run could end either early.
func fewTicks(code string) string {
	run := strings.Repeat("`", 16)
	return strings.ReplaceAll(code, run, run+unseen)
}

func (w rewriter) list(d document, list *ast.List, variant int) string {
	gap := "\n\n"
	if list.IsTight {
		gap = "\n"
	}
	var items []string
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		content := checkBox.ReplaceAllString(w.blocks(d, item, gap), "[$1] ")
		if content == "" {
			continue
		}
		bullet := [...]string{"- ", "+ "}[variant]
		if list.IsOrdered() {
			bullet = strconv.Itoa(list.Start%1e8+len(items)) + [...]string{". ", ") "}[variant]
		}
		items = append(items, bullet+strings.TrimLeft(indent(content, strings.Repeat(" ", len(bullet))), " "))
	}
	return strings.Join(items, gap)
}

func (w rewriter) table(d document, table *gfmast.Table) string {
	var rows []string
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		written := "|"
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			written += " " + strings.ReplaceAll(w.line(d.spans(cell)), "|", `\|`) + " |"
		}
		rows = append(rows, written)
		if len(rows) == 1 {
			rows = append(rows, "|"+strings.Repeat(" --- |", row.ChildCount()))
		}
	}
	return strings.Join(rows, "\n")
}

func quote(markdown string) string {
	if markdown == "" {
		return ""
	}
	return indent(markdown, "> ")
}

func indent(markdown, prefix string) string {
	lines := strings.Split(markdown, "\n")
	for i, line := range lines {
		lines[i] = prefix + line
		if line == "" {
			lines[i] = strings.TrimRight(prefix, " ")
		}
	}
	return strings.Join(lines, "\n")
}
