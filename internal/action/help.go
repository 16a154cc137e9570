package action

import (
	"fmt"
	"strings"

	"tail-issues/internal/message"
)

// help is in English unless a language is chosen.
func help(p Process, line commandLine) int {
	language := message.English
	if strings.EqualFold(line.given("language", p.Getenv), string(message.Russian)) {
		language = message.Russian
	}
	say := message.Printer{Language: language}.Print
	var options, secrets strings.Builder
	for _, in := range new(settings).inputs() {
		about := message.InputHelp(in.name)
		if in.fallback != "" {
			about = message.WithDefault(about, in.fallback)
		}
		if in.secret {
			fmt.Fprintf(&secrets, "  %s\n      %s\n", strings.Join(in.env, ", "), say(about))
		} else {
			fmt.Fprintf(&options, "  --%s\n      %s\n", in.name, say(about))
		}
	}
	_, _ = fmt.Fprint(p.Stdout, say(message.Help(options.String(), strings.TrimSuffix(secrets.String(), "\n"))))
	return 0
}
