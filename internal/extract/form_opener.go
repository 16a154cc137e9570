package extract

import (
	"regexp"
	"strings"

	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
)

var (
	// The ways to set opening words off. Each captures them, and ends where the finding starts.
	openings = []*regexp.Regexp{
		regexp.MustCompile(`^[^\pL\d*_]*(?:\*\*|__)([^*_\n]+?)(?:[:.](?:\*\*|__)|(?:\*\*|__)[ \t]*(?::|[—–]|- ))\s*`),
		regexp.MustCompile(`^[^\pL\d*_]*[*_]([^*_\n]+?)(?::[*_]|[*_]:)\s*`),
		regexp.MustCompile(`^(?:\*\*)?\[([^\[\]\n]+)\](?:\*\*)?:?\s+`),
		regexp.MustCompile("^((?:[^:.`\\n(\"“]|\\([^()\\n]*\\))+?)(?::\\s+| [—–-] )"),
	}
	struck = regexp.MustCompile(`^[*_]*(?:~|<(?:del|s|strike)>)`)
	// A review's label with its decorations, as in "suggestion (follow-up)".
	decorated = regexp.MustCompile(`(?i)^[\W_]*(?:suggestion|issue|nit|nitpick|todo|chore|thought|note|minor|idea|optional|non-blocking)[*_]*(?: ?\((.+)\)|[,/] ?(.+))[*_]*$`)
)

// opening returns the words that open a text and are set off from it, and the rest.
func opening(text string) (label, rest string) {
	const longest = 160
	head := text[:min(len(text), longest)]
	if !strings.ContainsAny(head, ":—–-]*_") || struck.MatchString(head) {
		return "", text
	}
	for _, pattern := range openings {
		if m := pattern.FindStringSubmatch(head); m != nil {
			return m[1], text[len(m[0]):]
		}
	}
	return "", text
}

func (c conversation) openingMeaning(label string) cue.Meaning {
	if label == "" || !c.headings.Possible(label) {
		return cue.Unknown
	}
	meaning := c.headings.Meaning(label)
	if m := decorated.FindStringSubmatch(label); m != nil {
		for decoration := range strings.SplitSeq(m[1]+m[2], ",") {
			meaning = max(meaning, c.headings.Meaning(decoration))
		}
	}
	return meaning
}

// opener returns how the words that open a text take the rest of it, if they do.
func (r *reader) opener(text string, line int) (c claim, rest string, opens bool) {
	label, rest := opening(text)
	meaning := r.source.openingMeaning(label)
	switch {
	case meaning == cue.Asks && !isDoubtful(rest):
		c = claim{kind: Asked, likelihood: likelyAsked, cueLine: line}
	case meaning == cue.Asks:
		c = claim{kind: Doubted, likelihood: likelyMinor, cueLine: line}
	case meaning == cue.Offers && outline.IsLabel(label+":"):
		c = claim{kind: Section, likelihood: likelySection, cueLine: line}
	case meaning == cue.ToDo:
		c = claim{kind: Remark, likelihood: likelyMinor, cueLine: line}
	default:
		return claim{}, "", false
	}
	return c, rest, r.source.wants(c.kind)
}

// readOpeners reads the paragraphs and list items that open with "Follow-up:" or the like.
func readOpeners(r *reader) {
	for i, block := range r.blocks {
		switch block.Kind {
		case outline.Paragraph, outline.Heading:
			r.readOpeningLines(block, r.blocks[i+1:])
		case outline.List:
			r.readOpeningItems(block.Items)
		}
	}
}

// readOpeningLines goes up a paragraph, since each finding runs to the start of the next.
func (r *reader) readOpeningLines(block outline.Block, after []outline.Block) {
	if len(after) > 0 && after[0].Kind == outline.List && r.isTaken(after[0].Line) && introducesList(block.Text()) {
		return
	}
	end := len(block.Lines)
	for i := end - 1; i >= 0; i-- {
		line := block.Line + i
		if isCommand(block.Lines[i]) {
			end = i
		}
		if r.isTaken(line) || i > 0 && !outline.StartsAnew(block.Lines[i-1], block.Lines[i]) {
			continue
		}
		_, rest, opens := r.opener(strings.TrimSpace(block.Lines[i]), line)
		if !opens || rest == "" || end == i {
			continue
		}
		parts := []outline.Block{{Line: line, Lines: block.Lines[i:end]}}
		if end == len(block.Lines) {
			parts = append(parts, r.details(block, after)...)
		}
		r.addOpened(parts, block.Kind == outline.Heading)
		end = i
	}
}

func (r *reader) addOpened(parts []outline.Block, isHeading bool) {
	c, rest, opens := r.opener(joined(parts), parts[0].Line)
	if !opens {
		return
	}
	if isHeading && c.kind == Asked { // as often the title of work that follows up an earlier one
		c.kind, c.likelihood = Doubted, likelyDoubted
	}
	r.addText(c, parts[0].Line, rest)
	r.take(parts[0].Line, parts[len(parts)-1].Last())
}

// details returns the code or the list that belongs to a paragraph.
func (r *reader) details(paragraph outline.Block, after []outline.Block) []outline.Block {
	if len(after) == 0 || r.isTaken(after[0].Line) {
		return nil
	}
	if after[0].Kind == outline.Code || after[0].Kind == outline.List && outline.LeadsOn(paragraph.Text()) {
		return after[:1]
	}
	return nil
}

func (r *reader) readOpeningItems(items []outline.Item) {
	for _, item := range items {
		if !r.isTaken(item.Line) && !r.readOpeningItem(item) {
			r.readOpeningItems(item.Sub)
		}
	}
}

func (r *reader) readOpeningItem(item outline.Item) bool {
	lead := item.Lead()
	if len(item.Sub) > 0 && r.readAnnouncingItem(item, lead) {
		return true
	}
	_, _, opens := r.opener(lead, item.Line)
	if !opens {
		return false
	}
	c, rest, opens := r.opener(outline.Content(item.Written()), item.Line)
	if !opens {
		return false
	}
	written := asItem(rest)
	if _, ticked := item.Box(); ticked {
		written = asItem("[x] " + rest)
	}
	r.add(c, item.Line, written, found{candidate: Candidate{Text: rest}, isItem: true})
	r.take(item.Line, item.Last())
	return true
}

// readAnnouncingItem reads the sub-items of an item that is a heading in all but form.
func (r *reader) readAnnouncingItem(item outline.Item, lead string) bool {
	c := claim{kind: Asked, likelihood: likelyAsked, cueLine: item.Line}
	switch meaning := r.source.headings.Meaning(lead); {
	case meaning == cue.Offers && outline.IsLabel(strings.TrimSuffix(lead, ":")+":"):
		c.kind, c.likelihood = Section, likelySection
	case meaning != cue.Asks:
		return false
	}
	if !r.source.wants(c.kind) || isDropped(item) {
		return false
	}
	for _, sub := range item.Sub {
		r.addItem(c, sub, nil)
	}
	r.take(item.Line, item.Last())
	return true
}
