package extract

import (
	"regexp"
	"slices"

	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
)

var (
	picture = regexp.MustCompile(`^(?:\[?!\[|<img\b|https?://\S+$)`)
	// thisChange opens a paragraph that goes back to the pull request itself.
	thisChange = opensWith(`(?:this|these|it|that)(?:['’]s| is| all)? (?:pr|pull request|changes?|patch|commits?|branch|also|closes|fixes|looks?|all|said|aside)|` +
		`otherwise,? (?:lgtm|(?:it |this )?looks|all|good|fine)|это(?:т)? (?:pr|изменение)`)
)

// takeExplanation takes the blocks that go on about the one above them, and returns their text.
func (r *reader) takeExplanation(above outline.Block, after []outline.Block) string {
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
func goesOn(above, block outline.Block) bool {
	leadsOn := above.Kind == outline.Paragraph && outline.LeadsOn(above.Text())
	switch block.Kind {
	case outline.Code:
		return true
	case outline.Quote:
		return leadsOn
	case outline.List:
		return leadsOn || block.Line == above.Last()+1 || isExplanation(block.Items)
	case outline.Paragraph:
		text := block.Text()
		return picture.MatchString(text) || leansBack.MatchString(text) && !thisChange.MatchString(text)
	}
	return false
}

// holdsCue reports whether a block may be a finding of its own.
func (r *reader) holdsCue(block outline.Block) bool {
	isCue := func(line string) bool {
		_, _, opens := r.opener(outline.Content(asItem(line)), 0)
		return opens || isCommand(line) || r.source.headings.Meaning(line) != cue.Unknown && outline.IsLabel(line)
	}
	return slices.ContainsFunc(paragraphsOf(block), func(p outline.Block) bool {
		_, remarks := r.remarksIn(p.Text())
		return remarks != nil || slices.ContainsFunc(p.Lines, isCue)
	})
}
