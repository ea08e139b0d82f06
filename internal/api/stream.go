package api

import "io"

// Stream is a reply whose JSON may be too large to hold, and so can be written in
// pieces. It is also a [json.Marshaler].
type Stream interface {
	WriteJSON(w io.Writer) error
}
