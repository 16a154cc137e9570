// Package message is every word that the action writes, in Russian and
// English. The rest of the code decides in reasons. A Text stays a value until a
// Printer words it for a place: the log, or Markdown.
//
// A phrase that code asks for by name is a typed value in a catalogue file. Words
// that are looked up by a value, such as a reason or a state, are in words/.
package message

import (
	"fmt"
	"slices"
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

// Text is something to say. The zero Text says nothing.
type Text struct{ words func(Printer) string }

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t.words == nil }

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
)

// Join puts a separator between the texts that say something.
func Join(separator string, texts ...Text) Text {
	parts := slices.DeleteFunc(slices.Clone(texts), Text.IsZero)
	if len(parts) == 0 {
		return Text{}
	}
	return Text{func(p Printer) string { return strings.Join(mapped(parts, p.Print), separator) }}
}

// Sentence gives a text a capital letter and a full stop.
func Sentence(text Text) Text {
	return Text{func(p Printer) string {
		words := p.Print(text)
		first, size := utf8.DecodeRuneInString(words)
		return string(unicode.ToUpper(first)) + words[size:] + "."
	}}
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
	return Some(30, ", ", mapped(numbers, func(n int) Text { return Reference("", n) }))
}

func mapped[A, B any](values []A, f func(A) B) []B {
	results := make([]B, len(values))
	for i, value := range values {
		results[i] = f(value)
	}
	return results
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
	return t.words(p)
}

// word prints a phrase's argument: a Text, one of this package's types, a time, a
// duration, a number or a string of our own. Other people's text must be a Quote.
func (p Printer) word(arg any) string {
	switch arg := arg.(type) {
	case Text:
		return p.Print(arg)
	case Quote:
		return p.inert(string(arg), quoteMarkdown)
	case Code:
		return p.inert(string(arg), codeSpan)
	case Link:
		if p.Markdown {
			return "[" + p.word(arg.Words) + "](" + arg.URL + ")"
		}
		return p.word(arg.Words)
	case Dollars:
		return fmt.Sprintf("$%d.%06d", arg/1e6, arg%1e6)
	case time.Time:
		return arg.UTC().Format("2006-01-02 15:04 UTC")
	case time.Duration:
		if p.Language == English {
			return shortDuration(arg)
		}
		return strings.TrimSpace(russianUnits.Replace(shortDuration(arg)))
	}
	return fmt.Sprint(arg)
}

var russianUnits = strings.NewReplacer("ms", " мс", "h", " ч ", "m", " мин ", "s", " с", ".", ",")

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

// say is for a phrase that is used in one place, where its arguments stand beside it.
// Each argument is a %s in both wordings.
func say(ru, en string, args ...any) Text {
	return Text{func(p Printer) string {
		wording := ru
		if p.Language == English {
			wording = en
		}
		return fmt.Sprintf(wording, mapped(args, func(arg any) any { return p.word(arg) })...)
	}}
}

func fixed(ru, en string) Text { return say(ru, en) }

// just is an argument with no words around it.
func just(arg any) Text { return say("%s", "%s", arg) }

// counted takes the forms "one|few|many" and "one|many", and picks the one that agrees with a number.
func counted(ru, en string) func(int) Text {
	return func(n int) Text { return say(form(language.Russian, ru, n), form(language.English, en, n), n) }
}

func form(tag language.Tag, choices string, n int) string {
	forms := strings.Split(choices, "|")
	switch plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0) {
	case plural.One:
		return forms[0]
	case plural.Few:
		return forms[1]
	}
	return forms[len(forms)-1]
}

// with1, with2 and with3 turn a phrase into a function, so that the compiler checks what is passed to it.
func with1[A any](ru, en string) func(A) Text {
	return func(a A) Text { return say(ru, en, a) }
}

func with2[A, B any](ru, en string) func(A, B) Text {
	return func(a A, b B) Text { return say(ru, en, a, b) }
}

func with3[A, B, C any](ru, en string) func(A, B, C) Text {
	return func(a A, b B, c C) Text { return say(ru, en, a, b, c) }
}
