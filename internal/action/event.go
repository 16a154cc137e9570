package action

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"

	"tail-issues/tail"
)

// readEvent says what started the workflow. Its file gives a number and nothing
// else, since text always comes from the API. An event that cannot be read, or
// that is another repository's, narrows nothing.
func readEvent(getenv func(string) string, home repositoryName) tail.Event {
	var payload struct {
		PullRequest struct{ Number int } `json:"pull_request"`
		Issue       struct {
			Number      int
			PullRequest *struct{} `json:"pull_request"`
		}
	}
	data, err := os.ReadFile(getenv("GITHUB_EVENT_PATH"))
	if err != nil || json.Unmarshal(data, &payload) != nil || !strings.EqualFold(getenv("GITHUB_REPOSITORY"), home.owner+"/"+home.name) {
		return tail.Event{}
	}
	switch getenv("GITHUB_EVENT_NAME") {
	case "push":
		return tail.Event{Push: true}
	case "issue_comment", "pull_request", "pull_request_target", "pull_request_review", "pull_request_review_comment":
		if payload.Issue.Number != 0 && payload.Issue.PullRequest == nil {
			return tail.Event{OnIssue: true}
		}
		return tail.Event{PullRequest: cmp.Or(payload.PullRequest.Number, payload.Issue.Number)}
	}
	return tail.Event{}
}
