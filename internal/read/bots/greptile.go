package bots

import "regexp"

// A linked badge, a bold title or a kind, the sources that it drew on, and a folded prompt that repeats the text.
func init() {
	const (
		badge   = `<a href="[^"]*"><img alt="(?:P\d|security)"[^<>]*></a>\s*`
		sources = `\*\*(?:(?:Context|Rule) [Uu]sed|Learn(?:t|ed) From)(?::\*\*|\*\*)`
	)
	register(layout{
		signs:     []string{`<img alt="P`, "Prompt To Fix", "greptile.com", "**logic:**", "**style:**", "**syntax:**"},
		signature: regexp.MustCompile(`\A` + badge + `|<summary>Prompt To Fix|(?s:\n` + sources + `.*greptile\.com|\A\*\*(?:logic|style|syntax):\*\*.*\n` + sources + `)`),
		trimming:  regexp.MustCompile(`^(?:` + badge + `)+|^<a href=.*alt="Fix (?:All )?in .*|^<sub>Note: If this suggestion.*`),
		footer:    regexp.MustCompile(`^` + sources),
		folds:     regexp.MustCompile(`Prompt To Fix`),
		title:     regexp.MustCompile(`^\*\*[^*]+(?::\*\*|\*\*:)|` + bold), // "**logic:**" is a kind, not a title
	})
}
