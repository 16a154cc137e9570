package rules

import (
	"slices"
	"strings"
)

// Likelihood is how likely a cue is to mean work that nobody has filed.
type Likelihood int

// The likelihoods.
const (
	None     Likelihood = 0
	Possibly Likelihood = 20
	Probably Likelihood = 40
	Surely   Likelihood = 60
)

// PutsOff returns how likely it is that a sentence puts work off.
func PutsOff(sentence string) Likelihood { return Remark(sentence).Likelihood }

// Remark returns the surest rule by which a sentence puts work off.
func Remark(sentence string) Cue {
	const mostSpacesInLabel = 5
	// It would be a label whose items are offered, were it shorter.
	if strings.HasSuffix(sentence, ":") && strings.Count(sentence, " ") > mostSpacesInLabel {
		if label := (Headings{}).Of(sentence); label.Meaning == Offers {
			return Cue{Rule: label.Rule, Likelihood: Probably}
		}
	}
	plain := words(sentence)
	if surest(plain).Likelihood == None || has("stock-offer", plain) || mentionsTracking(sentence) {
		return Cue{}
	}
	if has("settled", plain) && !has("wish", plain) {
		plain = unsettled(sentence)
	}
	for _, r := range set("look-alikes") {
		plain = r.Replace(plain, " | ")
	}
	return surest(plain)
}

// unsettled returns the plain words of those clauses of a sentence that still look ahead.
func unsettled(sentence string) string {
	var kept []string
	for _, clause := range Named("clause-gap").joined().Split(sentence, -1) {
		if plain := words(clause); !has("settled", plain) && has("looks-ahead", plain) {
			kept = append(kept, plain)
		}
	}
	rest := strings.Join(kept, "|")
	if named(rest, vague) == 0 { // "Filed an issue, we can do it later"
		return ""
	}
	return rest
}

func surest(plain string) (best Cue) {
	for _, r := range set("remarks") {
		if cue := r.cue(); cue.Likelihood > best.Likelihood && r.Matches(plain) {
			best = cue
		}
	}
	return best
}

var vague = wordList("vague")

// NamesWork reports whether a remark says what the work is, as "let's do that later" does not.
func NamesWork(sentence string) bool {
	const fewest = 2
	return named(words(sentence), vague) >= fewest
}

// named counts the plain words that are in none of some lists.
func named(plain string, lists ...func(string) bool) (count int) {
	for word := range strings.FieldsSeq(plain) {
		if word != "|" && !slices.ContainsFunc(lists, func(has func(string) bool) bool { return has(word) }) {
			count++
		}
	}
	return count
}
