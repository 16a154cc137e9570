package read

import (
	"fmt"
	"slices"
	"strings"

	"tail-issues/internal/finding"
	"tail-issues/internal/pull"
	"tail-issues/internal/read/bots"
	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// readThread reads each post of a thread. A list gives its own items, and any other cue gives the thread.
func (c conversation) readThread(thread *pull.Thread, pullRequest int) Reading {
	var all Reading
	var cues []found
	first := thread.Posts[0]
	if c.wants(Remark) && bots.IsPreexisting(first.Body) && !first.Hidden {
		cues = append(cues, found{proposal: Proposal{Kind: Remark, Cue: first, CueAt: newSource(first.Body).whole(), Likelihood: int(rules.Surely)}})
	}
	for _, post := range thread.Posts {
		read := c.read(post, pullRequest, true)
		all.Problems = append(all.Problems, read.problems...)
		cues = append(cues, read.found...)
	}
	if len(cues) == 0 {
		return all
	}
	whole := c.wholeThread(thread, pullRequest)
	// Where the first comment lists what it asks for, a bare command accepts that list and adds no finding.
	items := slices.DeleteFunc(slices.Clone(cues), func(f found) bool { return !f.isItem || f.proposal.Kind != Asked || f.proposal.Post.ID != first.ID })
	for _, f := range oneForEachCue(cues) {
		said := f.proposal
		switch {
		case f.isItem:
			said.Thread = thread
			all.Proposals = append(all.Proposals, said)
		case said.Kind == Commanded && said.Title == "" && len(items) > 0:
			for _, item := range items {
				item.proposal.Thread = thread
				all.Proposals = append(all.Proposals, item.proposal.commandedBy(said))
			}
		case !first.Hidden:
			all.Proposals = append(all.Proposals, whole.cuedBy(f))
		case said.Kind.asked():
			all.Problems = append(all.Problems, problemAt(said.Cue, HiddenThread, f.cueLine))
		}
	}
	return all
}

// oneForEachCue leaves, of the ways in which one post names the whole thread, the likeliest.
func oneForEachCue(cues []found) (kept []found) {
	last := -1
	for _, f := range cues {
		switch {
		case f.isItem:
			kept = append(kept, f)
		case last < 0 || kept[last].proposal.Cue != f.proposal.Cue:
			last, kept = len(kept), append(kept, f)
		case rank(f.proposal) > rank(kept[last].proposal):
			kept[last] = f
		}
	}
	return kept
}

func rank(c Proposal) int {
	rank := c.Likelihood
	if c.Kind == Commanded {
		rank++
	}
	if c.Title != "" {
		rank++
	}
	return rank
}

// wholeThread is a thread as one finding. Its identity is its first comment's id, so no edit changes it.
func (c conversation) wholeThread(thread *pull.Thread, pullRequest int) Proposal {
	first := thread.Posts[0]
	task := fmt.Sprintf("discussion_r%d", first.ID)
	if pullRequest != 0 {
		task = fmt.Sprintf("%s (#%d)", task, pullRequest)
	}
	comment := bots.Read(first.Body)
	work := newSource(first.Body).whole()
	return Proposal{
		Finding: finding.Finding{Number: 1, Line: 1, Text: task, Title: "thread", Task: task},
		Title:   comment.Title, Text: c.withoutCue(comment.Text),
		Post: first, Cue: first, Work: work, CueAt: work, Thread: thread, WholeThread: true,
	}
}

// withoutCue returns a thread's first comment without a command, or the "Follow-up:" that opens it.
func (c conversation) withoutCue(said string) string {
	if lines := text.Lines(said); slices.ContainsFunc(lines, isCommand) {
		said = withoutCommands(lines)
	}
	if _, meaning, rest := c.opened(said); meaning == rules.Asks {
		return rest
	}
	return said
}

// cuedBy returns a whole thread as one post asks for it or puts it off.
func (c Proposal) cuedBy(f found) Proposal {
	said := f.proposal
	c.Kind, c.Cue, c.CueAt, c.Likelihood, c.Refers = said.Kind, said.Cue, said.CueAt, said.Likelihood, said.Refers
	switch {
	case said.Title != "":
		c.Title = said.Title
	case said.Kind == Asked && said.Cue.ID != c.Post.ID && namesWorkOf(f.gist, c.Text):
		c.Title = f.gist
	}
	return c
}

// namesWorkOf reports whether the words after a reply's "Follow-up:" name the work better than the first comment does.
func namesWorkOf(reply, first string) bool {
	standsAlone := rules.NamesWork(reply) && rules.PutsOff(reply) == rules.None && !leansBack.MatchString(reply)
	answers := strings.HasSuffix(firstSentence(first), "?") && !narrates.MatchString(reply)
	return rules.OrdersWork(reply) || standsAlone && (proposes.MatchString(reply) || answers)
}

func (c Proposal) commandedBy(said Proposal) Proposal {
	c.Kind, c.Cue, c.CueAt = Commanded, said.Cue, said.CueAt
	return c
}
