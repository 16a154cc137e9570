package bots

import "regexp"

// A coloured circle for the severity, and no title. Purple marks a fault that was there before.
func init() {
	register(layout{
		signs:       []string{"🔴", "🟡", "🟣"},
		signature:   regexp.MustCompile(`\A[🔴🟡🟣]`),
		trimming:    regexp.MustCompile(`^[🔴🟡🟣]\s*(?:\**(?:Pre-existing(?: issue)?|Nit|Important)(?:\**:|:\*\*| [—–-])\**\s+)?`),
		folds:       regexp.MustCompile(`(?i)extended reasoning`),
		preexisting: regexp.MustCompile(`\A[\s\x{FEFF}]*🟣`),
	})
}
