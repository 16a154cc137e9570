package extract

import (
	"fmt"
	"slices"
	"strings"

	"tail-issues/internal/extract/bots"
	"tail-issues/internal/extract/cue"
	"tail-issues/internal/extract/outline"
	"tail-issues/internal/pull"
	"tail-issues/tail/finding"
)

// readThread reads each post of a thread. A list gives its own items, and any other cue gives the thread.
func (c conversation) readThread(thread *pull.Thread, pullRequest int) Reading {
	var all Reading
	var cues []found
	first := thread.Posts[0]
	if c.wants(Remark) && bots.IsPreexisting(first.Body) && !first.Hidden {
		cues = append(cues, found{candidate: Candidate{Kind: Remark, Cue: first, Likelihood: int(cue.Surely)}})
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
	items := slices.DeleteFunc(slices.Clone(cues), func(f found) bool { return !f.isItem || f.candidate.Kind != Asked || f.candidate.Post.ID != first.ID })
	for _, f := range oneForEachCue(cues) {
		said := f.candidate
		switch {
		case f.isItem:
			said.Thread = thread
			all.Candidates = append(all.Candidates, said)
		case said.Kind == Commanded && said.Title == "" && len(items) > 0:
			for _, item := range items {
				item.candidate.Thread = thread
				all.Candidates = append(all.Candidates, item.candidate.commandedBy(said))
			}
		case !first.Hidden:
			all.Candidates = append(all.Candidates, whole.cuedBy(f))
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
		case last < 0 || kept[last].candidate.Cue != f.candidate.Cue:
			last, kept = len(kept), append(kept, f)
		case rank(f.candidate) > rank(kept[last].candidate):
			kept[last] = f
		}
	}
	return kept
}

func rank(c Candidate) int {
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
func (c conversation) wholeThread(thread *pull.Thread, pullRequest int) Candidate {
	first := thread.Posts[0]
	task := fmt.Sprintf("discussion_r%d", first.ID)
	if pullRequest != 0 {
		task = fmt.Sprintf("%s (#%d)", task, pullRequest)
	}
	comment := bots.Read(first.Body)
	return Candidate{
		Finding: finding.Finding{Number: 1, Line: 1, Text: task, Title: "thread", Task: task},
		Title:   comment.Title, Text: c.withoutCue(comment.Text),
		Post: first, Cue: first, Thread: thread, WholeThread: true,
	}
}

// withoutCue returns a thread's first comment without a command, or the "Follow-up:" that opens it.
func (c conversation) withoutCue(text string) string {
	if lines := outline.Lines(text); slices.ContainsFunc(lines, isCommand) {
		text = withoutCommands(lines)
	}
	if _, meaning, rest := c.opened(text); meaning == cue.Asks {
		return rest
	}
	return text
}

// cuedBy returns a whole thread as one post asks for it or puts it off.
func (c Candidate) cuedBy(f found) Candidate {
	said := f.candidate
	c.Kind, c.Cue, c.Likelihood, c.Refers = said.Kind, said.Cue, said.Likelihood, said.Refers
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
	standsAlone := cue.NamesWork(reply) && cue.PutsOff(reply) == cue.None && !leansBack.MatchString(reply)
	answers := strings.HasSuffix(firstSentence(first), "?") && !narrates.MatchString(reply)
	return cue.OrdersWork(reply) || standsAlone && (proposes.MatchString(reply) || answers)
}

func (c Candidate) commandedBy(said Candidate) Candidate {
	c.Kind, c.Cue = Commanded, said.Cue
	return c
}
