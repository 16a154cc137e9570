package bots

import "regexp"

// Cursor Bugbot: a heading, a severity in bold, the description between two
// HTML comments, then buttons and a footer.
func init() {
	register(layout{
		signs:     []string{"DESCRIPTION START", "BUGBOT_BUG_ID", "Severity**"},
		signature: regexp.MustCompile(`<!-- (?:DESCRIPTION START|BUGBOT_BUG_ID)|\A### .+\n+\*\*\w+ Severity\*\*`),
		trimming:  regexp.MustCompile(`^\*\*\w+ Severity\*\*\s*$|^.*Fix in (?:Cursor|Web).*|^(?:<div>|<p>)?<a href=.*<picture>.*|^<sup>.*Bugbot.*`),
		folds:     regexp.MustCompile(`(?i)locations?`),
		title:     regexp.MustCompile(`^### +(?:Bug: )?(.+)`),
	})
}
