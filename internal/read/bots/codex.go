package bots

import "regexp"

// A bold title that opens with a priority badge, and a footer that asks for a reaction.
func init() {
	register(layout{
		signs:     []string{" Badge]", "About Codex"},
		signature: regexp.MustCompile(`\A\*\*(?:<sub>)*!\[P\d Badge\]|<summary>[^<\n]*About Codex`),
		trimming:  regexp.MustCompile(`^(\*\*)(?:<sub>)*!\[P\d Badge\]\([^()]*\)(?:</sub>)*\s*|^Useful\? React with.*`),
		folds:     regexp.MustCompile(`About Codex`),
		title:     boldTitle,
	})
}
