// Package bots takes review bots' comments apart, by the layouts in package rules.
package bots

import (
	"strings"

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
