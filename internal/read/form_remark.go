package read

import (
	"cmp"
	"strings"

	"tail-issues/internal/read/remark"
	"tail-issues/internal/read/rules"
	"tail-issues/internal/read/section"
	"tail-issues/internal/text"
)

// readRemarks reads the sentences that put work off.
func readRemarks(r *reader) {
	if !r.options.wants(Remark) {
		return
	}
	for i := range r.blocks {
		r.readLedSections(i)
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

func (r *reader) setting() remark.Setting {
	return remark.Setting{Headings: r.options.headings, Links: r.links, Answers: r.inThread}
}

func (r *reader) remarksIn(paragraph string) ([]string, []remark.Remark) {
	return r.setting().In(paragraph)
}

func remarkAt(line int, cue rules.Cue) claim {
	return claim{kind: Remark, rule: cue.Rule, likelihood: int(cue.Likelihood), cueLine: line}
}

func (r *reader) readParagraph(i int) {
	block, setting := r.blocks[i], r.setting()
	setting.Answers = setting.Answers || r.isFree(i-1, text.Quote)
	sentences, remarks := setting.In(r.untaken(block))
	line, counted := block.Line, 0
	for n, said := range remarks {
		line += strings.Count(strings.Join(sentences[counted:said.From], ""), "\n")
		counted = said.From
		written := strings.Join(sentences[said.From:said.To], "")
		words := strings.TrimSpace(written)
		c := remarkAt(line, said.Cue)
		if strings.HasPrefix(written, "\n") {
			c.cueLine++
		}
		c.cueAt = r.src.Locate(c.cueLine, min(c.cueLine+strings.Count(words, "\n"), block.Last()), words)
		if said.To >= len(sentences)-1 && r.addLedList(c, i, said.To == len(sentences), said.Title != "") {
			continue
		}
		p := Proposal{Title: said.Title, Text: words, Work: c.cueAt}
		if p.Title == "" && n == 0 {
			p = r.namedAbove(p, i)
		}
		if said.To == len(sentences) {
			p = r.namedBelow(p, i)
		}
		r.addRemark(c, p, said.Said, i == 0 && n == 0)
	}
}

// addRemark keeps a remark whose work is named, or may be by an earlier post: one in a thread, or one that opens a comment.
func (r *reader) addRemark(c claim, p Proposal, said string, opensPost bool) {
	// It is known by its own sentence, so that a better reading of those around it keeps its line.
	if !rules.NamesWork(said) {
		said = p.Text
	}
	unnamed := p.Title == "" && !r.inThread
	if !unnamed || opensPost && c.likelihood == int(rules.Surely) && rules.PointsBack(p.Text) {
		r.add(c, c.cueLine, asItem(said), found{proposal: p, answersPost: unnamed})
	}
}

// isFree reports whether there is a block of some kind that no form has read.
func (r *reader) isFree(i int, kind text.Kind) bool {
	return i >= 0 && i < len(r.blocks) && r.blocks[i].Kind == kind && !r.isTaken(r.blocks[i].Line)
}

func (r *reader) isPlainParagraph(i int) bool {
	return r.isFree(i, text.Paragraph) && !r.holdsCue(r.blocks[i])
}

// namedAbove gives a bare "let's do that later" the quote or the paragraph that it answers.
func (r *reader) namedAbove(p Proposal, i int) Proposal {
	if i--; r.isFree(i, text.Code) {
		i--
	}
	var above string
	switch {
	case r.isFree(i, text.Quote):
		above = unquoted(r.blocks[i])
	case r.isPlainParagraph(i) && rules.PointsBack(p.Text):
		above = r.blocks[i].Text()
	default:
		return p
	}
	if p.Title = remark.Subject(above); r.inThread && r.blocks[i].Kind != text.Quote {
		p.Title = remark.Proposed(above)
	}
	if p.Title != "" {
		p.Text, p.Work = above+"\n\n"+p.Text, r.src.Span(r.blocks[i].Line, r.blocks[i].Last())
	}
	return p
}

// namedBelow gives a remark the next paragraph, if that ends its sentence or names its work.
func (r *reader) namedBelow(p Proposal, i int) Proposal {
	if !r.isPlainParagraph(i + 1) {
		return p
	}
	below := r.blocks[i+1]
	switch {
	case !text.StartsAnew(p.Text, below.Text()) && text.TrimStop(p.Text) == p.Text:
		p.Title = cmp.Or(p.Title, remark.Subject(below.Text()))
	case p.Title != "":
		return p
	case text.LeadsOn(p.Text):
		p.Title = remark.Subject(below.Text())
	default:
		p.Title = remark.Proposed(below.Text())
	}
	if p.Title != "" {
		p.Text, p.Work.To = p.Text+"\n\n"+below.Text(), r.src.Span(below.Line, below.Last()).To
	}
	return p
}

// addLedList offers the items of the list that a remark leads into, if it does.
func (r *reader) addLedList(c claim, i int, endsParagraph, isNamed bool) bool {
	if i+1 == len(r.blocks) || r.blocks[i+1].Kind != text.List {
		return false
	}
	leadsOn := text.LeadsOn(r.blocks[i].Text())
	if !leadsOn && (!endsParagraph || isNamed) || !endsParagraph && isNamed {
		return false
	}
	r.addItems(c, r.blocks[i+1].Items, nil)
	return true
}

// readLedSections offers each of the sections that a remark leads into, under its heading.
func (r *reader) readLedSections(i int) {
	if !r.isFree(i, text.Paragraph) || !r.isFree(i+1, text.Heading) || !text.LeadsOn(r.blocks[i].Text()) {
		return
	}
	sentences, remarks := r.remarksIn(r.blocks[i].Text())
	if remarks == nil || remarks[len(remarks)-1].To < len(sentences) {
		return
	}
	c := remarkAt(r.blocks[i].Last(), remarks[len(remarks)-1].Cue)
	for _, part := range remark.Sections(r.blocks[i+1:]) {
		first, last := part[0].Line, part[len(part)-1].Last()
		work := r.src.Span(first, last)
		r.addText(c, first, work.Of(r.src.Text), work)
		r.take(r.blocks[i].Line, r.blocks[i].Last())
		r.take(first, last)
	}
}

// readRemarkItems offers the whole of each item that has a remark in it and names its work.
func (r *reader) readRemarkItems(items []text.Item) {
	for _, item := range items {
		if r.isTaken(item.Line) || section.IsTask(item) && rules.IsTemplateItem(item.Lead()) {
			continue
		}
		var surest rules.Cue
		var title string
		for _, p := range item.Paragraphs {
			_, remarks := r.remarksIn(r.untaken(p))
			for _, said := range remarks {
				surest, title = rules.Stronger(surest, said.Cue), cmp.Or(title, said.Title)
			}
		}
		switch c := remarkAt(item.Line, surest); {
		case surest.Likelihood == rules.None:
			r.readRemarkItems(item.Sub)
		case len(item.Sub) > 0 && text.LeadsOn(item.Lead()):
			r.addItems(c, item.Sub, nil)
		case title != "" || r.inThread || remark.Subject(item.Lead()) != "":
			r.addWhole(c, item, found{proposal: Proposal{Title: title}})
		}
	}
}
