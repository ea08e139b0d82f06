package api

import (
	"parlor/internal/live"
	"parlor/internal/player"
)

type atSeat struct {
	ID   string `path:"id"`
	Seat int    `path:"seat"`
}

type atSeatWith[B any] struct {
	ID   string `path:"id"`
	Seat int    `path:"seat"`
	Body B
}

type joining struct {
	ForKeeps bool `json:"forKeeps,omitempty" doc:"Must be true at a table that plays for keeps."`
}

func seatRoutes() []Route {
	return []Route{
		route("POST /tables/{id}/join", "join", "Take the first open seat",
			func(c *Call, in *atTableWith[*joining]) (*live.View, error) {
				return c.Room.Tables.Join(c, c.Player, in.ID, orZero(in.Body).ForKeeps)
			}).needsServer(),
		action("POST /tables/{id}/leave", "leave", "Resign, and give up your seats",
			func(c *Call, in *atTable) error { return c.Room.Tables.Leave(c, c.Player, in.ID) }),
		route("PATCH /tables/{id}/seats/{seat}", "nameGuest", "Name a guest who shares your screen",
			func(c *Call, in *atSeatWith[player.Profile]) (*live.View, error) {
				return c.Room.Tables.NameGuest(c, c.Player, in.ID, in.Seat, in.Body)
			}),
		route("POST /tables/{id}/seats/{seat}/lend", "lend", "Have a bot stand in for another player who is absent",
			func(c *Call, in *atSeat) (*live.View, error) {
				return c.Room.Tables.Lend(c, c.Player, in.ID, in.Seat)
			}).needsServer(),
		route("POST /tables/{id}/seats/{seat}/reclaim", "reclaim", "Take your seat back from a bot",
			func(c *Call, in *atSeat) (*live.View, error) {
				return c.Room.Tables.Reclaim(c, c.Player, in.ID, in.Seat)
			}).needsServer(),
		route("POST /tables/{id}/seats/{seat}/reissue", "reissue", "Open an absent player's seat, as the host",
			func(c *Call, in *atSeat) (*live.View, error) {
				return c.Room.Tables.Reissue(c, c.Player, in.ID, in.Seat)
			}).needsServer(),
	}
}
