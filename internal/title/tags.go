package title

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/read"
)

// tag is a few words in brackets at the start of a line.
var tag = regexp.MustCompile(`^ ?\[(\pL[\pL\pN :/_.+-]{0,48}[\pL\pN+])\]`)

// Tags returns the words in brackets that open a finding, as in "[bug] [P1] Page the export".
func Tags(p read.Proposal) []string { return chooseLead(p).tags }

func cutTags(words string) (tags []string, rest string) {
	for {
		found := tag.FindStringSubmatch(words)
		if found == nil {
			return tags, words
		}
		tags, words = append(tags, found[1]), words[len(found[0]):]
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
