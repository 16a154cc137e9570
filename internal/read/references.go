package read

import (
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
