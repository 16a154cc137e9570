package remark

import "tail-issues/internal/text"

// Sections cuts some blocks, of which the first is a heading, at each heading of that level. A higher one or a rule ends them.
func Sections(blocks []text.Block) (parts [][]text.Block) {
	level := blocks[0].Level
	for _, b := range blocks {
		switch isHeading := b.Kind == text.Heading; {
		case isHeading && b.Level < level, b.Kind == text.Rule:
			return parts
		case isHeading && b.Level == level:
			parts = append(parts, nil)
		}
		if b.Kind != text.End {
			parts[len(parts)-1] = append(parts[len(parts)-1], b)
		}
	}
	return parts
}
