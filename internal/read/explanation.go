package read

import (
	"slices"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/read/section"
	"tail-issues/internal/text"
)

// takeExplanation takes the blocks that go on about the one above them, and returns their text.
func (r *reader) takeExplanation(above text.Block, after []text.Block) string {
	n := 0
	for n < len(after) && goesOn(above, after[n]) && !r.isTaken(after[n].Line) && !r.holdsCue(after[n]) {
		above, n = after[n], n+1
	}
	if n > 0 {
		r.take(after[0].Line, above.Last())
	}
	return joined(after[:n])
}

// goesOn reports whether a block shows that it belongs to the one above. What does not show it is the next subject.
func goesOn(above, block text.Block) bool {
	leadsOn := above.Kind == text.Paragraph && text.LeadsOn(above.Text())
	switch block.Kind {
	case text.Code:
		return true
	case text.Quote:
		return leadsOn
	case text.List:
		return leadsOn || block.Line == above.Last()+1 || section.IsExplanation(block.Items)
	case text.Paragraph:
		return rules.GoesOn(block.Text())
	}
	return false
}

// holdsCue reports whether a block may be a finding of its own.
func (r *reader) holdsCue(block text.Block) bool {
	isCue := func(line string) bool {
		_, _, opens := r.opener(text.Content(asItem(line)), 0)
		return opens || rules.IsCommand(line) || r.options.headings.Of(line).Meaning != rules.Unknown && text.IsLabel(line)
	}
	return slices.ContainsFunc(paragraphsOf(block), func(p text.Block) bool {
		_, remarks := r.remarksIn(p.Text())
		return remarks != nil || slices.ContainsFunc(p.Lines, isCue)
	})
}
