package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/room"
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
	room.Place
	Build string `json:"build" doc:"Changes whenever the browser client does."`
}

// socketError refuses a message as the API would have.
type socketError struct {
	Type    string       `json:"type" enum:"error"`
	Status  int          `json:"status"`
	Detail  string       `json:"detail"`
	Message text.Message `json:"message"`
	Move    *room.Move   `json:"move,omitempty" doc:"The move that was refused, if it could be read."`
}

// parseMessage returns the move that a message asks for, or nil for a ping.
func parseMessage(data []byte) (*room.Move, error) {
	var m socketRequest
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&m); err != nil {
		return nil, unreadable(err)
	}
	switch {
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return nil, malformed.New(text.Untranslated("a message must be one JSON object, with nothing after it"))
	case m.Type == "ping":
		return nil, nil
	case m.Type != "move":
		return nil, refusal.Invalid.New(text.Untranslated(`a message's type must be "move" or "ping", not %.40q`, m.Type))
	case m.Round == nil || m.Ply == nil || m.Move == nil:
		return nil, refusal.Invalid.New(text.Untranslated(`a move needs the fields "round", "ply" and "move"`))
	}
	return &room.Move{Place: room.Place{Round: *m.Round, Ply: *m.Ply}, Move: *m.Move}, nil
}

func unreadable(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		switch wrong.Field {
		case "":
			return refusal.Invalid.New(text.Untranslated("a message must be a JSON object"))
		case "round", "ply":
			return refusal.Invalid.New(text.Untranslated("%q must be a whole number", wrong.Field))
		}
		return refusal.Invalid.New(text.Untranslated("%q must be text in quotes", wrong.Field))
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return refusal.Invalid.New(text.Untranslated("there is no field %.40s", field))
	}
	return malformed.New(text.Untranslated("the message is not valid JSON: %.100v", err))
}
