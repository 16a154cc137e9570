package github

import (
	"errors"

	"tail-issues/internal/message"
)

// Kind says what went wrong with a request. errors.Is(err, kind) tests for it.
type Kind string

func (k Kind) Error() string { return string(k) }

// The kinds of failure.
const (
	// Unavailable is a 5xx, a lost connection or a reply that makes no sense.
	// A write that ends so may have been applied.
	Unavailable Kind = "unavailable"
	// TooHeavy is Unavailable, in a way that asking for less may cure.
	TooHeavy Kind = "too heavy"
	// RateLimited was refused outright, and may be sent again after the pause.
	RateLimited Kind = "rate limited"
	// NoBudget is a limit that is better left to the next run than waited out.
	NoBudget  Kind = "no budget"
	Forbidden Kind = "forbidden"
	NotFound  Kind = "not found"
	Refused   Kind = "refused"
	// RefExists is a lost race for a ref.
	RefExists Kind = "ref exists"
	// Unsettled is a pull request whose reads never agreed.
	Unsettled Kind = "unsettled"
	// Altered is a write that GitHub stored otherwise than it was sent.
	Altered Kind = "altered"

	notModified Kind = "not modified"
)

// Error is a request that failed.
type Error struct {
	Kind       Kind
	Status     int    // zero if there was no reply
	Permission string // the line of `permissions:` that a Forbidden request needs
	Reason     message.Text
}

func (e *Error) Error() string { return e.Reason.String() }
func (e *Error) Unwrap() error { return e.Kind }

// Uncertain reports whether a request failed with no telling if it was served.
// A read that did is worth repeating, and a write may have been applied.
func Uncertain(err error) bool { return errors.Is(err, Unavailable) || errors.Is(err, TooHeavy) }

// typed strips the libraries' wrapping from the transport's error. Any other
// error of theirs comes from decoding the reply.
func typed(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return malformed(err.Error())
}

func malformed(detail string) *Error {
	return &Error{Kind: Unavailable, Reason: message.MalformedReply.With(message.Excerpt(detail))}
}

// needs names the permission behind a refusal.
func needs(permission string, err error) error {
	if e, ok := errors.AsType[*Error](err); ok && e.Kind == Forbidden {
		e.Permission = permission
	}
	return err
}
