package read

import (
	"slices"
	"strings"

	"tail-issues/internal/text"
)

// addQuoted adds the quote above a command with no title, and what the command's giver says of it up to a line.
func (r *reader) addQuoted(c claim, cmd command, to int) {
	explanation := r.answer(cmd, to)
	inside := r.findingsIn(cmd.quote)
	if len(inside) == 0 {
		work := r.span(cmd.quote.Line, cmd.quote.Last())
		r.add(c, cmd.line, asItem(unquoted(cmd.quote)), found{proposal: Proposal{Text: unquoted(cmd.quote), Work: work}, explanation: explanation})
	}
	for _, f := range inside {
		if r.hasRoom(c.kind, cmd.line) {
			f.proposal.Finding.Line, f.explanation = cmd.line, explanation
			r.keep(c, f)
		}
	}
}

func unquoted(quote text.Block) string {
	return strings.TrimSpace(strings.Join(text.Unquoted(quote.Lines), "\n"))
}

// answer returns what stands between a quote and the end of its command, and goes on from there.
func (r *reader) answer(cmd command, to int) string {
	var lines []string
	for line := cmd.quote.Last() + 1; line <= min(to, cmd.block.Last()); line++ {
		if !r.isTaken(line) {
			lines = append(lines, r.lines[line-1])
		}
	}
	return strings.TrimSpace(withoutCommands(lines) + "\n\n" + r.takeExplanation(cmd.block, cmd.after))
}

// findingsIn reads a quote as its own post was read, so that what it repeats keeps its identity.
func (r *reader) findingsIn(quote text.Block) []found {
	post := r.post
	post.Body = strings.Join(text.Unquoted(quote.Lines), "\n")
	inner := newReader(r.options, post, r.pullRequest, false)
	readAskedLists(inner)
	readOpeners(inner)
	readAskedParagraphs(inner)
	if len(inner.blocks) == 1 && len(inner.blocks[0].Items) == 1 {
		inner.addItem(claim{kind: Asked, cueLine: 1}, inner.blocks[0].Items[0], nil)
	}
	inside := slices.DeleteFunc(inner.finish().found, func(f found) bool {
		// A mere offer in the middle of a quote need not be what the command is about.
		return f.proposal.Finding.Closed || !f.proposal.Kind.asked() && f.cueLine > 1
	})
	for i, f := range inside {
		work, above := f.proposal.Work, quote.Line-1
		inside[i].proposal.Work = r.locate(above+inner.lineAt(work.From), above+inner.lineAt(work.To), work.Of(inner.plain))
		if f.proposal.Parent != nil {
			parent := *f.proposal.Parent
			parent.Line += above
			inside[i].proposal.Parent = &parent
		}
	}
	return inside
}
