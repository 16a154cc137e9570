package read

import (
	"regexp"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

var (
	// The ways to set opening words off. Each captures them, and ends where the finding starts.
	openings = []*regexp.Regexp{
		regexp.MustCompile(`^[^\pL\d*_]*(?:\*\*|__)([^*_\n]+?)(?:[:.](?:\*\*|__)|(?:\*\*|__)[ \t]*(?::|[—–]|- ))\s*`),
		regexp.MustCompile(`^[^\pL\d*_]*[*_]([^*_\n]+?)(?::[*_]|[*_]:)\s*`),
		regexp.MustCompile(`^(?:\*\*)?\[([^\[\]\n]+)\](?:\*\*)?:?\s+`),
		regexp.MustCompile("^((?:[^:.`\\n(\"“]|\\([^()\\n]*\\))+?)(?::\\s+| [—–-] )"),
	}
	// Bold words that nothing sets off may as well begin a sentence.
	boldOpening = regexp.MustCompile(`(?s)^[^\pL\d*_]*(?:\*\*|__)([^*_\n]{1,80})(?:\*\*|__)[ \t]+([^\s(—–:-].*)`)
	followsUp   = opensWith(`to|of|on|from|for|after|is|are|was|were`)
	// The number of one of several. With "#" and two digits it is as likely a pull request's.
	ordinal = regexp.MustCompile(` (?:(?:№ ?)?\d{1,2}(?:/\d{1,2})?|#\d|(#\d\d))$`)
	struck  = regexp.MustCompile(`^[*_]*(?:~|<(?:del|s|strike)>)`)
	// A review's label with its decorations, as in "suggestion (follow-up)".
	decorated = regexp.MustCompile(`(?i)^[\W_]*(?:suggestion|issue|nit|nitpick|todo|chore|thought|note|minor|idea|optional|non-blocking)[*_]*(?: ?\((.+)\)|[,/] ?(.+))[*_]*$`)
)

// opening returns the words that open a text and are set off from it, and the rest.
func opening(said string) (label, rest string) {
	const longest = 160
	own := text.WithoutAddressees(said)
	head := own[:min(len(own), longest)]
	if !strings.ContainsAny(head, ":—–-]*_") || struck.MatchString(head) {
		return "", said
	}
	for _, pattern := range openings {
		if m := pattern.FindStringSubmatch(head); m != nil {
			return m[1], own[len(m[0]):]
		}
	}
	return "", said
}

// opened returns the words that open a text, what they mean, and the rest.
func (c conversation) opened(said string) (label string, meaning rules.Meaning, rest string) {
	label, rest = opening(said)
	if meaning = c.openingMeaning(label); meaning >= rules.Offers {
		return label, meaning, rest
	}
	m := boldOpening.FindStringSubmatch(text.WithoutAddressees(said))
	switch {
	case m == nil || c.openingMeaning(m[1]) != rules.Asks || meaning == rules.Unrelated || followsUp.MatchString(m[2]):
		return label, meaning, rest
	case rules.OrdersWork(m[2]):
		return m[1], rules.Asks, m[2]
	}
	return m[1], rules.Offers, m[2]
}

func (c conversation) openingMeaning(label string) rules.Meaning {
	if label == "" || !c.headings.Possible(label) {
		return rules.Unknown
	}
	meaning := c.headings.Meaning(label)
	if m := ordinal.FindStringSubmatch(label); m != nil && c.headings.Meaning(strings.TrimSuffix(label, m[0])) == rules.Asks {
		meaning = rules.Asks
		if m[1] != "" {
			meaning = rules.Offers
		}
	}
	if m := decorated.FindStringSubmatch(label); m != nil {
		for decoration := range strings.SplitSeq(m[1]+m[2], ",") {
			meaning = max(meaning, c.headings.Meaning(decoration))
		}
	}
	return meaning
}

// opener returns how the words that open a text take the rest of it, if they do.
func (r *reader) opener(said string, line int) (c claim, rest string, opens bool) {
	label, meaning, rest := r.options.opened(said)
	switch {
	case meaning == rules.Asks && !isDoubtful(rest):
		c = claim{kind: Asked, likelihood: likelyAsked, cueLine: line}
	case meaning == rules.Asks:
		c = claim{kind: Doubted, likelihood: likelyMinor, cueLine: line}
	case meaning == rules.Offers && text.IsLabel(label+":"):
		c = claim{kind: Section, likelihood: likelySection, cueLine: line}
	case meaning == rules.ToDo:
		c = claim{kind: Remark, likelihood: likelyMinor, cueLine: line}
	default:
		return claim{}, "", false
	}
	return c, rest, r.options.wants(c.kind)
}

// readOpeners reads the paragraphs and list items that open with "Follow-up:" or the like.
func readOpeners(r *reader) {
	for i, block := range r.blocks {
		switch block.Kind {
		case text.Paragraph, text.Heading:
			r.readOpeningLines(block, r.blocks[i+1:])
		case text.List:
			r.readOpeningItems(block.Items)
		}
	}
}

// readOpeningLines goes up a paragraph, since each finding runs to the start of the next.
func (r *reader) readOpeningLines(block text.Block, after []text.Block) {
	if len(after) > 0 && after[0].Kind == text.List && r.isTaken(after[0].Line) && introducesList(block.Text()) {
		return
	}
	end := len(block.Lines)
	for i := end - 1; i >= 0; i-- {
		line := block.Line + i
		if isCommand(block.Lines[i]) {
			end = i
		}
		if r.isTaken(line) || i > 0 && !text.StartsAnew(block.Lines[i-1], block.Lines[i]) {
			continue
		}
		_, rest, opens := r.opener(strings.TrimSpace(block.Lines[i]), line)
		if !opens || rest == "" || end == i {
			continue
		}
		if end < len(block.Lines) {
			after = nil
		}
		r.addOpened(text.Block{Kind: block.Kind, Line: line, Lines: block.Lines[i:end]}, after)
		end = i
	}
}

func (r *reader) addOpened(block text.Block, after []text.Block) {
	details := r.details(block, after)
	parts := append([]text.Block{block}, details...)
	c, rest, opens := r.opener(joined(parts), parts[0].Line)
	if !opens {
		return
	}
	if block.Kind == text.Heading && c.kind == Asked { // as often the title of work that follows up an earlier one
		c.kind, c.likelihood = Doubted, likelyDoubted
	}
	last := parts[len(parts)-1]
	f := found{proposal: Proposal{Text: rest, Work: r.locate(block.Line, last.Last(), rest)}}
	if !rules.IsNoWork(rest) {
		f.explanation = r.takeExplanation(last, after[len(details):])
	}
	r.add(c, block.Line, asItem(rest), f)
	r.take(block.Line, last.Last())
}

// details returns the code or the list without which a paragraph is not whole, and which is part of its identity.
func (r *reader) details(paragraph text.Block, after []text.Block) []text.Block {
	if len(after) == 0 || r.isTaken(after[0].Line) {
		return nil
	}
	if after[0].Kind == text.Code || after[0].Kind == text.List && text.LeadsOn(paragraph.Text()) {
		return after[:1]
	}
	return nil
}

func (r *reader) readOpeningItems(items []text.Item) {
	for _, item := range items {
		if !r.isTaken(item.Line) && !r.readOpeningItem(item) {
			r.readOpeningItems(item.Sub)
		}
	}
}

func (r *reader) readOpeningItem(item text.Item) bool {
	lead := item.Lead()
	if len(item.Sub) > 0 && r.readAnnouncingItem(item, lead) {
		return true
	}
	_, _, opens := r.opener(lead, item.Line)
	if !opens {
		return false
	}
	c, rest, opens := r.opener(text.Content(item.Written()), item.Line)
	if !opens {
		return false
	}
	written := asItem(rest)
	if _, ticked := item.Box(); ticked {
		written = asItem("[x] " + rest)
	}
	work := r.locate(item.Line, item.Last(), rest)
	r.add(c, item.Line, written, found{proposal: Proposal{Text: rest, Work: work, IsItem: true}, isItem: true})
	r.take(item.Line, item.Last())
	return true
}

// readAnnouncingItem reads the sub-items of an item that is a heading in all but form.
func (r *reader) readAnnouncingItem(item text.Item, lead string) bool {
	c := claim{kind: Asked, likelihood: likelyAsked, cueLine: item.Line}
	switch meaning := r.options.headings.Meaning(lead); {
	case meaning == rules.Offers && text.IsLabel(strings.TrimSuffix(lead, ":")+":"):
		c.kind, c.likelihood = Section, likelySection
	case meaning != rules.Asks:
		return false
	}
	if !r.options.wants(c.kind) || isDropped(item) {
		return false
	}
	for _, sub := range item.Sub {
		r.addItem(c, sub, nil)
	}
	r.take(item.Line, item.Last())
	return true
}
