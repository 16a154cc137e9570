package action

import (
	"net/url"
	"time"

	"tail-issues/internal/judge"
	"tail-issues/internal/message"
	"tail-issues/internal/read"
	"tail-issues/tail"
)

// settings are the inputs, checked.
type settings struct {
	config             tail.Config
	offers             []read.Kind
	token, targetToken string
	home, target       repositoryName
	rest, graphql      *url.URL
	server             string
	writeInterval      time.Duration
	timeLimit          time.Duration
	model              judge.Config
	eventsFile         string
}

// input is one input of action.yml, and one flag. A test holds the two to this table.
type input struct {
	name     string
	fallback string   // what an empty value means, under every source
	env      []string // where else the value may come from
	secret   bool     // never a flag, which others on a machine can see, and never quoted
	set      setter
}

// sourceInputs is how the inputs differ between the sources.
type sourceInputs struct {
	// fallbacks cannot stand in action.yml, which has one default for an input.
	fallbacks map[string]string
	refused   []string
	// byAccess says that role:write may be among the trusted authors.
	byAccess bool
	// writtenIn is the language of the texts that it reads, in which lint answers.
	writtenIn message.Language
}

var (
	conversationOnly = []string{"headings", "offers", "checklist", "fence-retry"}

	bySource = map[tail.Source]sourceInputs{
		tail.Pipeline: {
			fallbacks: map[string]string{"language": "ru"},
			refused:   append([]string{"target-repository", "target-token"}, conversationOnly...), writtenIn: message.Russian,
		},
		tail.Markdown: {
			fallbacks: map[string]string{"language": "ru", "trusted-authors": roleWrite},
			refused:   conversationOnly, byAccess: true, writtenIn: message.English,
		},
		tail.Conversation: {
			fallbacks: map[string]string{"language": "en", "trusted-authors": roleWrite, "offers": "sections, remarks", "checklist": "open", "fence-retry": "25h"},
			byAccess:  true, writtenIn: message.English,
		},
	}
)

// inputs returns the table, bound to the settings that it fills. The source comes first, since the rest depend on it.
func (s *settings) inputs() []input {
	const hour, day = time.Hour, 24 * time.Hour
	c := &s.config
	return []input{
		{name: "source", fallback: "pipeline", set: oneOf(&c.Source, tail.Conversation, tail.Markdown, tail.Pipeline)},
		{name: "language", set: oneOf(&c.Language, message.Russian, message.English)},
		{name: "github-token", env: []string{"GITHUB_TOKEN", "GH_TOKEN"}, secret: true, set: secret(&s.token)},
		{name: "repository", env: []string{"GITHUB_REPOSITORY"}, set: repository(&s.home)},
		{name: "base-branch", set: listOf(&c.BaseBranches, words, 100, text)},
		{name: "trusted-authors", set: s.setAuthors},
		{name: "worker-logins", set: listOf(&c.Workers, words, 100, login)},
		{name: "window-days", fallback: "14", set: number(&c.WindowDays, 0, 36500)},
		{name: "max-prs", fallback: "5", set: number(&c.MaxPRs, 1, largestNumber)},
		{name: "pull-requests", set: listOf(&c.PullRequests, words, 1000, pullRequest)},
		{name: "cutover-pr", set: pullRequest(&c.CutoverPR)},
		{name: "headings", set: listOf(&c.Headings, phrases, 100, text)},
		{name: "offers", set: s.setOffers},
		{name: "checklist", set: s.setChecklist},
		{name: "docs-label", fallback: "documentation", set: label(&c.DocsLabel)},
		{name: "labels", set: listOf(&c.Labels, phrases, 99, label)},
		{name: "assignees", set: listOf(&c.Assignees, words, 10, assignee)},
		{name: "milestone", set: text(&c.Milestone)},
		{name: "issue-type", set: text(&c.IssueType)},
		{name: "target-repository", set: repository(&s.target)},
		{name: "target-token", env: []string{"TAIL_ISSUES_TARGET_TOKEN"}, secret: true, set: secret(&s.targetToken)},
		{name: "dry-run", fallback: "false", set: boolean(&c.DryRun)},
		{name: "write-interval", fallback: "1s", set: duration(&s.writeInterval, 10*time.Minute)},
		{name: "fence-wait", fallback: "2m", set: duration(&c.FenceWait, 6*hour)},
		{name: "fence-retry", set: retry(&c.FenceRetry)},
		{name: "time-limit", set: duration(&s.timeLimit, 30*day)},
		{name: "model-url", set: endpoint(&s.model.URL)},
		{name: "model", set: text(&s.model.Model)},
		{name: "model-key", env: []string{"TAIL_ISSUES_MODEL_KEY"}, secret: true, set: secret(&s.model.Key)},
		{name: "model-price-in", fallback: "0", set: dollars(&s.model.Prices.In)},
		{name: "model-price-out", fallback: "0", set: dollars(&s.model.Prices.Out)},
		{name: "model-budget", set: dollars(&s.model.Budget)},
		{name: "model-max-tokens", fallback: "4000", set: number(&s.model.MaxTokens, 1, 1_000_000)},
		{name: "events-file", set: text(&s.eventsFile)},
	}
}
