// Package photo checks the pictures that people send, and encodes them afresh.
// Only the pixels pass through it, so no place, date or camera is ever stored.
package photo

import "parlor/internal/text"

// The limits on a picture as it is sent. They are checked before it is decoded.
const (
	MaxBytes = 512 << 10
	MaxSide  = 1024 // pixels
)

// MediaType is the type of all that [Encode] returns.
const MediaType = "image/jpeg"

// Encode returns the pixels of a JPEG or a PNG as a JPEG, with white behind whatever
// is transparent. Its errors are messages for the sender.
func Encode(sent []byte) ([]byte, error) {
	if len(sent) > MaxBytes {
		return nil, text.New("sets.photoHeavy", text.Args{"kilobytes": MaxBytes >> 10})
	}
	return encode(sent)
}
