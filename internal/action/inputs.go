package action

import (
	"net/url"
	"time"

	"tail-issues/internal/judge"
	"tail-issues/internal/message"
	"tail-issues/tail"
)

// settings are the inputs, checked.
type settings struct {
	tail.Config
	token         string
	owner, name   string
	base          string
	rest, graphql *url.URL
	server        string
	writeInterval time.Duration
	timeLimit     time.Duration
	model         judge.Config
	eventsFile    string
}

// input is one input of action.yml, and one flag. A test holds the two to this table.
type input struct {
	name     string
	fallback string   // what an empty value means
	env      []string // where else the value may come from
	secret   bool     // never a flag, which others on a machine can see, and never quoted
	about    string
	set      setter
}

// inputs returns the table, bound to the settings that it fills.
func (s *settings) inputs() []input {
	const hour, day = time.Hour, 24 * time.Hour
	return []input{
		{name: "language", fallback: "ru", about: "Language of all that the action writes: ru or en.", set: oneOf(&s.Language, message.Russian, message.English)},
		{name: "source", fallback: "pipeline", about: "Where findings come from: pipeline (a review with a committed proof) or markdown (a Follow-ups list).", set: oneOf(&s.Source, tail.Pipeline, tail.Markdown)},
		{name: "github-token", env: []string{"GITHUB_TOKEN", "GH_TOKEN"}, secret: true, about: "Token with write access to contents, issues and pull requests.", set: secret(&s.token)},
		{name: "repository", env: []string{"GITHUB_REPOSITORY"}, about: "The repository, as owner/name. Default: the workflow's own.", set: repository(&s.owner, &s.name)},
		{name: "base-branch", about: "Branch whose merges are read. Default: the default branch.", set: text(&s.base)},
		{name: "trusted-authors", about: "Logins whose reviews count, or role:write. Default: the owner under pipeline, role:write under markdown.", set: s.setAuthors},
		{name: "worker-logins", about: "Accounts that ran this action before, besides the token's own.", set: listOf(&s.Workers, words, 100, login)},
		{name: "window-days", fallback: "14", about: "Read what was merged since 00:00 UTC so many days ago.", set: number(&s.WindowDays, 0, 36500)},
		{name: "max-prs", fallback: "5", about: "Most pull requests written to in one run.", set: number(&s.MaxPRs, 1, largestNumber)},
		{name: "pull-requests", about: "Only these pull requests, at any age.", set: listOf(&s.PullRequests, words, 1000, pullRequest)},
		{name: "cutover-pr", about: "Reviews older than this pull request's merge need no committed proof.", set: pullRequest(&s.CutoverPR)},
		{name: "docs-label", fallback: "documentation", about: "Label for a finding that is only about documents.", set: label(&s.DocsLabel)},
		{name: "labels", about: "Labels for each new issue, split on commas and newlines.", set: listOf(&s.Labels, phrases, 99, label)},
		{name: "assignees", about: "Logins to assign each new issue to.", set: listOf(&s.Assignees, words, 10, login)},
		{name: "dry-run", fallback: "false", about: "Write nothing, and report what would be done.", set: boolean(&s.DryRun)},
		{name: "write-interval", fallback: "1s", about: "Time to leave from one write to the next.", set: duration(&s.writeInterval, 10*time.Minute)},
		{name: "fence-wait", fallback: "2m", about: "How long to wait for an issue that may have been created, before asking for a person.", set: duration(&s.FenceWait, 6*hour)},
		{name: "time-limit", about: "Begin nothing new after this long, such as 20m.", set: duration(&s.timeLimit, 30*day)},
		{name: "model-url", about: "Base URL of an OpenAI-compatible API. Without it no model is used.", set: endpoint(&s.model.URL)},
		{name: "model", about: "Name of the model.", set: text(&s.model.Model)},
		{name: "model-key", env: []string{"TAIL_ISSUES_MODEL_KEY"}, secret: true, about: "Key for the model's API.", set: secret(&s.model.Key)},
		{name: "model-price-in", fallback: "0", about: "US dollars per million input tokens.", set: dollars(&s.model.Prices.In)},
		{name: "model-price-out", fallback: "0", about: "US dollars per million output tokens.", set: dollars(&s.model.Prices.Out)},
		{name: "model-budget", about: "Most US dollars spent in one run. Needs the prices.", set: dollars(&s.model.Budget)},
		{name: "model-max-tokens", fallback: "4000", about: "Most tokens in one answer of the model, its reasoning included.", set: number(&s.model.MaxTokens, 1, 1_000_000)},
		{name: "events-file", about: "Path to write item, spend and finished events to, as JSON Lines.", set: text(&s.eventsFile)},
	}
}
