package bots

import "regexp"

// One or more severity images, and no title.
func init() {
	const severity = `!\[(?:security-)?(?:critical|high|medium|low)\]\([^()]*\)\s*`
	register(layout{
		signs:     []string{"critical](", "high](", "medium](", "low]("},
		signature: regexp.MustCompile(`\A` + severity),
		trimming:  regexp.MustCompile(`^(?:` + severity + `)+`),
	})
}
