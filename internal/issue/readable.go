package issue

import (
	"cmp"
	"slices"
	"strings"

	"tail-issues/internal/finding"
	"tail-issues/internal/message"
	"tail-issues/internal/pull"
)

// maxFinding is how many bytes of a finding are shown. Escaped, they leave room for the rest of a body.
const maxFinding = 32_000

// rule ends the finding. A rule in the finding itself is written otherwise.
const rule = "---"

// Readable is the issue under the conversation source. It always fits.
func Readable(m Material) Text {
	m.Explanation = fewTicks(m.Explanation)
	w, title := m.rewriter(), m.title()
	head := m.finding(w, title) + "\n\n" + rule + "\n\n"
	paragraphs := m.replies(w)
	if len(paragraphs) > 0 {
		paragraphs = append(paragraphs, rule)
	}
	paragraphs = append(paragraphs, m.attribution(w), m.threadLines(), m.files(), m.explanation())
	for i := range paragraphs {
		paragraphs[i] = disarm(paragraphs[i])
	}
	return Text{title, fill(head, paragraphs, m.markers())}
}

// finding is the text as it was written, under the title that it was given if the issue's own lacks some of that.
func (m Material) finding(w rewriter, title string) string {
	c := m.Proposal
	source := c.Text
	if strings.TrimSpace(source) == "" || strings.HasSuffix(title, "…") && !strings.Contains(source, c.Title) {
		source = c.Title + "\n\n" + source
	}
	written, whole := w.excerpt(source, maxFinding)
	if !whole {
		written += "\n\n" + m.say(message.IssueReadOn(c.Post.URL))
	}
	return cmp.Or(written, disarm(w.paragraph(parseLine(title))))
}

// parseLine reads a title, in which only code is markup.
func parseLine(title string) (spans []span) {
	parts := strings.Split(printable(strings.ReplaceAll(title, "\n", " ")), "`")
	for i, part := range parts {
		if i%2 == 1 && i < len(parts)-1 {
			spans = append(spans, span{kind: code, text: part})
		} else {
			spans = append(spans, span{kind: prose, text: part})
		}
	}
	return joinSpans(spans)
}

// person names someone without mentioning them. GitHub calls a deleted account "ghost".
func person(login string) message.Text {
	return message.IssueCode(message.Code(cmp.Or(login, "ghost")))
}

// attribution says who raised the finding, where, and whose pull request it was.
func (m Material) attribution(w rewriter) string {
	post, cue := m.Proposal.Post, m.Proposal.Cue
	place, pullRequest := message.IssueInComment, message.IssueOnPull
	switch post.Place {
	case pull.Description:
		place, pullRequest = message.IssueInBody, message.IssueOfPull
	case pull.Review:
		place, pullRequest = message.IssueInReview, message.IssueOfPull
	case pull.Inline:
		place, pullRequest = message.IssueInThread, message.IssueInPull
	}
	where := m.say(pullRequest(m.pullReference(), w.line(parseLine(m.Pull.Title))))
	sentences := []message.Text{message.IssueRaised(person(post.Author), message.Link{Words: place, URL: post.URL}, where)}
	if post.Place != pull.Description {
		sentences = append(sentences, message.IssuePullAuthor(person(m.Pull.Author)))
	}
	if cue.URL != "" && cue.URL != post.URL {
		sentences = append(sentences, message.IssuePutOff(cue.URL, person(cue.Author)))
	}
	return m.say(message.Join(" ", sentences...))
}

// threadLines is a permalink, for which GitHub shows the code if it is alone on its line.
func (m Material) threadLines() string {
	thread := m.Proposal.Thread
	switch {
	case thread == nil || thread.Path == "":
		return ""
	case thread.Commit == "":
		return m.say(message.IssueFile(message.Code(fewTicks(thread.Path))))
	}
	place := finding.Place{Path: thread.Path, Line: thread.Line}
	if 0 < thread.FirstLine && thread.FirstLine < thread.Line {
		place.Line, place.Last = thread.FirstLine, thread.Line
	}
	return Permalink(m.Home, "blob", thread.Commit, place).URL
}

// files links to the paths that the finding names.
func (m Material) files() string {
	c := m.Proposal
	found, _ := m.locate(Places(c.Path + " " + c.Title + " " + c.Text))
	var lines []string
	listed := Places(c.Path)
	if c.Path != "" && !slices.ContainsFunc(listed, func(p finding.Place) bool { return m.Paths[p.Path].Kind != "" }) {
		lines = append(lines, m.say(message.IssueFile(message.Code(fewTicks(c.Path)))))
	}
	if found != nil {
		lines = append(lines, m.say(message.IssueFiles(message.Join(", ", found...))))
	}
	return strings.Join(lines, "\n")
}
