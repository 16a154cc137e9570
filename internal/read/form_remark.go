package read

import (
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/read/section"
	"tail-issues/internal/text"
)

// readRemarks reads the sentences that put work off.
func readRemarks(r *reader) {
	if !r.options.wants(Remark) {
		return
	}
	// A line that announces a section was a cue already.
	for _, s := range r.sections {
		if s.Meaning != rules.Unrelated {
			r.take(s.Heading.Last(), s.Heading.Last())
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
	from, to int
	cue      rules.Cue
}

// remarksIn returns each sentence that puts work off, with the one before it where it does not name the work.
func (r *reader) remarksIn(paragraph string) (sentences []string, remarks []remark) {
	if !r.options.headings.Possible(paragraph) {
		return nil, nil
	}
	sentences = text.Sentences(paragraph)
	for i, sentence := range sentences {
		found := remark{i, i + 1, r.putsOff(sentence)}
		if found.cue.Likelihood == rules.None || i+1 < len(sentences) && isOnlyTracking(sentences[i+1]) {
			continue
		}
		if i > 0 && !rules.NamesWork(sentence) {
			found.from--
		}
		last := len(remarks) - 1
		if last >= 0 && remarks[last].to > found.from {
			remarks[last].to, remarks[last].cue = found.to, rules.Stronger(remarks[last].cue, found.cue)
			continue
		}
		remarks = append(remarks, found)
	}
	return sentences, remarks
}

// putsOff also takes a "Follow-up:" that opens a sentence and not its paragraph.
func (r *reader) putsOff(sentence string) rules.Cue {
	label, rest := rules.Opening(strings.TrimSpace(sentence))
	if cue := r.options.headings.OfOpening(label); cue.Meaning >= rules.Offers && !rules.IsNoWork(rest) {
		return rules.Cue{Rule: cue.Rule, Likelihood: rules.Surely}
	}
	return rules.Remark(sentence)
}

func remarkAt(line int, cue rules.Cue) claim {
	return claim{kind: Remark, rule: cue.Rule, likelihood: int(cue.Likelihood), cueLine: line}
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
		words := strings.TrimSpace(written)
		c := remarkAt(line, found.cue)
		if strings.HasPrefix(written, "\n") {
			c.cueLine++
		}
		c.cueAt = r.src.Locate(c.cueLine, min(c.cueLine+strings.Count(words, "\n"), block.Last()), words)
		if found.to >= len(sentences)-1 && r.addLedList(c, i, found.to == len(sentences), words) {
			continue
		}
		work := c.cueAt
		if found.from == 0 && !rules.NamesWork(words) {
			if subject := r.subject(i); subject != "" {
				words, work = subject+words, r.src.Span(r.blocks[i-1].Line, r.blocks[i-1].Last())
			}
		}
		r.addText(c, c.cueLine, words, work)
	}
}

// addLedList offers the items of the list that a remark leads into, if it does.
func (r *reader) addLedList(c claim, i int, endsParagraph bool, words string) bool {
	if i+1 == len(r.blocks) || r.blocks[i+1].Kind != text.List {
		return false
	}
	leadsOn := text.LeadsOn(r.blocks[i].Text())
	if !leadsOn && (!endsParagraph || rules.NamesWork(words)) || !endsParagraph && rules.NamesWork(words) {
		return false
	}
	r.addItems(c, r.blocks[i+1].Items, nil)
	return true
}

// subject returns the quote or the paragraph that a bare "let's do that later" answers.
func (r *reader) subject(i int) string {
	if i == 0 || r.isTaken(r.blocks[i-1].Line) {
		return ""
	}
	switch above := r.blocks[i-1]; above.Kind {
	case text.Quote:
		return unquoted(above) + "\n\n"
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
		if r.isTaken(item.Line) || section.IsTask(item) && rules.IsTemplateItem(item.Lead()) {
			continue
		}
		var surest rules.Cue
		for _, p := range item.Paragraphs {
			_, remarks := r.remarksIn(r.untaken(p))
			for _, found := range remarks {
				surest = rules.Stronger(surest, found.cue)
			}
		}
		if surest.Likelihood == rules.None {
			r.readRemarkItems(item.Sub)
			continue
		}
		c := remarkAt(item.Line, surest)
		if len(item.Sub) > 0 && text.LeadsOn(item.Lead()) {
			r.addItems(c, item.Sub, nil)
		} else {
			r.addWhole(c, item, found{})
		}
	}
}
