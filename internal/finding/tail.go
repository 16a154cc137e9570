package finding

import (
	"regexp"
	"strconv"
	"strings"

	"tail-issues/internal/marker"
)

const (
	sectionStart = "Хвост:"
	sectionEnd   = "Вердикт:"
	emptyTail    = "—"
	wanted       = "заявка"
	// closingForm is the oldest separator: it must end its item, quotes and all.
	closingForm = "Заголовок: «"
)

var (
	itemStart = regexp.MustCompile(`^(\d+)\. \[(заявка|выброс)\](?:[ \t]|$)`)
	separator = regexp.MustCompile(`→ заголовок:| — заголовок:|` + closingForm)
)

// ParseTail returns the [заявка] items of a pipeline review whose marker
// counts so many. Any line that the grammar does not allow is a *Fault, since
// a line skipped could be a finding lost.
func ParseTail(review string, count int) ([]Finding, error) {
	if count == 0 && !ListsFindings(review) {
		return nil, nil
	}
	lines := marker.Lines(review)
	start, end, err := section(review, lines)
	if err != nil {
		return nil, err
	}
	items, err := splitItems(lines[:end], start+1)
	if err != nil {
		return nil, err
	}
	var findings []Finding
	for _, item := range items {
		opening := itemStart.FindStringSubmatch(Normalize(item.Text))
		if opening[2] != wanted {
			continue
		}
		if err := item.split(len(opening[0])); err != nil {
			return nil, err
		}
		findings = append(findings, item)
	}
	if len(findings) != count {
		return nil, countFault(lines, count, start)
	}
	return findings, nil
}

// ListsFindings reports whether a review's tail has a [заявка] item, whatever
// its marker says.
func ListsFindings(review string) bool {
	if !strings.Contains(review, "["+wanted+"]") {
		return false
	}
	inside := false
	for _, line := range marker.Unfenced(review) {
		inside = (inside || strings.HasPrefix(line, sectionStart)) && !strings.HasPrefix(line, sectionEnd)
		opening := itemStart.FindStringSubmatch(line)
		if inside && opening != nil && opening[2] == wanted {
			return true
		}
	}
	return false
}

// HasTail reports whether text has the pipeline's tail section.
func HasTail(review string) bool {
	_, found := marker.Labelled(review, sectionStart)
	return found
}

// section returns the indexes of the lines that open and close the tail.
func section(review string, lines []string) (start, end int, err error) {
	start, end = -1, -1
	for i, line := range marker.Unfenced(review) {
		switch opens := strings.HasPrefix(line, sectionStart); {
		case opens && start >= 0:
			return 0, 0, &Fault{TwoSections, i + 1, line}
		case opens && Normalize(line) != sectionStart:
			return 0, 0, &Fault{StrayLine, i + 1, line}
		case opens:
			start = i
		case start >= 0 && end < 0 && strings.HasPrefix(line, sectionEnd):
			end = i
		}
	}
	switch {
	case start < 0:
		return 0, 0, &Fault{NoSection, 1, lines[0]}
	case end < 0:
		return 0, 0, &Fault{NoVerdict, start + 1, lines[start]}
	}
	return start, end, nil
}

// splitItems groups lines[from:] into items of both classes.
func splitItems(lines []string, from int) ([]Finding, error) {
	if Normalize(strings.Join(lines[from:], "\n")) == emptyTail {
		return nil, nil
	}
	var items []Finding
	for i := from; i < len(lines); i++ {
		if Normalize(lines[i]) == "" {
			continue
		}
		switch opening := itemStart.FindStringSubmatch(lines[i]); {
		case opening == nil:
			return nil, &Fault{StrayLine, i + 1, lines[i]}
		case opening[1] != strconv.Itoa(len(items)+1):
			return nil, &Fault{OutOfOrder, i + 1, lines[i]}
		case len(items) == MaxItems:
			return nil, &Fault{TooManyItems, i + 1, lines[i]}
		}
		first := i
		for i+1 < len(lines) && continues(lines[i+1]) {
			i++
		}
		text := strings.TrimRightFunc(strings.Join(lines[first:i+1], "\n"), isSpace)
		items = append(items, Finding{Number: len(items) + 1, Line: first + 1, Text: text})
	}
	return items, nil
}

func continues(line string) bool { return line == "" || line[0] == ' ' || line[0] == '\t' }

// split finds the task and the title in what follows the item's opening.
func (f *Finding) split(opening int) error {
	// The opening's last space is kept, as it is part of one of the separators.
	text := Normalize(f.Text)[opening-1:]
	found := separator.FindAllStringIndex(text, 2)
	switch len(found) {
	case 0:
		return f.fault(NoSeparator)
	case 2:
		return f.fault(Ambiguous)
	}
	from, to := found[0][0], found[0][1]
	mustQuote := text[from:to] == closingForm
	if mustQuote {
		to -= len("«")
	}
	title, quoted := unquote(Normalize(text[to:]))
	if mustQuote && !quoted {
		return f.fault(Ambiguous)
	}
	f.Task, f.Title = Normalize(text[:from]), Normalize(title)
	return f.check()
}

// unquote unwraps a title written as «…» or «…». with a stop. The quotes
// in «A» and «B» are not outer ones.
func unquote(title string) (string, bool) {
	inner, opens := strings.CutPrefix(strings.TrimSuffix(title, "."), "«")
	inner, closes := strings.CutSuffix(inner, "»")
	if !opens || !closes {
		return title, false
	}
	depth := 0
	for _, r := range inner {
		switch {
		case r == '«':
			depth++
		case r == '»' && depth == 0 && strings.Contains(inner, "«"):
			return title, false
		case r == '»':
			depth--
		}
	}
	return inner, true
}

// countFault points at the marker that miscounts the tail.
func countFault(lines []string, count, section int) *Fault {
	for i, line := range lines {
		review, ok := marker.Parse(line).(*marker.Review)
		if ok && review.Findings == count {
			return &Fault{WrongCount, i + 1, line}
		}
	}
	return &Fault{WrongCount, section + 1, lines[section]}
}
