package message

import (
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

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
