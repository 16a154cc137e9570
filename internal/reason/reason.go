// Package reason says why something happened, as a code or a small value.
// The code that decides gives reasons; only package message has words for them.
package reason

import (
	"errors"
	"fmt"
)

// Reason is a Code or one of this package's structs. Nil is no reason.
type Reason interface{ isReason() }

// Code is a reason that has no data.
type Code string

// Several is more than one reason. Any of them may be nil.
type Several []Reason

// Unexpected is an error that has no reason of its own.
type Unexpected struct{ Text string }

func (Code) isReason()       {}
func (Several) isReason()    {}
func (Unexpected) isReason() {}

// Error is a failure with a reason.
type Error struct {
	Reason Reason
	// Kind is what errors.Is finds. It may be nil.
	Kind error
}

func (e *Error) Error() string { return fmt.Sprintf("%T %+[1]v", e.Reason) }
func (e *Error) Unwrap() error { return e.Kind }

// Fail returns an error that gives a reason.
func Fail(r Reason) error { return &Error{Reason: r} }

// Of returns the reason of an error.
func Of(err error) Reason {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Reason
	}
	return Unexpected{err.Error()}
}
