package github

import "tail-issues/internal/github/reply"

// The kinds of failure, which [reply.Kind] explains. errors.Is(err, kind) tests for one.
const (
	Unavailable    = reply.Unavailable
	TooHeavy       = reply.TooHeavy
	RateLimited    = reply.RateLimited
	NoBudget       = reply.NoBudget
	Forbidden      = reply.Forbidden
	NotFound       = reply.NotFound
	Invalid        = reply.Invalid
	Refused        = reply.Refused
	RefExists      = reply.RefExists
	NotModified    = reply.NotModified
	Altered        = reply.Altered
	TooLate        = reply.TooLate
	OnePullRequest = reply.OnePullRequest
)

// Uncertain reports whether a request failed with no telling if it was served.
func Uncertain(err error) bool { return reply.Uncertain(err) }
