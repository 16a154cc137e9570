package text

import (
	"iter"
	"regexp"
	"strings"
)

var bullet = regexp.MustCompile(`^(\s*(?:[-+*]|\d+[.)])[ \t]*)(\[[ xX]\](?:[ \t]+|$))?`)

// Item is an item of a list.
type Item struct {
	Line       int
	Lines      []string // as written, with its bullet and its sub-items
	Paragraphs []Block  // its own, outside its sub-items, quotes and code
	Sub        []Item
}

// Last is the number of the item's last line.
func (i Item) Last() int { return i.Line + len(i.Lines) - 1 }

// Written is the item as it was written.
func (i Item) Written() string {
	return strings.TrimRight(strings.Join(i.Lines, "\n"), " \t\n\v\f\r")
}

// Lead is the item's first paragraph, without its check box.
func (i Item) Lead() string {
	if len(i.Paragraphs) == 0 {
		return ""
	}
	return Content("- " + i.Paragraphs[0].Text())
}

// Box reports whether the item is a task, and whether it is ticked.
func (i Item) Box() (isTask, ticked bool) {
	opening := bullet.FindStringSubmatch(i.Lines[0])
	if opening == nil || opening[2] == "" {
		return false, false
	}
	return true, opening[2][1] != ' '
}

// Content returns a list item without its bullet, its check box and its indent.
func Content(item string) string {
	lines := strings.Split(item, "\n")
	opening := bullet.FindStringSubmatch(lines[0])
	if opening == nil {
		return item
	}
	lines[0] = lines[0][len(opening[0]):]
	indent := 0
	for _, b := range []byte(opening[1]) {
		indent = advance(indent, b)
	}
	for i := 1; i < len(lines); i++ {
		lines[i] = dedent(lines[i], indent)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func dedent(line string, indent int) string {
	for column := 0; column < indent && line != "" && (line[0] == ' ' || line[0] == '\t'); line = line[1:] {
		column = advance(column, line[0])
	}
	return line
}

// advance returns the column after a character.
func advance(column int, b byte) int {
	const tabStop = 4
	if b == '\t' {
		return column + tabStop - column%tabStop
	}
	return column + 1
}

// All yields items and, after each, its sub-items at any depth.
func All(items []Item) iter.Seq[Item] {
	return func(yield func(Item) bool) { walk(items, yield) }
}

func walk(items []Item, yield func(Item) bool) bool {
	for _, item := range items {
		if !yield(item) || !walk(item.Sub, yield) {
			return false
		}
	}
	return true
}
