package text

// Span is a range of bytes in a post's Plain text.
type Span struct{ From, To int }

// Of returns the part of a plain text that the span takes.
func (s Span) Of(plain string) string { return plain[s.From:s.To] }
