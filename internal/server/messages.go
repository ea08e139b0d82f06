package server

import (
	"bytes"
	"encoding/json"
	"unicode/utf8"

	"parlor/internal/api"
	"parlor/internal/live"
	"parlor/internal/text"
)

// socketRequest is a message that comes up a socket.
type socketRequest struct {
	Type  string  `json:"type" enum:"move,ping" doc:"A move needs the other fields. A ping is answered with a heartbeat."`
	Round *int    `json:"round,omitempty"`
	Ply   *int    `json:"ply,omitempty"`
	Move  *string `json:"move,omitempty"`
}

// heartbeat shows that a socket is alive, and how far it has got.
type heartbeat struct {
	Type string `json:"type" enum:"heartbeat"`
	live.Place
	Build string `json:"build" doc:"Changes whenever the browser client does."`
}

// socketError refuses a message as the API would have.
type socketError struct {
	Type    string       `json:"type" enum:"error"`
	Status  int          `json:"status"`
	Detail  string       `json:"detail"`
	Message text.Message `json:"message" doc:"The detail as data, for any language."`
	Move    *live.Move   `json:"move,omitempty" doc:"The move that was refused, if it could be read."`
}

// parseMessage returns the move that a message asks for, or nil for a ping.
func parseMessage(data []byte) (*live.Move, error) {
	var m socketRequest
	var err error
	if !readPlainMove(data, &m) {
		m = socketRequest{}
		err = api.Decode(data, &m)
	}
	switch {
	case err != nil || m.Type == "ping":
		return nil, err
	case m.Round == nil:
		return nil, api.MissingField("round")
	case m.Ply == nil:
		return nil, api.MissingField("ply")
	case m.Move == nil:
		return nil, api.MissingField("move")
	}
	return &live.Move{Place: live.Place{Round: *m.Round, Ply: *m.Ply}, Move: *m.Move}, nil
}

// readPlainMove reads a faultless move in one pass, and reports whether data is one.
// [api.Decode] takes three, which is a tenth of what a move costs, to say what is wrong.
func readPlainMove(data []byte, m *socketRequest) bool {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(m) == nil && m.Type == "move" && decoder.InputOffset() == int64(len(data)) && utf8.Valid(data)
}
