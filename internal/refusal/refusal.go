// Package refusal provides the errors that are meant for players: each says why
// a request changed nothing, and what to do about it.
package refusal

import (
	"errors"
	"unicode"
	"unicode/utf8"

	"parlor/internal/text"
)

// Kind sorts refusals. Its value is the HTTP status that reports it.
type Kind int

// The kinds of refusal.
const (
	Unauthenticated Kind = 401 // the caller is not a known player
	Forbidden       Kind = 403 // it is not the caller's turn, seat or table
	NotFound        Kind = 404
	Conflict        Kind = 409 // the table is not as the request supposes
	Invalid         Kind = 422 // the request could never be granted
	TooMany         Kind = 429
	Broken          Kind = 500 // Parlor's own fault
	Unavailable     Kind = 503 // storage is failing; the same request may work later
)

// Error is a refusal.
type Error struct {
	Kind    Kind         `json:"status"`
	Detail  string       `json:"detail"` // Message in English
	Message text.Message `json:"message"`

	cause error // for the log, not for the player
}

func (e *Error) Error() string { return e.Detail }

// Unwrap returns the failure behind the refusal, if there is one.
func (e *Error) Unwrap() error { return e.cause }

// New returns a refusal of kind k.
func (k Kind) New(message text.Message) error { return k.refusal(nil, message) }

// From returns a refusal of kind k that passes on an error of a game's, such as
// why a move is not legal.
func (k Kind) From(err error) error { return k.refusal(nil, text.Of(err)) }

// Because returns a refusal of kind k that stands for a failure.
func (k Kind) Because(cause error, message text.Message) error { return k.refusal(cause, message) }

func (k Kind) refusal(cause error, message text.Message) *Error {
	return &Error{Kind: k, Detail: sentence(message.String()), Message: message, cause: cause}
}

// Of returns err as a refusal. Any other error is [Broken], and its text is
// kept from the player.
func Of(err error) *Error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused
	}
	return Broken.refusal(err, text.New("game.broken"))
}

// sentence gives a capital and a full stop to an error that was no message.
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
