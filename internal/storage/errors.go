package storage

import (
	"errors"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Errors that a store returns, perhaps wrapped. Any other is a failure of
// storage; a [refusal.Error] among those is shown to the player as it is.
var (
	ErrNotFound = errors.New("not found")
	ErrConflict = errors.New("changed meanwhile")
)

// maxRaces bounds how often a change is tried after losing a race.
const maxRaces = 8

// RetryOnConflict calls attempt until it returns anything but [ErrConflict]. Each
// attempt must read afresh what it depends on.
func RetryOnConflict(attempt func() error) error {
	for range maxRaces {
		if err := attempt(); !errors.Is(err, ErrConflict) {
			return err
		}
	}
	return refusal.Unavailable.New(text.New("room.busy"))
}

// Refusal turns a failure of a store into a refusal. Nil, a refusal and
// [ErrConflict] pass through.
func Refusal(err error) error {
	if _, refused := errors.AsType[*refusal.Error](err); err == nil || refused || errors.Is(err, ErrConflict) {
		return err
	}
	return refusal.Unavailable.Because(err, text.New("room.storageUnreachable"))
}

// RefusalOr is like [Refusal], and returns missing in place of [ErrNotFound].
func RefusalOr(err, missing error) error {
	if errors.Is(err, ErrNotFound) {
		return missing
	}
	return Refusal(err)
}
