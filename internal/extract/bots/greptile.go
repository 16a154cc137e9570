package bots

import "regexp"

// A linked badge, a bold title, and a folded prompt that repeats the text.
func init() {
	const badge = `<a href="[^"]*"><img alt="(?:P\d|security)"[^<>]*></a>\s*`
	register(layout{
		signs:     []string{`<img alt="P`, "Prompt To Fix"},
		signature: regexp.MustCompile(`\A` + badge + `|<summary>Prompt To Fix`),
		trimming:  regexp.MustCompile(`^(?:` + badge + `)+|^<a href=.*alt="Fix (?:All )?in .*`),
		folds:     regexp.MustCompile(`Prompt To Fix`),
		title:     regexp.MustCompile(`^\*\*(.*?[^:*])\*\*(?:[^:]|$)`), // "**logic:**" is a kind, not a title
	})
}
