package message

// These turn a phrase's two wordings into a function, so that the compiler
// checks what is passed to it. Each argument is a %s in both wordings.

func fixed(ru, en string) Text { return Text{phrase: &phrase{ru, en}} }

// say is for a phrase that is used in one place, where its arguments stand beside it.
func say(ru, en string, args ...any) Text { return Text{&phrase{ru, en}, args} }

// just is an argument with no words around it.
func just(arg any) Text { return say("%s", "%s", arg) }

// counted takes the forms "one|few|many" and "one|many", and picks the one that agrees with a number.
func counted(ru, en string) func(int) Text {
	return func(n int) Text { return just(count{n, phrase{ru, en}}) }
}

func with1[A any](ru, en string) func(A) Text {
	p := &phrase{ru, en}
	return func(a A) Text { return Text{p, []any{a}} }
}

func with2[A, B any](ru, en string) func(A, B) Text {
	p := &phrase{ru, en}
	return func(a A, b B) Text { return Text{p, []any{a, b}} }
}

func with3[A, B, C any](ru, en string) func(A, B, C) Text {
	p := &phrase{ru, en}
	return func(a A, b B, c C) Text { return Text{p, []any{a, b, c}} }
}
