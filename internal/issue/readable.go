package issue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/message"
	"tail-issues/internal/pull"
	"tail-issues/tail/finding"
)

// How much is shown, in bytes before escaping. Together they leave room for the rest of a body.
const (
	maxFinding = 32_000
	maxReply   = 900
	maxReplies = 8
)

// rule ends the finding. A rule in the finding itself is written otherwise.
const rule = "---"

// Readable is the issue under the conversation source. It always fits.
func Readable(m Material) Text {
	w, title := m.rewriter(), Title(m.Candidate, m.Labelled)
	head := m.finding(w, title) + "\n\n" + rule + "\n\n"
	paragraphs := append(m.replies(w), m.attribution(w), m.threadLines(), m.files(), m.explanation())
	for i := range paragraphs {
		paragraphs[i] = disarm(paragraphs[i])
	}
	return Text{title, fill(head, paragraphs, m.markers())}
}

// finding is the text as it was written, under the title that it was given if the issue's own lacks some of that.
func (m Material) finding(w rewriter, title string) string {
	c := m.Candidate
	source := c.Text
	if strings.TrimSpace(source) == "" || strings.HasSuffix(title, "…") {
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

var command = regexp.MustCompile(`(?im)^/follow-?up(?::?[ \t]+|:?\r?$)`)

// replies are what was said in the thread after the finding. Of many, the first
// say what was meant and the last what was decided.
func (m Material) replies(w rewriter) (paragraphs []string) {
	posts := m.answers()
	for i, post := range posts {
		switch left := len(posts) - maxReplies; {
		case i < maxReplies/2 || i >= maxReplies/2+left:
			paragraphs = append(paragraphs, m.reply(w, post))
		case i == maxReplies/2:
			paragraphs = append(paragraphs, m.say(message.IssueMoreReplies(left, post.URL)))
		}
	}
	return paragraphs
}

// answers returns the replies that say something, without the word of a command.
func (m Material) answers() (posts []pull.Post) {
	c := m.Candidate
	if c.Thread == nil || !c.WholeThread {
		return nil
	}
	for _, post := range c.Thread.Posts[1:] {
		post.Body = strings.TrimSpace(command.ReplaceAllString(post.Body, ""))
		if post.Body != "" && post.Body != c.Title && !post.Hidden {
			posts = append(posts, post)
		}
	}
	return posts
}

func (m Material) reply(w rewriter, post pull.Post) string {
	written, _ := w.excerpt(post.Body, maxReply)
	if written == "" {
		return ""
	}
	return m.say(message.IssueReplyBy(person(post.Author), post.URL)) + "\n" + quote(written)
}

// person names someone without mentioning them. GitHub calls a deleted account "ghost".
func person(login string) message.Text {
	return message.IssueCode(message.Code(cmp.Or(login, "ghost")))
}

// attribution says who raised the finding, where, and whose pull request it was.
func (m Material) attribution(w rewriter) string {
	post, cue := m.Candidate.Post, m.Candidate.Cue
	place, pullRequest := message.IssueInComment, message.IssueOnPull
	switch post.Place {
	case pull.Description:
		place, pullRequest = message.IssueInBody, message.IssueOfPull
	case pull.Review:
		place, pullRequest = message.IssueInReview, message.IssueOfPull
	case pull.Inline:
		place = message.IssueInThread
	}
	where := m.say(pullRequest(m.pullReference(), w.line(parseLine(m.Pull.Title))))
	sentences := []message.Text{message.IssueRaised(person(post.Author), message.Link{Words: place, URL: post.URL}, where)}
	if post.Place != pull.Description {
		sentences = append(sentences, message.IssuePullAuthor(person(m.Pull.Author)))
	}
	if cue.URL != "" && cue.Author != post.Author {
		sentences = append(sentences, message.IssuePutOff(person(cue.Author), message.Link{Words: message.IssueReply, URL: cue.URL}))
	}
	return m.say(message.Join(" ", sentences...))
}

// threadLines is a permalink, for which GitHub shows the code if it is alone on its line.
func (m Material) threadLines() string {
	thread := m.Candidate.Thread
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
	c := m.Candidate
	found, _ := m.locate(Places(c.Path + " " + c.Title + " " + c.Text))
	var lines []string
	if listed := Places(c.Path); c.Path != "" && !slices.ContainsFunc(listed, func(p finding.Place) bool { return m.Paths[p.Path].Kind != "" }) {
		lines = append(lines, m.say(message.IssueFile(message.Code(fewTicks(c.Path)))))
	}
	if found != nil {
		lines = append(lines, m.say(message.IssueFiles(message.Join(", ", found...))))
	}
	return strings.Join(lines, "\n")
}
