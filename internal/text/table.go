package text

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
)

var delimiterRow = regexp.MustCompile(`^\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *$`)

// IsTable reports whether a paragraph is what GitHub shows as a table.
func IsTable(b Block) bool {
	return b.Kind == Paragraph && len(b.Lines) > 1 && delimiterRow.MatchString(b.Lines[1])
}

// Rows yields the line of each row under a table's header, and those of its cells that have words.
func Rows(table Block) iter.Seq2[int, []string] {
	const header = 2
	return func(yield func(int, []string) bool) {
		for i, row := range table.Lines[header:] {
			var cells []string
			for cell := range strings.SplitSeq(row, "|") {
				if strings.ContainsFunc(cell, unicode.IsLetter) {
					cells = append(cells, strings.TrimSpace(cell))
				}
			}
			if !yield(table.Line+header+i, cells) {
				return
			}
		}
	}
}
