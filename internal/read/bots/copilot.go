package bots

import (
	"regexp"
	"strings"

	"tail-issues/internal/text"
)

var (
	copilotSuppressed = regexp.MustCompile(`(?i)comments suppressed|suppressed comments`)
	copilotEntry      = regexp.MustCompile(`^\*\*(\S.*:\d+)\*\*\s*$`)
)

// Its threads are plain text. Its summary folds the comments that it was unsure of.
func init() {
	register(layout{
		signs:     []string{"uppressed", "per file"},
		signature: regexp.MustCompile(`(?i)<summary>[^<\n]*(?:comments suppressed|suppressed comments|summary per file)`),
		folds:     regexp.MustCompile(`(?i)suppressed|summary per file`),
		folded:    copilotFolded,
	})
}

func copilotFolded(p page, section fold) []Folded {
	if !copilotSuppressed.MatchString(section.summary) {
		return nil
	}
	found := []Folded{}
	for _, e := range p.entries(section, copilotEntry) {
		said := text.Content(strings.TrimSpace(strings.Join(e.lines[1:], "\n")))
		found = append(found, Folded{Line: e.line, Last: e.line + len(e.lines) - 1, Path: e.opening[1], Text: strings.TrimPrefix(said, "[nitpick] ")})
	}
	return found
}
