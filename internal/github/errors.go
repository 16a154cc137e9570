package github

import (
	"errors"
	"strings"

	"tail-issues/internal/github/transport"
	"tail-issues/internal/reason"
)

// The kinds of failure, which errors.Is tests for. The transport says what its own mean.
const (
	RateLimited = transport.RateLimited
	NoBudget    = transport.NoBudget
	Forbidden   = transport.Forbidden
	NotFound    = transport.NotFound
	Invalid     = transport.Invalid
	RefExists   = transport.RefExists

	// Altered is a write that GitHub stored otherwise than it was sent.
	Altered transport.Kind = "altered"
	// TooLate is a write that was not sent, because its time had passed.
	TooLate transport.Kind = "too late"
	// OnePullRequest is a pull request that GitHub will not show, or will not
	// take a comment on. It says nothing about the others.
	OnePullRequest transport.Kind = "one pull request"
)

// Uncertain reports whether a request failed with no telling if it was served.
func Uncertain(err error) bool { return transport.Uncertain(err) }

// answer returns GitHub's own status and words for an error, if it gave any.
func answer(err error) reason.Answered {
	answered, _ := reason.Of(err).(reason.Answered)
	return answered
}

// needs names the permission behind a refusal.
func needs(permission string, err error) error {
	if !errors.Is(err, Forbidden) {
		return err
	}
	return transport.Failure(Forbidden, reason.MissingPermission{Permission: permission, Refusal: reason.Of(err)})
}

// commentFailure tells a token that may not comment from a pull request that
// takes no comment, such as a locked or a full one. Both are 403.
func commentFailure(err error) error {
	switch {
	case errors.Is(err, Forbidden) && strings.Contains(answer(err).Words, "not accessible"):
		return needs("pull-requests: write", err)
	case errors.Is(err, Forbidden), errors.Is(err, NotFound), errors.Is(err, Invalid):
		return transport.Failure(OnePullRequest, reason.Of(err))
	}
	return err
}

// readFailure blames a pull request that GitHub times out on in pages of any size.
func readFailure(err error) error {
	if errors.Is(err, transport.TooHeavy) {
		return transport.Failure(OnePullRequest, reason.Of(err))
	}
	return needs("pull-requests: write", err)
}
