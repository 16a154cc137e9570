// Package message is every word that the action writes, in Russian and
// English. The rest of the code decides in reasons. A Text stays a value until a
// Printer words it for a place: the log, or Markdown.
//
// A phrase that code asks for by name is a typed value in a catalogue file. Words
// that are looked up by a value, such as a reason or a state, are in words/.
package message

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Language is a language of the catalogue.
type Language string

// The languages.
const (
	Russian Language = "ru"
	English Language = "en"
)

// phrase is something to say in both languages. Each argument is a %s.
type phrase struct{ RU, EN string }

// Text is something to say. The zero Text says nothing.
type Text struct {
	phrase *phrase
	// An argument is a Text, one of this package's types, a time, a duration, a
	// number or a string of our own. Other people's text must be a Quote.
	args []any
}

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t.phrase == nil }

// String is the text in plain English, for Go errors and test failures.
func (t Text) String() string { return Printer{Language: English}.Print(t) }

type (
	// Code is a name that a person may need to copy.
	Code string
	// Link is some words and, in Markdown, where they lead.
	Link struct {
		Words any
		URL   string
	}
	// Dollars is an amount in micro-dollars.
	Dollars int64

	count struct {
		n     int
		forms phrase // "one|few|many"
	}
	// sentence is a text with a capital letter and a full stop.
	sentence struct{ text Text }
	list     struct {
		separator string
		parts     []Text
	}
)

// Join puts a separator between the texts that say something.
func Join(separator string, texts ...Text) Text {
	l := list{separator: separator}
	for _, t := range texts {
		if !t.IsZero() {
			l.parts = append(l.parts, t)
		}
	}
	if len(l.parts) == 0 {
		return Text{}
	}
	return just(l)
}

// Some joins the first few texts, and counts the rest.
func Some(most int, separator string, texts []Text) Text {
	if len(texts) > most {
		return andMore(Join(separator, texts[:most]...), len(texts)-most)
	}
	return Join(separator, texts...)
}

// Numbers is "#1, #2", for a few dozen at most.
func Numbers(numbers []int) Text {
	texts := make([]Text, len(numbers))
	for i, n := range numbers {
		texts[i] = Reference("", n)
	}
	return Some(30, ", ", texts)
}

// Printer words texts.
type Printer struct {
	Language Language
	Markdown bool
}

// Print words a text. The result is one line.
func (p Printer) Print(t Text) string {
	if t.IsZero() {
		return ""
	}
	args := make([]any, len(t.args))
	for i, arg := range t.args {
		args[i] = p.word(arg)
	}
	return fmt.Sprintf(p.pick(*t.phrase), args...)
}

func (p Printer) pick(phrase phrase) string {
	if p.Language == English {
		return phrase.EN
	}
	return phrase.RU
}

func (p Printer) word(arg any) string {
	switch arg := arg.(type) {
	case Text:
		return p.Print(arg)
	case list:
		words := make([]string, len(arg.parts))
		for i, part := range arg.parts {
			words[i] = p.Print(part)
		}
		return strings.Join(words, arg.separator)
	case sentence:
		words := p.Print(arg.text)
		first, size := utf8.DecodeRuneInString(words)
		return string(unicode.ToUpper(first)) + words[size:] + "."
	case Quote:
		return p.inert(string(arg), quoteMarkdown)
	case Code:
		return p.inert(string(arg), codeSpan)
	case Link:
		if p.Markdown {
			return "[" + p.word(arg.Words) + "](" + arg.URL + ")"
		}
		return p.word(arg.Words)
	case count:
		return p.count(arg)
	case Dollars:
		return fmt.Sprintf("$%d.%06d", arg/1e6, arg%1e6)
	case time.Time:
		return arg.UTC().Format("2006-01-02 15:04 UTC")
	case time.Duration:
		return shortDuration(arg)
	}
	return fmt.Sprint(arg)
}

// shortDuration writes a duration as a person would type it: 1h, not 1h0m1s.
func shortDuration(d time.Duration) string {
	switch {
	case d >= time.Hour:
		d = d.Round(time.Minute)
	case d > 10*time.Second:
		d = d.Round(time.Second)
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.Round(time.Millisecond).String())
}

func (p Printer) count(c count) string {
	tag := language.Russian
	if p.Language == English {
		tag = language.English
	}
	forms := strings.Split(p.pick(c.forms), "|")
	form := forms[len(forms)-1]
	switch plural.Cardinal.MatchPlural(tag, c.n, 0, 0, 0, 0) {
	case plural.One:
		form = forms[0]
	case plural.Few:
		form = forms[1]
	}
	return fmt.Sprintf(form, fmt.Sprint(c.n))
}
