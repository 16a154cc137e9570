package issue

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/extract"
)

// tag is a word in brackets at the start of a text, perhaps in bold. What follows tells it from a link.
var tag = regexp.MustCompile(`^[\s*_]*\[(\pL[\pL\pN :/_.+-]{0,49})\]([(\[]?)`)

// Tags returns the words in brackets that open a finding, as in "[bug] [P1] Page the export".
func Tags(c extract.Candidate) []string {
	for _, words := range []string{c.Title, c.Text} {
		if tags, _ := cutTags(opening(words, titleWithin)); tags != nil {
			return tags
		}
	}
	return nil
}

func cutTags(words string) (tags []string, rest string) {
	for {
		found := tag.FindStringSubmatch(words)
		if found == nil || found[2] == "(" || strings.EqualFold(found[1], "x") {
			return tags, words
		}
		tags, words = append(tags, strings.TrimSpace(found[1])), words[len(found[0])-len(found[2]):]
	}
}

// keptTags is the tags that did not become labels, ready to open a title.
func keptTags(tags, labelled []string) string {
	var kept strings.Builder
	for _, tag := range tags {
		if !slices.ContainsFunc(labelled, func(label string) bool { return strings.EqualFold(label, tag) }) {
			kept.WriteString("[" + tag + "] ")
		}
	}
	return kept.String()
}
