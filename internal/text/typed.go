package text

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Some lines are a list to their writer and not to CommonMark.
var (
	// looseItem is one when it stands right under a label, and is indented or numbered from 2.
	looseItem = regexp.MustCompile(`^(?:[-+*]|\d+[.)]) `)
	// typedItem has a bullet that Markdown lacks, or no space after its bullet.
	typedItem = regexp.MustCompile(`^(?:[•—–] *(\S)|-(\pL\pL)|(\d{1,2}[.)])(\pL\pL))`)
)

// startsTypedList reports whether lines open with two typed items, which wrapped prose does not.
func startsTypedList(lines []string) bool {
	return len(lines) > 1 && typedItem.MatchString(lines[0]) && typedItem.MatchString(lines[1])
}

// endsTypedList reports whether the second of two last lines is no part of an item: a word or two that may head the next list.
func endsTypedList(lines []string) bool {
	return len(lines) == 2 && len(strings.Fields(lines[1])) <= 2 && !strings.HasSuffix(lines[1], ".") && StartsAnew(lines[0], lines[1])
}

// isLooseList reports whether a part of a paragraph is a list. One dash alone
// may be a signature or a command's flag, so it counts only where a list is due.
func (b *builder) isLooseList(lines []string, underLabel bool) bool {
	first := lines[0]
	switch {
	case !typedItem.MatchString(first):
		return underLabel && looseItem.MatchString(first)
	case strings.HasPrefix(first, "•") || slices.ContainsFunc(lines[1:], typedItem.MatchString):
		return true
	case first[0] == '-' || len(b.blocks) == 0:
		return false
	}
	above := b.blocks[len(b.blocks)-1]
	return above.Kind == Heading || above.Kind == Paragraph && LeadsOn(above.Text()) || IsBold(above.Lines[0]) || b.loneItem == len(b.blocks)
}

func (b *builder) addLooseList(p Block, parses int) {
	lines := slices.Clone(p.Lines)
	for i, line := range lines {
		if m := typedItem.FindStringSubmatch(line); m != nil {
			lines[i] = cmp.Or(m[3], "-") + " " + m[1] + m[2] + m[4] + line[len(m[0]):]
		}
	}
	b.read(NewSource(lines, p.Line), parses+1)
	if len(b.blocks) > 0 && len(b.blocks[len(b.blocks)-1].Items) == 1 {
		b.loneItem = len(b.blocks)
	}
}

// Hangs reports whether a list is indented under a numbered one, though too little to be inside its last item.
func Hangs(list Block, above Item) bool {
	line := above.Lines[0]
	return list.Line <= above.Last()+2 && indentOf(list.Lines[0]) > indentOf(line) && strings.IndexAny(strings.TrimSpace(line), "0123456789") == 0
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
