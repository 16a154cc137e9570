// Package bots takes review bots' comments apart, by the layouts in package rules.
package bots

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/pull"
	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// layoutOf returns the layout that a comment is in. Where there is none, it has no parts.
func layoutOf(body string) rules.Layout {
	body = strings.TrimSpace(text.Plain(body))
	for _, l := range rules.Layouts() {
		if l.Signature.Matches(body) {
			return l
		}
	}
	return rules.Layout{}
}

// Comment is what a comment says. One in no bot's layout has only a Text.
type Comment struct {
	Title     string
	Text      string // Markdown without the trimmings
	Addressed bool   // its bot has marked it as fixed
}

// Read takes a comment apart.
func Read(body string) Comment {
	l := layoutOf(body)
	if l.Signature == nil {
		return Comment{Text: strings.TrimSpace(WithoutButtons(text.Plain(body)))}
	}
	c := newPage(text.Lines(body)).read(l)
	c.Addressed = l.Addressed.Matches(text.Plain(body))
	return c
}

// Preexisting returns the name of the layout in which a comment marks a fault that the pull request did not bring.
func Preexisting(body string) (layout string, marked bool) {
	for _, l := range rules.Layouts() {
		if l.Preexisting.Matches(body) {
			return l.Name, true
		}
	}
	return "", false
}

// WithoutButtons returns a text without the links that start an agent on a finding.
func WithoutButtons(finding string) string {
	if !strings.Contains(finding, "](") {
		return finding
	}
	return rules.Named("button").Replace(finding, "")
}

func (p page) read(l rules.Layout) Comment {
	var c Comment
	var kept []string
	dropped, folded := p.inFolds(l.Folds.Matches), p.inFolds(func(string) bool { return true })
	titled, ended := false, false
	for i, line := range p.lines {
		if dropped[i] {
			continue
		}
		if p.code[i] {
			kept = append(kept, line)
			continue
		}
		ended = ended || l.Footer.Matches(line)
		if line = l.Trimming.Replace(line, "$1"); ended || strings.TrimSpace(line) == "" {
			line = ""
		}
		if !titled && !folded[i] && line != "" {
			c.Title, titled = titleIn(line, l), true
		}
		if line != "" || len(kept) > 0 && kept[len(kept)-1] != "" {
			kept = append(kept, line)
		}
	}
	c.Text = strings.TrimSpace(WithoutButtons(strings.Join(kept, "\n")))
	return c
}

func titleIn(line string, l rules.Layout) string {
	title := l.Title.Find(strings.TrimSpace(line))
	if title == nil {
		return ""
	}
	return strings.TrimRight(strings.TrimSpace(title[1]), ".:")
}

// Folded is a finding that a bot put in its review's summary and not in a thread.
type Folded struct {
	Layout      string
	Line, Last  int    // in the summary, from 1
	Path        string // perhaps with ":line"
	Title, Text string
}

// Summary returns the findings that are folded into a review's summary.
func Summary(body string) (found []Folded) {
	l := layoutOf(body)
	if l.Section == nil {
		return nil
	}
	p := newPage(text.Lines(body))
	end := 0
	for _, f := range p.folds {
		if f.from >= end && l.Section.Matches(f.summary) {
			found, end = append(found, p.findings(f, l)...), f.to
		}
	}
	return found
}

// findings reads a section's entries, which are list items, or else comments in a fold for each file.
func (p page) findings(section fold, l rules.Layout) (found []Folded) {
	add := func(e entry, path string, c Comment) {
		found = append(found, Folded{l.Name, e.line, e.line + len(e.lines) - 1, path, c.Title, c.Text})
	}
	if l.File == nil {
		for _, e := range p.entries(section, l.Entry) {
			item := text.Content(strings.TrimSpace(strings.Join(e.lines[1:], "\n")))
			add(e, e.opening[1], Comment{Text: l.Trimming.Replace(item, "$1")})
		}
		return found
	}
	for _, file := range p.children(section) {
		for _, e := range p.entries(file, l.Entry) {
			e.lines[0] = e.opening[2]
			c := newPage(e.lines).read(l)
			c.Text = strings.TrimSpace(strings.TrimSuffix(c.Text, "\n---"))
			add(e, l.File.Replace(file.summary, "$1")+":"+e.opening[1], c)
		}
	}
	return found
}

var box = regexp.MustCompile(`^\s*[-*] \[[ xX]\] `)

// IsReport reports whether a post is a known tool's report, or a dependency
// update with other people's release notes. Nothing in one is a finding.
func IsReport(post pull.Post) bool {
	return rules.Named("tool-report").Matches(opening(post)) || pull.IsBot(post.Author) && rules.Named("dependency-bot").Matches(post.Author)
}

// IsStatus reports whether an app's comment opens as a status, coverage or
// release notes do. That is a guess, good enough to offer nothing from it.
func IsStatus(post pull.Post) bool {
	if post.Place != pull.Comment || !pull.IsBot(post.Author) {
		return false
	}
	for line := range strings.Lines(text.WithoutComments(opening(post))) {
		if strings.TrimSpace(line) != "" {
			return rules.Named("status").Matches(line) && !rules.Named("review").Matches(line)
		}
	}
	return false
}

func opening(post pull.Post) string {
	const length = 400
	return text.Plain(post.Body[:min(len(post.Body), length)])
}

// Unread reports for each line of a post whether a bot added it as a matter of
// course, so that no cue in it counts.
func Unread(body string, lines []string) []bool {
	unread := inserted(lines)
	from, to := ownSteps(body, lines)
	for i := from; i < to; i++ {
		unread[i] = true
	}
	if l := layoutOf(body); l.Folds != nil {
		for i, inside := range newPage(lines).inFolds(l.Folds.Matches) {
			unread[i] = unread[i] || inside
		}
	}
	return unread
}

// ownSteps returns the lines of the list in which an agent ticks off its own steps, with its heading.
func ownSteps(body string, lines []string) (from, to int) {
	to = slices.IndexFunc(lines, box.MatchString)
	from = to - 1
	for from >= 0 && strings.TrimSpace(lines[from]) == "" {
		from--
	}
	if from < 0 || !rules.Named("agent-steps").Matches(lines[from]) || !rules.Named("agent-job").Matches(body) {
		return 0, 0
	}
	for to < len(lines) && box.MatchString(lines[to]) {
		to++
	}
	return from, to
}

// inserted reports for each line whether it is in a summary that a bot added to a post.
func inserted(lines []string) []bool {
	inside := make([]bool, len(lines))
	start := -1
	for i, line := range lines {
		switch {
		case !strings.HasPrefix(line, "<!-- "):
		case start >= 0 && rules.Named("insert-end").Matches(line):
			for ; start <= i; start++ {
				inside[start] = true
			}
			start = -1
		case start < 0 && rules.Named("insert-start").Matches(line):
			start = i
		}
	}
	return inside
}
