package issue

import (
	"regexp"
	"strings"

	"tail-issues/internal/marker"
)

// pullSuffix is what the markdown source adds to a task, so that it is one pull request's own.
var pullSuffix = regexp.MustCompile(` \((?:[\w.-]+/[\w.-]+)?#\d+\)$`)

// Words returns what an issue of any form says of its finding, on one line:
// its title and its text, without the attribution, the replies and the markers.
func Words(title, body string) string {
	words := ownText(body)
	if strings.Contains(strings.ToLower(words), strings.ToLower(strings.TrimSuffix(title, "…"))) {
		return words
	}
	return strings.TrimSpace(title + " " + words)
}

func ownText(body string) string {
	if task, found := marker.Labelled(body, marker.TaskLabelRU, marker.TaskLabelEN); found {
		return visible(pullSuffix.ReplaceAllString(task, ""))
	}
	for i, line := range marker.Unfenced(body) {
		if line == rule {
			return visible(strings.Join(marker.Lines(body)[:i], "\n"))
		}
	}
	return visible(body)
}

// visible is the prose of some Markdown, without its blocks of code.
func visible(markdown string) string {
	d := parse(opening(markdown, maxFinding))
	var words []string
	for _, leaf := range d.leaves(d.root) {
		words = append(words, strings.Fields(plain(leaf))...)
	}
	return strings.ReplaceAll(strings.Join(words, " "), unseen, "")
}
