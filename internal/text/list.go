package text

import "strings"

// CutAtLabels splits a list at each label that stands right under one of its
// items, with no indent. To CommonMark that line is the end of the item, and to
// its writer the heading of the next ones.
func CutAtLabels(list Block) []Block {
	var blocks []Block
	var items []Item
	flush := func() {
		first, last := items[0].Line-list.Line, items[len(items)-1].Last()-list.Line
		blocks = append(blocks, Block{Kind: List, Line: items[0].Line, Lines: list.Lines[first : last+1], Depth: list.Depth, Start: list.Start, Items: items})
		items, list.Start = nil, 0
	}
	for i, item := range list.Items {
		last := len(item.Lines) - 1
		line := item.Lines[last]
		isLabel := last > 0 && i+1 < len(list.Items) && line == strings.TrimLeft(line, " \t") && IsLabel(line) && StartsAnew(item.Lines[last-1], line)
		if !isLabel {
			items = append(items, item)
			continue
		}
		items = append(items, item.before(item.Last()))
		flush()
		blocks = append(blocks, Block{Kind: Paragraph, Line: item.Last(), Lines: item.Lines[last:], Depth: list.Depth})
	}
	flush()
	return blocks
}

// before returns the part of an item above a line.
func (i Item) before(line int) Item {
	cut := Item{Line: i.Line, Lines: i.Lines[:min(len(i.Lines), line-i.Line)]}
	for _, p := range i.Paragraphs {
		if p.Line < line {
			p.Lines = p.Lines[:min(len(p.Lines), line-p.Line)]
			cut.Paragraphs = append(cut.Paragraphs, p)
		}
	}
	for _, sub := range i.Sub {
		if sub.Line < line {
			cut.Sub = append(cut.Sub, sub.before(line))
		}
	}
	return cut
}
