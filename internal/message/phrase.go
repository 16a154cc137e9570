package message

// These turn a phrase's two wordings into a function, so that the compiler
// checks what is passed to it. Each argument is a %s in both wordings.

func fixed(ru, en string) Text { return Text{phrase: &Phrase{ru, en}} }

func with1[A any](ru, en string) func(A) Text {
	p := &Phrase{ru, en}
	return func(a A) Text { return Text{p, []any{a}} }
}

func with2[A, B any](ru, en string) func(A, B) Text {
	p := &Phrase{ru, en}
	return func(a A, b B) Text { return Text{p, []any{a, b}} }
}

func with3[A, B, C any](ru, en string) func(A, B, C) Text {
	p := &Phrase{ru, en}
	return func(a A, b B, c C) Text { return Text{p, []any{a, b, c}} }
}

func with4[A, B, C, D any](ru, en string) func(A, B, C, D) Text {
	p := &Phrase{ru, en}
	return func(a A, b B, c C, d D) Text { return Text{p, []any{a, b, c, d}} }
}
