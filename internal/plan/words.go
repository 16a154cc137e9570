package plan

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words is what a finding says, for telling a rewording from another finding.
// Words that any sentence has are left out.
type Words struct {
	Title []string
	Rest  []string // those that the title lacks
}

const (
	mostWords   = 30
	longestWord = 12   // in letters; a longer one is known by its start
	wordsWithin = 2000 // bytes
)

var (
	commonWords = strings.Fields(`a an the of in on at to for from by with as and or but so that this these it its is are was be we should
		which when has have can will в во на с со к по из у о об от до за для и а но или что это как при бы же`)
	// An address is known by its last part, since all of a repository's begin alike.
	addressStart = regexp.MustCompile(`https?://[^\s)]*/`)
)

// WordsOf returns the words of a title and of the text that goes with it.
func WordsOf(title, text string) (w Words) {
	w.Title = newWords(title, nil)
	w.Rest = newWords(text, w.Title)
	return w
}

func newWords(text string, known []string) (words []string) {
	text = addressStart.ReplaceAllString(withoutLineNumbers(text[:min(len(text), wordsWithin)]), " ")
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		letters := []rune(word)
		word = string(letters[:min(len(letters), longestWord)])
		if len(known)+len(words) < mostWords && !slices.Contains(commonWords, word) && !slices.Contains(known, word) && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

func (w Words) all() []string { return slices.Concat(w.Title, w.Rest) }

// closeness is zero unless the words are a rewording of earlier ones, and grows
// with how little differs. Most of them must be the earlier ones, or else all the
// earlier ones must be kept. A shared title with another text is not enough.
func (w Words) closeness(earlier Words) float64 {
	now, before := w.all(), earlier.all()
	shared := countShared(now, before)
	mostlyOld := 2*shared > len(now) && 3*shared > len(before)
	expanded := shared == len(before) && shared >= 2
	onlyTitle := len(w.Rest) > 0 && len(earlier.Rest) > 0 && shared == countShared(w.Title, earlier.Title)
	if !mostlyOld && !expanded || onlyTitle {
		return 0
	}
	return float64(shared) / float64(len(now)+len(before))
}

// hasTitleOf reports whether two findings have one title, which is more than a tag.
func (w Words) hasTitleOf(other Words) bool {
	return len(w.Title) >= 2 && len(w.Title) == len(other.Title) && countShared(w.Title, other.Title) == len(w.Title)
}

// include reports whether a finding has all of some words, which are more than a tag.
func (w Words) include(words []string) bool {
	return len(words) >= 2 && countShared(words, w.all()) == len(words)
}

func (w Words) equals(other Words) bool { return w.include(other.all()) && other.include(w.all()) }

// likeness is closeness for where a wrong guess costs only an offer. A shared title is then enough.
func (w Words) likeness(earlier Words) float64 {
	const faint = 0.001 // below any closeness
	if w.hasTitleOf(earlier) {
		return max(w.closeness(earlier), faint)
	}
	return w.closeness(earlier)
}

// trace is likeness for a finding that a person has unticked. Half of the shorter
// text's words are then enough, so that an edit does not undo their choice.
func (w Words) trace(earlier Words) float64 {
	now, before := w.all(), earlier.all()
	shared := countShared(now, before)
	if 2*shared < min(len(now), len(before)) {
		return w.likeness(earlier)
	}
	return max(w.likeness(earlier), float64(shared)/float64(100*(1+len(now)+len(before))))
}

// measure is one of closeness, likeness and trace.
type measure func(now, earlier Words) float64

func countShared(words, others []string) (n int) {
	for _, word := range words {
		if slices.ContainsFunc(others, func(other string) bool { return alike(word, other) }) {
			n++
		}
	}
	return n
}

// alike reports whether two words are one, but for a slip of one letter or a swap of two.
func alike(a, b string) bool {
	const shortest = 4 // "get" is not "set"
	exact := func(word string) bool {
		return utf8.RuneCountInString(word) < shortest || strings.ContainsFunc(word, unicode.IsDigit)
	}
	if a == b || exact(a) || exact(b) {
		return a == b
	}
	x, y := []rune(a), []rune(b)
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	return len(x) <= 1 && len(y) <= 1 || len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
}

// pairClosest gives each of some earlier things the closest of some later ones,
// the best pairs first. Neither is used twice.
func pairClosest[E, L any](earlier []E, later []L, closeness func(E, L) float64, pair func(E, L)) {
	type match struct {
		e, l  int
		score float64
	}
	var matches []match
	for e := range earlier {
		for l := range later {
			if score := closeness(earlier[e], later[l]); score > 0 {
				matches = append(matches, match{e, l, score})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	usedEarlier, usedLater := map[int]bool{}, map[int]bool{}
	for _, m := range matches {
		if !usedEarlier[m.e] && !usedLater[m.l] {
			usedEarlier[m.e], usedLater[m.l] = true, true
			pair(earlier[m.e], later[m.l])
		}
	}
}
