package read

import (
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// readRemarks reads the sentences that put work off.
func readRemarks(r *reader) {
	if !r.options.wants(Remark) {
		return
	}
	// A line that announces a section was a cue already.
	for _, s := range r.sections {
		if s.meaning != rules.Unrelated {
			r.take(s.heading.Last(), s.heading.Last())
		}
	}
	for i, block := range r.blocks {
		switch block.Kind {
		case text.Paragraph:
			r.readParagraph(i)
		case text.List:
			r.readRemarkItems(block.Items)
		}
	}
}

// untaken returns a paragraph's lines up to the first that another form has read.
func (r *reader) untaken(p text.Block) string {
	end := 0
	for end < len(p.Lines) && !r.isTaken(p.Line+end) {
		end++
	}
	return strings.Join(p.Lines[:end], "\n")
}

// remark is some sentences of a paragraph.
type remark struct {
	from, to   int
	likelihood rules.Likelihood
}

// remarksIn returns each sentence that puts work off, with the one before it where it does not name the work.
func (r *reader) remarksIn(said string) (sentences []string, remarks []remark) {
	if !r.options.headings.Possible(said) {
		return nil, nil
	}
	sentences = text.Sentences(said)
	for i, sentence := range sentences {
		found := remark{i, i + 1, r.putsOff(sentence)}
		if found.likelihood == rules.None || i+1 < len(sentences) && isOnlyTracking(sentences[i+1]) {
			continue
		}
		if i > 0 && !rules.NamesWork(sentence) {
			found.from--
		}
		last := len(remarks) - 1
		if last >= 0 && remarks[last].to > found.from {
			remarks[last].to, remarks[last].likelihood = found.to, max(remarks[last].likelihood, found.likelihood)
			continue
		}
		remarks = append(remarks, found)
	}
	return sentences, remarks
}

// putsOff also takes a "Follow-up:" that opens a sentence and not its paragraph.
func (r *reader) putsOff(sentence string) rules.Likelihood {
	label, rest := opening(strings.TrimSpace(sentence))
	if r.options.openingMeaning(label) >= rules.Offers && !rules.IsNoWork(rest) {
		return rules.Surely
	}
	return rules.PutsOff(sentence)
}

func isOnlyTracking(sentence string) bool {
	const longest = 120
	return len(sentence) <= longest && rules.IsTracked(sentence)
}

func (r *reader) readParagraph(i int) {
	block := r.blocks[i]
	sentences, remarks := r.remarksIn(r.untaken(block))
	line, counted := block.Line, 0
	for _, found := range remarks {
		line += strings.Count(strings.Join(sentences[counted:found.from], ""), "\n")
		counted = found.from
		written := strings.Join(sentences[found.from:found.to], "")
		said := strings.TrimSpace(written)
		c := claim{kind: Remark, likelihood: int(found.likelihood), cueLine: line}
		if strings.HasPrefix(written, "\n") {
			c.cueLine++
		}
		c.cueAt = r.locate(c.cueLine, min(c.cueLine+strings.Count(said, "\n"), block.Last()), said)
		if found.to >= len(sentences)-1 && r.addLedList(c, i, found.to == len(sentences), said) {
			continue
		}
		work := c.cueAt
		if found.from == 0 && !rules.NamesWork(said) {
			if subject := r.subject(i); subject != "" {
				said, work = subject+said, r.span(r.blocks[i-1].Line, r.blocks[i-1].Last())
			}
		}
		r.addText(c, c.cueLine, said, work)
	}
}

// addLedList offers the items of the list that a remark leads into, if it does.
func (r *reader) addLedList(c claim, i int, endsParagraph bool, said string) bool {
	if i+1 == len(r.blocks) || r.blocks[i+1].Kind != text.List {
		return false
	}
	leadsOn := text.LeadsOn(r.blocks[i].Text())
	if !leadsOn && (!endsParagraph || rules.NamesWork(said)) || !endsParagraph && rules.NamesWork(said) {
		return false
	}
	for _, item := range r.blocks[i+1].Items {
		r.addItem(c, item, nil)
	}
	return true
}

// subject returns the quote or the paragraph that a bare "let's do that later" answers.
func (r *reader) subject(i int) string {
	if i == 0 || r.isTaken(r.blocks[i-1].Line) {
		return ""
	}
	switch above := r.blocks[i-1]; above.Kind {
	case text.Quote:
		return strings.TrimSpace(strings.Join(text.Unquoted(above.Lines), "\n")) + "\n\n"
	case text.Paragraph:
		_, remarks := r.remarksIn(above.Text())
		if remarks == nil && rules.NamesWork(above.Text()) {
			return above.Text() + "\n\n"
		}
	}
	return ""
}

// readRemarkItems offers the whole of each item that has a remark in it.
func (r *reader) readRemarkItems(items []text.Item) {
	for _, item := range items {
		if r.isTaken(item.Line) || isTask(item) && rules.IsTemplateItem(item.Lead()) {
			continue
		}
		likelihood := rules.None
		for _, p := range item.Paragraphs {
			_, remarks := r.remarksIn(r.untaken(p))
			for _, found := range remarks {
				likelihood = max(likelihood, found.likelihood)
			}
		}
		if likelihood == rules.None {
			r.readRemarkItems(item.Sub)
			continue
		}
		r.addRemarkItem(claim{kind: Remark, likelihood: int(likelihood), cueLine: item.Line}, item)
	}
}

func (r *reader) addRemarkItem(c claim, item text.Item) {
	if len(item.Sub) > 0 && text.LeadsOn(item.Lead()) {
		for _, sub := range item.Sub {
			r.addItem(c, sub, nil)
		}
		return
	}
	written := item.Written()
	r.add(c, item.Line, written, found{proposal: Proposal{Text: text.Content(written), Work: r.span(item.Line, item.Last()), IsItem: true}})
}
