package bots

import (
	"regexp"
	"strings"
)

// An italic line of kind and severity, then a bold title. Its summaries fold
// findings by section, then by file.
var codeRabbit = layout{
	signs:     []string{"_ | _", "_⚠", "_🛠", "_🧹", "_💡", "CodeRabbit", "Actionable comments", "Nitpick comments", "Outside diff range", "✅ Addressed", "✅ Confirmed"},
	signature: regexp.MustCompile(`\A(?:_[^_\n]+_ \| _[^_\n]+_|_[⚠🛠🧹💡][^_\n]+_\n|\*\*Actionable comments posted)|auto-generated (?:comment|reply) by CodeRabbit|<summary>[^<\n]*(?:Nitpick|Outside diff range) comments|(?m:^✅ (?:Addressed in commit|Confirmed as addressed))`),
	trimming:  regexp.MustCompile(`^_[^_]+_(?: \| _[^_]+_)+\s*$|^_[⚠🛠🧹💡][^_]+_\s*$|^✅ (?:Addressed in commit|Confirmed as addressed).*|^\*\*Actionable comments posted.*|^>? ?Committable suggestion (?:skipped|was skipped).*`),
	folds:     regexp.MustCompile(`(?i)prompt for|committable suggestion|analysis|learnings|🧰|context used|review (?:details|info)|autofix|comments.* \(\d+\)`),
	title:     boldTitle,
	addressed: regexp.MustCompile(`(?m)^✅ (?:Addressed in commit|Confirmed as addressed)`),
}

var (
	codeRabbitSection = regexp.MustCompile(`(?i)(?:nitpick|outside diff range|minor|major) comments`)
	codeRabbitFile    = regexp.MustCompile(`^(.+?)(?:-\d+-\d+)? \(\d+\)$`)
	codeRabbitEntry   = regexp.MustCompile("^(?:Line range hint )?`(\\d+)(?:-\\d+)?`: *(.*)")
)

func init() {
	l := codeRabbit
	l.folded = codeRabbitFolded
	register(l)
}

func codeRabbitFolded(p page, section fold) []Folded {
	if !codeRabbitSection.MatchString(section.summary) {
		return nil
	}
	found := []Folded{}
	for _, file := range p.children(section) {
		path := codeRabbitFile.ReplaceAllString(file.summary, "$1")
		for _, e := range p.entries(file, codeRabbitEntry) {
			e.lines[0] = e.opening[2]
			c := codeRabbit.read(newPage(e.lines))
			text := strings.TrimSpace(strings.TrimSuffix(c.Text, "\n---"))
			found = append(found, Folded{Line: e.line, Last: e.line + len(e.lines) - 1, Path: path + ":" + e.opening[1], Title: c.Title, Text: text})
		}
	}
	return found
}
