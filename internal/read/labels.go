package read

import (
	"regexp"
	"slices"
	"strings"

	"tail-issues/internal/read/rules"
	"tail-issues/internal/text"
)

// A label over some items either gathers several findings, or is one finding
// which they explain. These rules decide which, so a change here changes some keys.

var (
	// leansBack opens a sentence that means something only after another.
	leansBack = opensWith(`it|its|this|that|these|they|so|because|otherwise|currently|today|right now|see|seen|e\.g|for example|for instance|` +
		`это|он|она|оно|они|иначе|потому что|сейчас|например|см`)
	narrates = opensWith(`i|we|я|мы|у нас`)
	proposes = regexp.MustCompile(`(?i)(?:^|\PL)(?:should|shouldn['’]t|must|needs?|ought|could|ha(?:s|ve) to|would be|надо|нужно|нуж(?:ен|на|ны)|стоит|долж\pL+)(?:\PL|$)`)
	// aboutTheReview is in a label that speaks of this pull request, and not of later work.
	aboutTheReview = regexp.MustCompile(`(?i)(?:^|\PL)(?:notes?|nits?|nitpicks?|comments|remarks|observations|reviewers?|review|verified|tested|checked|qa|fyi|praise|thanks|` +
		`заметки|примечани\pL|замечания|мелочи|провер(?:ено|ил\pL?))(?:\PL|$)`)
	numbered = regexp.MustCompile(`^([*_]*)\d{1,2}[.)] +`)
)

func opensWith(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^[*_( ]*(?:` + words + `)(?:[ ,.:'’]|$)`)
}

func wordCount(said string) int { return len(strings.Fields(said)) }

// bare returns a label without its number, its bold marks and its colon.
func bare(label string) string {
	label = strings.TrimRight(numbered.ReplaceAllString(label, "$1"), " :")
	if text.IsBold(label) {
		label = strings.NewReplacer("**", "", "__", "").Replace(label)
	}
	return strings.TrimRight(label, " :.")
}

// isOrder reports whether a label surely names work. Two words may be nouns, as "Test coverage" is.
func isOrder(label string) bool { return rules.OrdersWork(label) && wordCount(bare(label)) > 2 }

func isAside(label string) bool { return aboutTheReview.MatchString(label) && !isOrder(label) }

func count(items []text.Item, match func(lead string) bool) (n int) {
	for _, item := range items {
		if match(item.Lead()) {
			n++
		}
	}
	return n
}

func mostlyOrders(items []text.Item) bool { return 2*count(items, rules.OrdersWork) > len(items) }

// isExplanation reports whether items tell one story, so that some of them are no work alone.
func isExplanation(items []text.Item) bool {
	return 3*count(items, func(lead string) bool {
		return (leansBack.MatchString(lead) || narrates.MatchString(lead)) && !proposes.MatchString(lead)
	}) >= len(items)
}

// isExplainedBy reports whether a label is the finding, and the items under it only say more of it.
func isExplainedBy(label string, items []text.Item) bool {
	if slices.ContainsFunc(items, isTask) {
		return false
	}
	return isOrder(label) || rules.OrdersWork(label) && !mostlyOrders(items) || isExplanation(items)
}
