// Package refusal provides the errors that are meant for players: each says why
// a request changed nothing, and what to do about it.
package refusal

import (
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// Kind sorts refusals. Its value is the HTTP status that reports it.
type Kind int

// The kinds of refusal.
const (
	Unknown     Kind = 401 // the caller is not a known player
	Forbidden   Kind = 403 // it is not the caller's turn, seat or table
	NotFound    Kind = 404
	Conflict    Kind = 409 // the table is not as the request supposes
	Invalid     Kind = 422 // the request could never be granted
	TooMany     Kind = 429
	Broken      Kind = 500 // Parlor's own fault
	Unavailable Kind = 503 // storage is failing; the same request may work later
)

// Error is a refusal.
type Error struct {
	Kind    Kind   `json:"status"`
	Message string `json:"detail"`

	cause error // for the log, not for the player
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the failure behind the refusal, if there is one.
func (e *Error) Unwrap() error { return e.cause }

// New returns a refusal of kind k, with its message made into a sentence.
func (k Kind) New(format string, args ...any) error {
	return &Error{Kind: k, Message: sentence(fmt.Sprintf(format, args...))}
}

// Because returns a refusal of kind k that stands for a failure.
func (k Kind) Because(cause error, message string) error {
	return &Error{Kind: k, Message: sentence(message), cause: cause}
}

// Of returns err as a refusal. Any other error is [Broken], and its text is
// kept from the player.
func Of(err error) *Error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused
	}
	return &Error{Kind: Broken, Message: "Something went wrong in Parlor, and nothing was changed.", cause: err}
}

func sentence(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	s = string(unicode.ToUpper(first)) + s[size:]
	if last := s[len(s)-1]; last != '.' && last != '!' && last != '?' {
		s += "."
	}
	return s
}
