package read

import (
	"strings"

	"tail-issues/internal/pull"
	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// References returns the issues and pull requests that a text names outside code, in order.
func References(markdown string) (named []Reference) {
	for _, line := range text.Unfenced(text.Plain(markdown)) {
		for repository, number := range rules.References(line) {
			named = append(named, Reference{Repository: repository, Number: number})
		}
	}
	return named
}

// Citations returns the references that a reader sees in a pull request's title and description.
func Citations(pr pull.Request) []rules.Citation {
	var lines []string
	if description, _, found := pr.PostWhere(func(p pull.Post) bool { return p.Place == pull.Description }); found {
		for _, line := range text.Unfenced(text.Plain(description.Body)) {
			lines = append(lines, line)
		}
	}
	return append(rules.Citations(text.Plain(pr.Title)), rules.Citations(text.WithoutComments(strings.Join(lines, "\n")))...)
}
