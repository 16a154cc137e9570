package action

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tail-issues/internal/github"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/tail"
	"tail-issues/tail/finding"
)

// linter checks a review before it is posted.
type linter struct {
	Process
	settings
	file   string
	faulty bool
}

func lint(p Process, args []string) int {
	l := &linter{Process: p, file: "stdin"}
	inputs := slices.DeleteFunc(l.inputs(), func(in input) bool { return in.name != "language" && in.name != "source" })
	for i, in := range inputs {
		if in.name == "source" {
			inputs[i].fallback = "" // the text shows which it is for
		}
	}
	flags := newFlags(inputs)
	files, err := parseAnywhere(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		help(p.Stdout)
		return 0
	}
	if problem := message.Join("; ", fill(inputs, flags, p.Getenv), badArguments(err, files[min(1, len(files)):])); !problem.IsZero() {
		l.say(p.Stderr, problem)
		return 1
	}
	review, err := l.load(files)
	if err != nil {
		l.say(p.Stderr, message.LintFailed.With(message.Quote(l.file), message.Excerpt(err.Error())))
		return 1
	}
	if l.check(review); l.faulty {
		return 1
	}
	return 0
}

// parseAnywhere lets flags come after the file's name too.
func parseAnywhere(flags *flag.FlagSet, args []string) (rest []string, err error) {
	for err = flags.Parse(args); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		rest = append(rest, flags.Arg(0))
	}
	return rest, err
}

func (l *linter) load(files []string) (string, error) {
	in := l.Stdin
	if len(files) > 0 && files[0] != "-" {
		l.file = files[0]
		file, err := os.Open(l.file)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, (github.MaxBody+1)*utf8.UTFMax))
	return string(data), err
}

func (l *linter) check(review string) {
	if utf8.RuneCountInString(review) > github.MaxBody {
		l.problem(1, message.TooLarge.With(github.MaxBody))
		return
	}
	lines := marker.Lines(review)
	if i := slices.IndexFunc(lines, func(line string) bool { return !utf8.ValidString(line) || strings.ContainsRune(line, 0) }); i >= 0 {
		l.fault(&finding.Fault{Cause: finding.BadUnicode, Line: i + 1, Text: lines[i]})
		return
	}
	findings, err := l.parse(review)
	if fault, ok := errors.AsType[*finding.Fault](err); ok {
		l.fault(fault)
	}
	seen := map[finding.Identity]bool{}
	for _, f := range findings {
		if !f.Closed && !seen[f.Identity()] {
			seen[f.Identity()] = true
			l.show(f)
		}
	}
	if !l.faulty {
		l.say(l.Stdout, message.Counted(message.LintClean, len(seen)))
	}
}

func (l *linter) show(f finding.Finding) {
	const frame = 1000 // about what the opening line, the link and the markers take
	size := frame + utf8.RuneCountInString(f.Task)
	if l.Source == tail.Markdown && strings.Contains(f.Text, "\n") {
		size += utf8.RuneCountInString(f.Text)
	}
	if size > github.MaxBody {
		l.problem(f.Line, message.BodyTooLong.With(github.MaxBody))
		return
	}
	l.say(l.Stdout, message.LintFinding.With(f.Number, message.Quote(f.IssueTitle())))
	l.say(l.Stdout, message.LintTask.With(message.Quote(f.Task)))
}

func (l *linter) parse(review string) ([]finding.Finding, error) {
	counted := marker.Last[*marker.Review](marker.Read(review))
	switch {
	case l.Source == tail.Markdown, l.Source == "" && counted == nil && !finding.HasTail(review):
		l.Source = tail.Markdown
		list, err := finding.ParseFollowUps(review, 0)
		if err == nil && len(list.Findings)+len(list.NearMisses) == 0 {
			l.say(l.Stderr, message.LintFailed.With(message.Quote(l.file), message.LintNothing.With()))
		}
		for _, miss := range list.NearMisses {
			l.fault(&miss)
		}
		return list.Findings, err
	case counted == nil:
		l.problem(len(marker.Lines(strings.TrimSpace(review))), message.NoMarker.With())
		return nil, nil
	}
	return finding.ParseTail(review, counted.Findings)
}

func (l *linter) fault(f *finding.Fault) {
	l.problem(f.Line, message.LintFailed.With(message.Cause(f.Cause), message.Excerpt(f.Text)))
}

func (l *linter) problem(line int, cause message.Text) {
	l.faulty = true
	l.say(l.Stdout, message.LintAt.With(message.Quote(l.file), line, cause))
}

func (l *linter) say(w io.Writer, text message.Text) {
	_, _ = fmt.Fprintln(w, message.Printer{Language: l.Language}.Print(text))
}
