package action

import (
	"slices"

	"tail-issues/internal/message"
	"tail-issues/tail"
)

// shared is a text, and the pull requests that it is said of.
type shared struct {
	text    message.Text
	numbers []int
}

// identity is the same for two texts that say the same and link to the same places.
func identity(text message.Text) string {
	return message.Printer{Language: message.English, Markdown: true}.Print(text)
}

// gather returns each text once, in the order of its first use.
func gather(prs []tail.PullRequest, textsOf func(tail.PullRequest) []message.Text) (all []*shared) {
	known := map[string]*shared{}
	for _, pr := range prs {
		for _, text := range slices.DeleteFunc(textsOf(pr), message.Text.IsZero) {
			key := identity(text)
			if known[key] == nil {
				known[key] = &shared{text: text}
				all = append(all, known[key])
			}
			if s := known[key]; !slices.Contains(s.numbers, pr.Number) {
				s.numbers = append(s.numbers, pr.Number)
			}
		}
	}
	return all
}

func adviceOf(pr tail.PullRequest) []message.Text {
	texts := []message.Text{pr.Advice}
	for _, item := range pr.Items {
		texts = append(texts, item.Advice)
	}
	return texts
}

func notesOf(pr tail.PullRequest) (texts []message.Text) {
	for _, note := range pr.Notes {
		if !note.Repeat {
			texts = append(texts, note.Text)
		}
	}
	return texts
}

func warningsOf(pr tail.PullRequest) (texts []message.Text) {
	for _, note := range pr.Notes {
		if note.Warning {
			texts = append(texts, note.Text)
		}
	}
	return texts
}
