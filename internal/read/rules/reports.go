package rules

import (
	"slices"
	"strings"

	"tail-issues/internal/text"
)

// IsDoubtful reports whether a list item that was asked for may be no work
// after all: it probably says that there is none, or is marked as done.
func IsDoubtful(item string) bool {
	first, _, _ := strings.Cut(item, "\n")
	return IsMarkedDone(item) || has("maybe-done", first) || !subItem.MatchString(item) && maySayNothing(item)
}

// LooksBack reports whether a text reads as a report: of work that was done,
// of how something turned out, or that nothing is left to do.
func LooksBack(written string) bool {
	plain := words(written)
	return IsDoubtful(written) || has("report", plain) && !has("no-report", plain) || tellsOutcome(written)
}

func tellsOutcome(written string) bool {
	first := words(text.Sentences(written)[0])
	return has("outcome", first) && !has("caveat", first) && !proposes(written)
}

// IsMarkedDone reports whether a text opens with a check mark.
func IsMarkedDone(written string) bool { return has("marked-done", written) }

// proposes reports whether some clause of a text asks for work.
func proposes(written string) bool {
	return slices.ContainsFunc(clauseEnd.Split(written, -1), func(clause string) bool {
		plain := words(clause)
		verb, rest, _ := strings.Cut(strings.TrimSpace(plain), " ")
		return has("proposal", plain) || orders(verb) && rest != "" && !has("after-a-noun", " "+rest+" ")
	})
}
