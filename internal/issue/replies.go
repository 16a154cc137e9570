package issue

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/message"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/text"
)

const (
	maxReply = 900 // bytes, before escaping
	// endReplies is how many are shown at each end of a long thread: the first say what was meant, the last what was decided.
	endReplies = 4
)

var command = regexp.MustCompile(`(?im)^ {0,3}/follow-?up(?:[:.!]?[ \t]+|[:.!]?\r?$)`)

// replies are what was said in the thread after the finding. The one that put the work off is always among them.
func (m Material) replies(w text.Rewriter) (paragraphs []string) {
	posts, skipped := m.answers(), 0
	for i, post := range posts {
		if i >= endReplies && i < len(posts)-endReplies && post.URL != m.Proposal.Cue.URL {
			skipped++
			continue
		}
		if skipped > 0 {
			paragraphs = append(paragraphs, m.say(message.IssueMoreReplies(skipped, posts[i-skipped].URL)))
		}
		paragraphs, skipped = append(paragraphs, m.reply(w, post)), 0
	}
	return slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
}

// answers returns the replies that say something, without the word of a command.
func (m Material) answers() (posts []pull.Post) {
	c := m.Proposal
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

func (m Material) reply(w text.Rewriter, post pull.Post) string {
	written, _ := w.Excerpt(read.Trimmed(post.Body), maxReply)
	if written == "" {
		return ""
	}
	return m.say(message.IssueReplyBy(post.URL, person(post.Author))) + "\n" + text.Quoted(written)
}
