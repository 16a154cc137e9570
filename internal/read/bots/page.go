package bots

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

var (
	foldTag = regexp.MustCompile(`<details\b[^<>]*>|</details>|<summary>[^\n]{0,300}?</summary>`)
	tag     = regexp.MustCompile(`<[^<>]*>`)
	foldEnd = regexp.MustCompile(`(?:</blockquote>)?</details>.*`)
)

// page is a comment's lines, with no HTML comments outside its code.
type page struct {
	lines []string
	code  []bool
	folds []fold // in the order in which they open
}

// fold is a <details> element.
type fold struct {
	summary  string
	from, to int // lines[from:to] holds it, with its tags
	body     int // the index of the line after its summary
	depth    int
}

func newPage(lines []string) page {
	p := page{lines: slices.Clone(lines), code: slices.Repeat([]bool{true}, len(lines))}
	prose := make([]string, len(lines))
	for i, line := range text.Unfenced(strings.Join(lines, "\n")) {
		p.code[i], prose[i] = false, line
	}
	for i, line := range strings.Split(text.WithoutComments(strings.Join(prose, "\n")), "\n") {
		if !p.code[i] {
			p.lines[i], prose[i] = line, line
		}
	}
	p.folds = findFolds(prose)
	return p
}

func findFolds(lines []string) (folds []fold) {
	var open []int
	for i, line := range lines {
		for _, found := range foldTag.FindAllString(line, -1) {
			switch {
			case strings.HasPrefix(found, "<details"):
				folds = append(folds, fold{from: i, body: i + 1, to: len(lines), depth: len(open)})
				open = append(open, len(folds)-1)
			case len(open) == 0:
			case found == "</details>":
				folds[open[len(open)-1]].to = i + 1
				open = open[:len(open)-1]
			default:
				f := &folds[open[len(open)-1]]
				f.summary, f.body = strings.TrimSpace(tag.ReplaceAllString(found, "")), i+1
			}
		}
	}
	return folds
}

// inFolds reports for each line whether it is in a fold with such a summary.
func (p page) inFolds(matches func(summary string) bool) []bool {
	inside := make([]bool, len(p.lines))
	end := 0
	for _, f := range p.folds {
		if !matches(f.summary) {
			continue
		}
		for i := max(end, f.from); i < f.to; i++ {
			inside[i] = true
		}
		end = max(end, f.to)
	}
	return inside
}

// children returns the folds that are directly in one.
func (p page) children(parent fold) (children []fold) {
	first, _ := slices.BinarySearchFunc(p.folds, parent.body, func(f fold, line int) int { return f.from - line })
	for _, f := range p.folds[first:] {
		if f.from >= parent.to {
			break
		}
		if f.depth == parent.depth+1 {
			children = append(children, f)
		}
	}
	return children
}

// entry is a part of a fold that starts with a line of a certain form.
type entry struct {
	line    int      // in the comment, from 1
	opening []string // what the form captured in that line
	lines   []string // that line, and those up to the next entry
}

// entries cuts a fold's inside at each line that matches opening.
func (p page) entries(f fold, opening *rules.Rule) (entries []entry) {
	if f.body >= f.to {
		return nil
	}
	lines := p.lines[f.body:f.to]
	if strings.HasPrefix(p.lines[f.from], ">") {
		lines = text.Unquoted(lines)
	}
	for i, line := range lines {
		if f.body+i == f.to-1 {
			line = foldEnd.ReplaceAllString(line, "")
		}
		found := opening.Find(line)
		if found != nil && !p.code[f.body+i] {
			entries = append(entries, entry{line: f.body + i + 1, opening: found})
		}
		if last := len(entries) - 1; last >= 0 {
			entries[last].lines = append(entries[last].lines, line)
		}
	}
	return entries
}
