package finding

// FromEntry returns the finding in an entry of a typed review. One that would
// make a bad issue is a *Fault.
func FromEntry(number int, title, text string) (Finding, error) {
	f := Finding{Number: number, Line: 2, Text: text, Title: Normalize(title), Task: Normalize(text)} // the JSON is a record's second line
	return f, f.check()
}
