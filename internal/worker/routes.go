package worker

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/room"
	"parlor/internal/text"
)

// request is one of the HTTP API's, with its path taken from below /api/v1.
type request struct {
	Method string          `json:"method"`
	Path   string          `json:"path"`
	Body   json.RawMessage `json:"body"`
}

// small has the fields of the bodies that the room has no type for.
type small struct {
	Round  int  `json:"round"`
	Paused bool `json:"paused"`
	Agrees bool `json:"agrees"`
}

// route splits a request into its pattern, in which the path's variable parts are
// "*", and the values of those parts.
func (q request) route() (pattern, id string, n int) {
	path, _, _ := strings.Cut(q.Path, "?")
	parts := strings.Split(strings.TrimPrefix(path, "/"), "/")
	at := 1 // /tables/ID/rounds/N, /games/ID/analysis
	if parts[0] == "me" {
		at = 2 // /me/kept/ID
	}
	if len(parts) > at {
		id, parts[at] = parts[at], "*"
	}
	if len(parts) > 3 {
		n, _ = strconv.Atoi(parts[3]) // the room refuses a round 0
		parts[3] = "*"
	}
	return q.Method + " /" + strings.Join(parts, "/"), id, n
}

// number returns a parameter of the query.
func (q request) number(name string, fallback int) int {
	_, query, _ := strings.Cut(q.Path, "?")
	for pair := range strings.SplitSeq(query, "&") {
		if n, err := strconv.Atoi(strings.TrimPrefix(pair, name+"=")); err == nil {
			return n
		}
	}
	return fallback
}

var errNoServer = refusal.NotFound.New(text.Untranslated("playing by link needs a Parlor server; this site runs in your browser alone"))

// serve answers as the server would, but for what takes a second device.
func (w *Worker) serve(q request) (any, error) {
	player, err := w.caller()
	if err != nil {
		return nil, err
	}
	ctx, r := context.Background(), w.room()
	pattern, id, n := q.route()
	switch pattern {
	case "GET /room":
		return map[string]any{
			"version": w.Version, "build": "", "address": "", "loopback": true, "locked": false,
			"avatars": room.Avatars, "reactions": room.Reactions, "maxNameLength": room.MaxNameLength,
		}, nil
	case "GET /games":
		var games []game.Info
		for _, g := range w.Games {
			games = append(games, g.Info)
		}
		return named("games")(games, nil)
	case "POST /games/*/analysis":
		return with(q.Body, func(query game.Query) (any, error) { return r.Analyse(ctx, id, query) })

	case "POST /players":
		return with(q.Body, func(p room.Profile) (any, error) { return w.becomePlayer(ctx, p) })
	case "GET /me":
		return r.Player(ctx, player)
	case "PATCH /me":
		return with(q.Body, func(p room.Profile) (any, error) { return r.SetProfile(ctx, player, p) })
	case "DELETE /me":
		return nil, w.forgetPlayer(ctx, player)
	case "GET /me/export":
		return r.Export(ctx, player)
	case "GET /me/tables":
		return named("tables")(r.Tables(ctx, player))
	case "GET /me/kept/*":
		return r.Kept(ctx, player, id)
	case "POST /me/kept/*":
		return r.EditKept(ctx, player, id, q.Body)

	case "POST /tables":
		return arranged(q.Body, func(a room.Arrangement) (any, error) { return r.NewTable(ctx, player, a) })
	case "PUT /tables/*":
		return arranged(q.Body, func(a room.Arrangement) (any, error) { return r.Arrange(ctx, player, id, a) })
	case "GET /tables/*":
		return r.Table(ctx, player, id)
	case "POST /tables/*/leave":
		return nil, r.Leave(ctx, player, id)
	case "PATCH /tables/*/seats/*":
		return with(q.Body, func(p room.Profile) (any, error) { return r.NameGuest(ctx, player, id, n, p) })
	case "POST /tables/*/moves":
		return with(q.Body, func(m room.Move) (any, error) { return r.Move(ctx, player, id, m) })
	case "POST /tables/*/takeback":
		return with(q.Body, func(at room.Place) (any, error) { return r.TakeBack(ctx, player, id, at) })
	case "POST /tables/*/hint":
		return with(q.Body, func(at room.Place) (any, error) { return r.Hint(ctx, player, id, at) })
	case "POST /tables/*/resign":
		return with(q.Body, func(b small) (any, error) { return r.Resign(ctx, player, id, b.Round) })
	case "POST /tables/*/rematch":
		return with(q.Body, func(b small) (any, error) { return r.Rematch(ctx, player, id, b.Round) })
	case "POST /tables/*/pause":
		return with(q.Body, func(b small) (any, error) { return r.Pause(ctx, player, id, b.Paused) })
	case "POST /tables/*/agree":
		return with(q.Body, func(b small) (any, error) { return r.Agree(ctx, player, id, b.Agrees) })

	case "GET /tables/*/rounds":
		return named("rounds")(r.Rounds(ctx, id, q.number("before", 0)))
	case "GET /tables/*/rounds/*":
		return r.Record(ctx, id, n)
	case "GET /tables/*/rounds/*/review":
		return r.Review(ctx, id, n)
	case "GET /tables/*/rounds/*/frames":
		return named("frames")(r.Frames(ctx, id, n, q.number("eyes", review.Mover)))
	case "POST /tables/*/rounds/*/attempts":
		return with(q.Body, func(try room.Attempt) (any, error) { return r.Try(ctx, id, n, try) })
	case "POST /tables/*/rounds/*/practice":
		return with(q.Body, func(from room.Retry) (any, error) { return r.Practise(ctx, player, id, n, from) })
	}
	return nil, errNoServer
}

// arranged is [with] for an arrangement. It refuses an open seat, which nobody could take.
func arranged(body json.RawMessage, do func(room.Arrangement) (any, error)) (any, error) {
	return with(body, func(a room.Arrangement) (any, error) {
		if slices.Contains(a.Seats, "open") {
			return nil, errNoServer
		}
		return do(a)
	})
}

// named wraps a list in an object, as the API does.
func named(field string) func(list any, err error) (any, error) {
	return func(list any, err error) (any, error) { return map[string]any{field: list}, err }
}
