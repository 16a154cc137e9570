package plan

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tail-issues/internal/finding"
	"tail-issues/internal/marker"
	"tail-issues/internal/read"
)

// mention is one proposal, with its keys.
type mention struct {
	proposal read.Proposal
	key      marker.Hash
	homeKey  marker.Hash // what key would be with no tracker
	// related are the keys under which the other source files it: its parent item's, or its sub-items'.
	related []marker.Hash
	same    string // equal for all the mentions of one finding
	words   Words
	// parentWords are those of the whole item that it is a sub-item of.
	parentWords Words
}

// group is one finding: every mention of it on a pull request, oldest first.
type group struct {
	mentions []mention
	row      *Row // its own, or that of the wording which it replaced
	ownRow   bool
	former   []marker.Hash
	// reworded is the filed finding that it probably replaced.
	reworded *filedFinding
}

var (
	lineAfterFile = regexp.MustCompile(`(\.[A-Za-z]\w{0,9}|file)(?::|#L)\d+(?:[-–:]L?\d+)?`)
	portAfterHost = regexp.MustCompile(`^\.(?:com|org|net|io|dev|ru|internal|local):`)
	lineInWords   = regexp.MustCompile(`(?i)(\blines?|строк\pL{0,2}) \d+(?:[-–]\d+)?|/blob/[0-9a-f]{40}/`)
	reference     = regexp.MustCompile(`[\s(\[,:→—–-]*(?:(?:[\w.-]+/[\w.-]+)?#|https?://\S+/issues/)(\d+)[)\]:]*`)
)

func withoutLineNumbers(text string) string {
	if !strings.ContainsAny(text, "0123456789") { // most texts, and the patterns are slow
		return text
	}
	text = lineAfterFile.ReplaceAllStringFunc(text, func(found string) string {
		if portAfterHost.MatchString(found) {
			return found
		}
		return lineAfterFile.ReplaceAllString(found, "$1")
	})
	return lineInWords.ReplaceAllString(text, "$1")
}

// withoutReferences takes out the references to some issues.
func withoutReferences(text string, issues map[int]bool) string {
	if len(issues) == 0 {
		return text
	}
	return reference.ReplaceAllStringFunc(text, func(found string) string {
		number, _ := strconv.Atoi(reference.FindStringSubmatch(found)[1]) // too long a number is no issue's
		if issues[number] {
			return ""
		}
		return found
	})
}

func (l *listPlanner) mention(c read.Proposal) mention {
	m := mention{proposal: c, homeKey: keyOf(c.Finding)}
	m.proposal.Finding = l.qualified(c.Finding)
	m.key = keyOf(m.proposal.Finding)
	if c.Parent != nil {
		m.related = append(m.related, keyOf(l.qualified(*c.Parent)))
		m.parentWords = WordsOf(c.Parent.Title, strings.TrimSuffix(c.Parent.Task, l.suffix("")))
	}
	for _, part := range c.Parts {
		m.related = append(m.related, keyOf(l.qualified(part)))
	}
	title, task := withoutReferences(c.Finding.Title, l.ownIssues), withoutReferences(strings.TrimSuffix(c.Finding.Task, l.suffix("")), l.ownIssues)
	m.same, m.words = sameness(title, task), WordsOf(title, task)
	if c.WholeThread {
		// Its key is its first comment's, which may be deleted; the thread's own id stays.
		m.same, m.words = digest(cmp.Or(c.Thread.NodeID, m.same)), WordsOf(c.Title, c.Text)
	}
	return m
}

// sameness is a finding's text without what may differ between two mentions of it.
func sameness(title, task string) string {
	bare := func(text string) string {
		text = strings.Trim(withoutLineNumbers(text), " .")
		_, first := utf8.DecodeRuneInString(text)
		return strings.ToLower(text[:first]) + text[first:]
	}
	title, task = bare(title), bare(task)
	if task == title {
		task = ""
	}
	return digest(title, task)
}

func keyOf(f finding.Finding) marker.Hash { return marker.Hash(f.Identity().Dedupe) }

// digest is a hash that is short enough to store many of.
func digest(parts ...string) string { return string(marker.Sum(strings.Join(parts, "\x00"))[:16]) }

func (l *listPlanner) suffix(repository string) string {
	return fmt.Sprintf(" (%s#%d)", repository, l.pr.Number)
}

// qualified puts the repository's name into a finding that goes to a tracker,
// where another repository's pull request may have the same number and words.
func (l *listPlanner) qualified(f finding.Finding) finding.Finding {
	if l.rules.Tracker != "" {
		f.Task = strings.TrimSuffix(f.Task, l.suffix("")) + l.suffix(l.rules.Home)
	}
	return f
}

func (l *listPlanner) group(proposals []read.Proposal) (groups []*group) {
	slices.SortStableFunc(proposals, func(a, b read.Proposal) int {
		return cmp.Or(a.Cue.Created.Compare(b.Cue.Created), cmp.Compare(a.Cue.ID, b.Cue.ID), cmp.Compare(a.Finding.Line, b.Finding.Line))
	})
	bySameness := map[string]*group{}
	for _, c := range proposals {
		m := l.mention(c)
		g := bySameness[m.same]
		if g == nil {
			g = &group{}
			bySameness[m.same], groups = g, append(groups, g)
		}
		g.mentions = append(g.mentions, m)
	}
	return groups
}

// keys returns those that an issue for the finding may carry.
func (g *group) keys() (keys []marker.Hash) {
	for _, m := range g.mentions {
		keys = append(append(keys, m.key), m.related...)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// recordedKeys adds the keys that it had before there was a tracker.
func (g *group) recordedKeys() []marker.Hash {
	keys := g.keys()
	for _, m := range g.mentions {
		keys = append(keys, m.homeKey)
	}
	return keys
}

func (g *group) first(match func(mention) bool) (mention, bool) {
	i := slices.IndexFunc(g.mentions, match)
	if i < 0 {
		return mention{}, false
	}
	return g.mentions[i], true
}

// firstOpen returns the first mention that is open, or if none is, the first.
func (g *group) firstOpen() mention {
	return g.mentions[max(0, slices.IndexFunc(g.mentions, mention.open))]
}

func (m mention) open() bool { return !m.proposal.Finding.Closed }

// asks reports whether the mention is filed if a trusted author made it.
func (m mention) asks() bool {
	return m.open() && (m.proposal.Kind == read.Asked || m.proposal.Kind == read.Commanded)
}

// measured says how close the finding is to earlier words, by its closest mention.
func (g *group) measured(by measure, earlier Words) (best float64) {
	for _, m := range g.mentions {
		best = max(best, by(m.words, earlier))
	}
	return best
}

// splitFrom says how close the item that the finding is a sub-item of is to earlier words.
func (g *group) splitFrom(earlier Words) float64 { return g.mentions[0].parentWords.closeness(earlier) }

// addFormer puts older keys before those that are known. Every run takes the oldest key's ref first.
func (g *group) addFormer(older ...marker.Hash) {
	own := g.keys()
	known := slices.DeleteFunc(g.former, func(key marker.Hash) bool { return slices.Contains(older, key) })
	g.former = slices.DeleteFunc(slices.Concat(older, known), func(key marker.Hash) bool { return slices.Contains(own, key) })
}
