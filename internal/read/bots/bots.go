// Package bots knows how review bots lay their comments out. A bot is known by
// its text and not by its login. Each has a file, which registers its layout.
package bots

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/text"
)

// layout describes one bot's comments. Every field but the first two may be left out.
type layout struct {
	// signs are fixed strings, one of which each of its comments has. They spare most posts the signature.
	signs     []string
	signature *regexp.Regexp
	// trimming matches what is cut from a line: a badge, a severity, a button, a footer.
	trimming *regexp.Regexp
	// footer matches the line after which only code is kept.
	footer *regexp.Regexp
	// folds matches the summary of a fold that is no part of the finding.
	folds *regexp.Regexp
	// title captures the title in the first line that is left outside folds.
	title       *regexp.Regexp
	addressed   *regexp.Regexp
	preexisting *regexp.Regexp
	// folded returns the findings in one fold of a review's summary.
	folded func(page, fold) []Folded
}

var layouts []layout

func register(l layout) { layouts = append(layouts, l) }

// bold captures the bold words that open a line. Stars in code, or before a name or a path, do not end them.
const bold = "^\\*\\*((?:``.+?``|`[^`]+`|.)+?)" + `\*\*(?:[^\w/*]|$)`

var boldTitle = regexp.MustCompile(bold)

func layoutOf(body string) (layout, bool) {
	body = strings.TrimSpace(text.Plain(body))
	for _, l := range layouts {
		if hasAny(body, l.signs) && l.signature.MatchString(body) {
			return l, true
		}
	}
	return layout{}, false
}

func hasAny(said string, signs []string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(said, sign) })
}

func matches(pattern *regexp.Regexp, said string) bool {
	return pattern != nil && pattern.MatchString(said)
}

// Comment is what a comment says. One in no bot's layout has only a Text.
type Comment struct {
	Title       string
	Text        string // Markdown without the trimmings
	Addressed   bool   // its bot has marked it as fixed
	Preexisting bool   // a fault that the pull request did not bring
}

// Read takes a comment apart.
func Read(body string) Comment {
	l, known := layoutOf(body)
	if !known {
		return Comment{Text: strings.TrimSpace(WithoutButtons(text.Plain(body)))}
	}
	c := l.read(newPage(text.Lines(body)))
	c.Addressed, c.Preexisting = matches(l.addressed, text.Plain(body)), l.isPreexisting(body)
	return c
}

// IsPreexisting is Read's Preexisting, at less cost.
func IsPreexisting(body string) bool {
	return slices.ContainsFunc(layouts, func(l layout) bool { return l.isPreexisting(body) })
}

func (l layout) isPreexisting(body string) bool {
	return l.preexisting != nil && hasAny(body, l.signs) && l.preexisting.MatchString(body)
}

func (l layout) read(p page) Comment {
	var c Comment
	var kept []string
	dropped, folded := p.inFolds(l.folds), p.inFolds(anything)
	titled, ended := l.title == nil, false
	for i, line := range p.lines {
		if dropped[i] {
			continue
		}
		if p.code[i] {
			kept = append(kept, line)
			continue
		}
		if ended = ended || matches(l.footer, line); ended {
			line = ""
		}
		line = l.trim(line)
		if !titled && !folded[i] && line != "" {
			c.Title, titled = l.titleIn(line), true
		}
		if line != "" || len(kept) > 0 && kept[len(kept)-1] != "" {
			kept = append(kept, line)
		}
	}
	c.Text = strings.TrimSpace(WithoutButtons(strings.Join(kept, "\n")))
	return c
}

func (l layout) trim(line string) string {
	if l.trimming != nil {
		line = l.trimming.ReplaceAllString(line, "$1")
	}
	if strings.TrimSpace(line) == "" {
		return ""
	}
	return line
}

func (l layout) titleIn(line string) string {
	title := l.title.FindStringSubmatch(strings.TrimSpace(line))
	if title == nil {
		return ""
	}
	return strings.TrimRight(strings.TrimSpace(title[1]), ".:")
}

// Folded is a finding that a bot put in its review's summary and not in a thread.
type Folded struct {
	Line, Last  int    // in the summary, from 1
	Path        string // perhaps with ":line"
	Title, Text string
}

// Summary returns the findings that are folded into a review's summary.
func Summary(body string) (found []Folded) {
	l, known := layoutOf(body)
	if !known || l.folded == nil {
		return nil
	}
	p := newPage(text.Lines(body))
	end := 0
	for _, f := range p.folds {
		if f.from < end {
			continue // inside one that was read
		}
		if inside := l.folded(p, f); inside != nil {
			found, end = append(found, inside...), f.to
		}
	}
	return found
}

// Unread reports for each line of a post whether a bot added it as a matter of
// course, so that no cue in it counts.
func Unread(body string, lines []string) []bool {
	unread := inserted(lines)
	from, to := claudeProgress(body, lines)
	for i := from; i < to; i++ {
		unread[i] = true
	}
	l, known := layoutOf(body)
	if !known {
		return unread
	}
	for i, inside := range newPage(lines).inFolds(l.folds) {
		unread[i] = unread[i] || inside
	}
	return unread
}
