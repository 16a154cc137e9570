package action

import (
	"fmt"
	"io"
	"strings"
)

const usage = `tail-issues files the findings that a merged pull request's review left behind
as issues, each exactly once.

Usage:
  tail-issues [flags]
  tail-issues lint [--source pipeline|markdown] [--language ru|en] [FILE]

Examples:
  # What would be filed from Follow-ups lists? Writes nothing.
  GH_TOKEN=$(gh auth token) tail-issues --repository owner/name --source markdown --language en --dry-run

  # File the tails of two old pull requests.
  tail-issues --repository owner/name --pull-requests 12,15

  # Check a review before posting it. Needs no token or network.
  tail-issues lint review.md

Exit codes: 0 done or empty, 1 failed, 3 needs a person, 5 stopped.
`

func help(w io.Writer) {
	var flags, secrets strings.Builder
	for _, in := range new(settings).inputs() {
		switch {
		case in.secret:
			fmt.Fprintf(&secrets, "  %s\n      %s\n", strings.Join(in.env, " or "), in.about)
		case in.fallback != "":
			fmt.Fprintf(&flags, "  --%s\n      %s Default: %s.\n", in.name, in.about, in.fallback)
		default:
			fmt.Fprintf(&flags, "  --%s\n      %s\n", in.name, in.about)
		}
	}
	_, _ = fmt.Fprintf(w, "%s\nFlags:\n%s  --help, --version\n\nSecrets, from the environment only:\n%s", usage, &flags, &secrets)
}
