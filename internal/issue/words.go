package issue

import (
	"regexp"
	"strings"

	"tail-issues/internal/marker"
	"tail-issues/internal/text"
)

// pullSuffix is what the markdown source adds to a task, so that it is one pull request's own.
var pullSuffix = regexp.MustCompile(` \((?:[\w.-]+/[\w.-]+)?#\d+\)$`)

// Words returns what an issue of any form says of its finding, on one line:
// its title and its text, without the attribution, the replies and the markers.
func Words(title, body string) string {
	words := text.Visible(text.Opening(ownText(body), maxFinding))
	if strings.Contains(strings.ToLower(words), strings.ToLower(strings.TrimSuffix(title, "…"))) {
		return words
	}
	return strings.TrimSpace(title + " " + words)
}

func ownText(body string) string {
	if task, found := marker.Labelled(body, marker.TaskLabelRU, marker.TaskLabelEN); found {
		return pullSuffix.ReplaceAllString(task, "")
	}
	for i, line := range text.Unfenced(body) {
		if line == rule {
			return strings.Join(marker.Lines(body)[:i], "\n")
		}
	}
	return body
}
