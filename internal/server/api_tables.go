package server

import (
	"context"
	"net/http"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/room"
)

type atTable struct {
	ID string `path:"id"`
}

type atTableWith[B any] struct {
	ID   string `path:"id"`
	Body B
}

type atSeat struct {
	ID   string `path:"id"`
	Seat int    `path:"seat"`
}

type atSeatWith[B any] struct {
	ID   string `path:"id"`
	Seat int    `path:"seat"`
	Body B
}

type atCode struct {
	Code string `path:"code"`
}

type foundTable struct {
	ID string `json:"id"`
}

type joining struct {
	ForKeeps bool `json:"forKeeps,omitempty" doc:"Must be true at a table that plays for keeps."`
}

type whichRound struct {
	Round int `json:"round" doc:"The table's present round."`
}

type pausing struct {
	Paused bool `json:"paused"`
}

type agreeing struct {
	Agrees bool `json:"agrees"`
}

type reacting struct {
	Name string `json:"name" doc:"One of the room's reactions."`
}

// tableRoute adds a route whose body goes straight to a method of the room.
func tableRoute[B, R any](a *api, pattern, id, summary string, do func(*room.Room, context.Context, string, string, B) (R, error)) {
	route(a, op(pattern, http.StatusOK, id, summary), func(ctx context.Context, c *caller, in *atTableWith[B]) (R, error) {
		return do(a.room, ctx, c.player, in.ID, in.Body)
	})
}

func (a *api) addTableRoutes() {
	route(a, op("POST /tables", http.StatusCreated, "newTable", "Open a table"),
		func(ctx context.Context, c *caller, in *with[room.Arrangement]) (*room.View, error) {
			return a.room.NewTable(ctx, c.player, in.Body)
		})
	route(a, op("GET /codes/{code}", http.StatusOK, "findCode", "Find a table by its short code"), a.findCode)
	route(a, op("GET /tables/{id}", http.StatusOK, "getTable", "Look at a table, without taking a seat"),
		func(ctx context.Context, c *caller, in *atTable) (*room.View, error) {
			return a.room.Table(ctx, c.player, in.ID)
		})
	tableRoute(a, "PUT /tables/{id}", "arrange", "Change the game, options or seats, as the host", (*room.Room).Arrange)
	action(a, op("POST /tables/{id}/reactions", http.StatusNoContent, "react", "Show a picture to everyone at the table"),
		func(ctx context.Context, c *caller, in *atTableWith[reacting]) error {
			if err := a.limits.reactions.take(c.key()); err != nil {
				return err
			}
			return a.room.React(ctx, c.player, in.ID, in.Body.Name)
		})
	a.addSeatRoutes()
	a.addPlayRoutes()
}

func (a *api) addSeatRoutes() {
	route(a, op("POST /tables/{id}/join", http.StatusOK, "join", "Take the first open seat"),
		func(ctx context.Context, c *caller, in *atTableWith[*joining]) (*room.View, error) {
			return a.room.Join(ctx, c.player, in.ID, orZero(in.Body).ForKeeps)
		})
	action(a, op("POST /tables/{id}/leave", http.StatusNoContent, "leave", "Resign, and give up your seats"),
		func(ctx context.Context, c *caller, in *atTable) error { return a.room.Leave(ctx, c.player, in.ID) })
	route(a, op("PATCH /tables/{id}/seats/{seat}", http.StatusOK, "nameGuest", "Name a guest who shares your screen"),
		func(ctx context.Context, c *caller, in *atSeatWith[room.Profile]) (*room.View, error) {
			return a.room.NameGuest(ctx, c.player, in.ID, in.Seat, in.Body)
		})
	seatRoute := func(id, summary string, do func(*room.Room, context.Context, string, string, int) (*room.View, error)) {
		route(a, op("POST /tables/{id}/seats/{seat}/"+id, http.StatusOK, id, summary),
			func(ctx context.Context, c *caller, in *atSeat) (*room.View, error) {
				return do(a.room, ctx, c.player, in.ID, in.Seat)
			})
	}
	seatRoute("lend", "Have a bot stand in for an absent player, as the host", (*room.Room).Lend)
	seatRoute("reclaim", "Take your seat back from a bot", (*room.Room).Reclaim)
	seatRoute("reissue", "Open an absent player's seat, as the host", (*room.Room).Reissue)
}

func (a *api) addPlayRoutes() {
	route(a, op("POST /tables/{id}/moves", http.StatusOK, "move", "Play a move; sending it again changes nothing"),
		func(ctx context.Context, c *caller, in *atTableWith[room.Move]) (*room.View, error) {
			start := time.Now()
			view, err := a.room.Move(ctx, c.player, in.ID, in.Body)
			a.metrics.moved(start, err)
			return view, err
		})
	tableRoute(a, "POST /tables/{id}/takeback", "takeBack", "Take back your last move", (*room.Room).TakeBack)
	tableRoute(a, "POST /tables/{id}/hint", "hint", "Ask for a hint, which the record notes", (*room.Room).Hint)
	route(a, op("POST /tables/{id}/resign", http.StatusOK, "resign", "Give up the round"),
		func(ctx context.Context, c *caller, in *atTableWith[whichRound]) (*room.View, error) {
			return a.room.Resign(ctx, c.player, in.ID, in.Body.Round)
		})
	route(a, op("POST /tables/{id}/rematch", http.StatusOK, "rematch", "Ask for the next round, or restart this one"),
		func(ctx context.Context, c *caller, in *atTableWith[whichRound]) (*room.View, error) {
			return a.room.Rematch(ctx, c.player, in.ID, in.Body.Round)
		})
	route(a, op("POST /tables/{id}/pause", http.StatusOK, "pause", "Stop or restart a solo round's clock"),
		func(ctx context.Context, c *caller, in *atTableWith[pausing]) (*room.View, error) {
			return a.room.Pause(ctx, c.player, in.ID, in.Body.Paused)
		})
	route(a, op("POST /tables/{id}/agree", http.StatusOK, "agree", "Accept hints and takebacks at this table, or not"),
		func(ctx context.Context, c *caller, in *atTableWith[agreeing]) (*room.View, error) {
			return a.room.Agree(ctx, c.player, in.ID, in.Body.Agrees)
		})
}

// findCode counts only wrong guesses. They count against the address too, since
// new players cost nothing.
func (a *api) findCode(ctx context.Context, c *caller, in *atCode) (foundTable, error) {
	own, shared := a.limits.wrongCodes, a.limits.addressWrongCodes
	if err := own.check(c.key()); err != nil {
		return foundTable{}, err
	}
	if err := shared.check(c.address); err != nil {
		return foundTable{}, err
	}
	id, err := a.room.FindCode(ctx, in.Code)
	if err != nil && refusal.Of(err).Kind == refusal.NotFound {
		own.charge(c.key())
		shared.charge(c.address)
	}
	return foundTable{id}, err
}
