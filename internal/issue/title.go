package issue

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"tail-issues/internal/read"
)

// maxTitle is the most characters in a title.
const maxTitle = 100

var (
	mention    = regexp.MustCompile(`(^|[^A-Za-z0-9])@+([A-Za-z0-9])`)
	longCommit = regexp.MustCompile(`(^|[ (])([0-9a-f]{7})[0-9a-f]{33}\b`)
	issueURL   = regexp.MustCompile(`https://github\.com/([\w.-]+/[\w.-]+)/(?:pull|issues)/(\d+)(?:[/#][\w/#-]*)?`)
	// A URL is matched only to be left alone.
	bareReference = regexp.MustCompile(`https?://\S+|(?:\B#|\b(?i:gh-))(\d+)\b`)
	// Words that mean something only next to the code.
	pointsAtCode = regexp.MustCompile(`(?i)(?:^|\PL)(?:this|these|here|это|здесь|тут)(?:\PL|$)`)
	leadsToCode  = regexp.MustCompile(`(?i)(?:[,:]? (?:maybe )?something like|,? like| as)$`)
	// What a cut title should not end in.
	looseEnd = regexp.MustCompile(`(?:[ ,;:—–(-]| (?:a|an|the|and|or|but|of|to|in|into|for|on|at|by|as|per|with|without|from|after|is|are|that|which|when|while|и|в|на))+$`)
	// A word of prose, and not a name such as gRPC, max_rows or go.mod.
	smallWord = regexp.MustCompile(`^(?:(?:re|de|un|non|pre|double)-)?\p{Ll}[\p{Ll}'’]*[,:]?(?: |$)`)
)

// Title is the title of a Readable issue: what the work is, in 100 characters
// at most. The opening tags that became labels are left out.
func Title(c read.Proposal, labelled []string) string {
	given, text := leadsOf(c)
	var words string
	switch {
	case given.lines != nil:
		words = trimStop(given.lines[0].text)
	case text.lines != nil:
		words = withFile(trimStop(summarize(text.lines)), c)
	}
	words = outsideCode(cmp.Or(words, untitled(c)), tidy)
	return clip(keptTags(tagsOf(given, text), labelled) + capitalize(words))
}

// title is Title with its references written in full, if the issue goes elsewhere.
func (m Material) title() string {
	title := Title(m.Proposal, m.Labelled)
	if !m.Elsewhere {
		return title
	}
	// It is tidied again, since "@#1" in full is a mention.
	return clip(outsideCode(title, func(prose string) string { return tidy(bareReference.ReplaceAllStringFunc(prose, m.inFull)) }))
}

func (m Material) inFull(reference string) string {
	if number := bareReference.FindStringSubmatch(reference)[1]; number != "" {
		return m.Home.Name + "#" + number
	}
	return reference
}

// tidy takes the mentions out of prose, and shortens what GitHub shortens in a comment.
func tidy(prose string) string {
	prose = issueURL.ReplaceAllString(prose, "$1#$2")
	prose = longCommit.ReplaceAllString(prose, "$1$2")
	return mention.ReplaceAllString(prose, "$1$2")
}

// withFile adds a thread's file to words such as "This could be shorter", which say nothing in a list of issues.
func withFile(words string, c read.Proposal) string {
	if !c.WholeThread || c.Thread == nil || c.Thread.Path == "" || strings.Contains(words, "`") || !pointsAtCode.MatchString(words) {
		return words
	}
	if longer := leadsToCode.ReplaceAllString(words, "") + " (" + inCode(path.Base(c.Thread.Path)) + ")"; utf8.RuneCountInString(longer) <= maxTitle {
		return longer
	}
	return words
}

func inCode(name string) string { return plain([]span{{kind: code, text: printable(name)}}) }

// untitled names a finding that has no words, such as a picture or a suggested change, by where it is.
func untitled(c read.Proposal) string {
	where := c.Path
	if c.Thread != nil {
		where = c.Thread.Path
	}
	if where == "" {
		return "Follow-up"
	}
	if utf8.RuneCountInString(where) > maxTitle/2 {
		where = path.Base(where)
	}
	return "Follow-up: " + inCode(where)
}

func capitalize(words string) string {
	if !smallWord.MatchString(words) {
		return words
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

func outsideCode(words string, change func(string) string) string {
	parts := strings.Split(words, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = change(parts[i])
	}
	return strings.Join(parts, "`")
}

// clip cuts a title at a word: if it can, one that is not inside brackets or code.
func clip(title string) string {
	if utf8.RuneCountInString(title) <= maxTitle {
		return title
	}
	view, end := masked(title), len(string([]rune(title)[:maxTitle-2]))
	outside, inside := strings.LastIndexByte(view[:end+1], ' '), strings.LastIndexByte(title[:end+1], ' ')
	aside := strings.IndexByte(view[outside+1:], ')') + 1
	switch {
	case outside > end/2:
		end = outside
	case outside > 0 && view[outside+1] == '(' && aside > 0: // the sentence is worth more than half an aside
		return clip(title[:outside] + title[outside+1+aside:])
	case inside > end/2:
		end = inside
	}
	cut := cmp.Or(looseEnd.ReplaceAllString(title[:end], ""), title[:end])
	if strings.Count(cut, "`")%2 == 1 {
		return cut + "`…"
	}
	return cut + "…"
}
