package action

import (
	"cmp"
	"flag"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/sethvargo/go-githubactions"

	"tail-issues/internal/judge"
	"tail-issues/internal/message"
	"tail-issues/tail"
)

// workflowAccount is who GITHUB_TOKEN writes as.
const workflowAccount = "github-actions[bot]"

// flagValue holds a flag's text, for its input to check.
type flagValue struct {
	text   string
	isBool bool
}

func (v *flagValue) String() string        { return v.text }
func (v *flagValue) Set(text string) error { v.text = text; return nil }
func (v *flagValue) IsBoolFlag() bool      { return v.isBool }

// newFlags returns a flag for each input that is no secret.
func newFlags(inputs []input) *flag.FlagSet {
	flags := flag.NewFlagSet("tail-issues", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, in := range inputs {
		if !in.secret {
			flags.Var(&flagValue{isBool: in.fallback == "false"}, in.name, in.about)
		}
	}
	return flags
}

// value is an input's text: from its flag, the runner, its variables or its fallback.
func (in input) value(flags *flag.FlagSet, getenv func(string) string) string {
	var value string
	if f := flags.Lookup(in.name); f != nil {
		value = f.Value.String()
	}
	value = cmp.Or(strings.TrimSpace(value), githubactions.New(githubactions.WithGetenv(getenv)).GetInput(in.name))
	for _, name := range in.env {
		value = cmp.Or(value, strings.TrimSpace(getenv(name)))
	}
	return cmp.Or(value, in.fallback)
}

// fill sets the inputs that have a value, and names each one that is bad.
func fill(inputs []input, flags *flag.FlagSet, getenv func(string) string) message.Text {
	var problems []message.Text
	for _, in := range inputs {
		if value := in.value(flags, getenv); value != "" {
			if problem := in.set(value); !problem.IsZero() {
				problems = append(problems, message.BadInput.With(in.name, problem))
			}
		}
	}
	return message.Join("; ", problems...)
}

// read checks every input, and returns what is wrong with them.
func (s *settings) read(flags *flag.FlagSet, p Process) message.Text {
	s.model.Budget = judge.NoBudget
	if problems := message.Join("; ", fill(s.inputs(), flags, p.Getenv), s.readHosts(p.Getenv)); !problems.IsZero() {
		return problems
	}
	if s.Source == tail.Markdown && s.Authors == nil {
		s.TrustWriters = true
	}
	if !p.onRunner() && s.Workers == nil { // so that a person's token sees the workflow's work
		s.Workers = []string{workflowAccount}
	}
	return s.conflict()
}

// conflict is what is wrong between inputs that are each valid.
func (s *settings) conflict() message.Text {
	switch m := s.model; {
	case s.owner == "":
		return message.BadInput.With("repository", message.WantRepository.With())
	case s.token == "":
		return message.BadInput.With("github-token", message.WantToken.With())
	case s.TrustWriters && s.Source != tail.Markdown:
		return message.BadInput.With("trusted-authors", message.WantMarkdown.With())
	case m.URL != "" && m.Model == "":
		return message.BadInput.With("model-url", message.WantWith.With("model"))
	case m.Budget != judge.NoBudget && m.Prices == judge.Prices{}:
		return message.BadInput.With("model-budget", message.WantWith.With("model-price-in, model-price-out"))
	}
	return message.Text{}
}

func (s *settings) setAuthors(value string) message.Text {
	const writers = "role:write"
	names := words(value)
	logins := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.EqualFold(name, writers) })
	if s.TrustWriters = len(logins) < len(names); s.TrustWriters && len(logins) == 0 {
		return message.Text{}
	}
	return listOf(&s.Authors, words, 1000, login)(strings.Join(logins, ","))
}

// readHosts derives what is not given from the REST address, so that a token
// for one server never goes to another.
func (s *settings) readHosts(getenv func(string) string) message.Text {
	rest := strings.TrimSuffix(cmp.Or(getenv("GITHUB_API_URL"), "https://api.github.com"), "/")
	graphql := cmp.Or(getenv("GITHUB_GRAPHQL_URL"), strings.TrimSuffix(rest, "/v3")+"/graphql")
	s.server = getenv("GITHUB_SERVER_URL")
	if problem := endpoint(&rest)(rest); !problem.IsZero() {
		return message.BadInput.With("GITHUB_API_URL", problem)
	}
	if problem := endpoint(&graphql)(graphql); !problem.IsZero() {
		return message.BadInput.With("GITHUB_GRAPHQL_URL", problem)
	}
	s.rest, _ = url.Parse(rest)
	s.graphql, _ = url.Parse(graphql)
	return message.Text{}
}
