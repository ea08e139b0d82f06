package api

import "parlor/internal/room"

type whichRound struct {
	Round int `json:"round" doc:"The table's present round."`
}

type pausing struct {
	Paused bool `json:"paused"`
}

type agreeing struct {
	Agrees bool `json:"agrees"`
}

// MoveID is the ID of the route that plays a move, whose delay a server measures.
const MoveID = "move"

func playRoutes() []Route {
	return []Route{
		route("POST /tables/{id}/moves", MoveID, "Play a move; sending it again changes nothing",
			func(c *Call, in *atTableWith[room.Move]) (*room.View, error) {
				return c.Room.Move(c, c.Player, in.ID, in.Body)
			}),
		route("POST /tables/{id}/takeback", "takeBack", "Take back your last move",
			func(c *Call, in *atTableWith[room.Place]) (*room.View, error) {
				return c.Room.TakeBack(c, c.Player, in.ID, in.Body)
			}),
		route("POST /tables/{id}/hint", "hint", "Ask for a hint, which the record notes",
			func(c *Call, in *atTableWith[room.Place]) (*room.Advice, error) {
				return c.Room.Hint(c, c.Player, in.ID, in.Body)
			}),
		route("POST /tables/{id}/resign", "resign", "Give up the round",
			func(c *Call, in *atTableWith[whichRound]) (*room.View, error) {
				return c.Room.Resign(c, c.Player, in.ID, in.Body.Round)
			}),
		route("POST /tables/{id}/rematch", "rematch", "Ask for the next round, or restart this one",
			func(c *Call, in *atTableWith[whichRound]) (*room.View, error) {
				return c.Room.Rematch(c, c.Player, in.ID, in.Body.Round)
			}),
		route("POST /tables/{id}/pause", "pause", "Stop or restart a solo round's clock",
			func(c *Call, in *atTableWith[pausing]) (*room.View, error) {
				return c.Room.Pause(c, c.Player, in.ID, in.Body.Paused)
			}),
		route("POST /tables/{id}/agree", "agree", "Accept hints and takebacks at this table, or not",
			func(c *Call, in *atTableWith[agreeing]) (*room.View, error) {
				return c.Room.Agree(c, c.Player, in.ID, in.Body.Agrees)
			}),
	}
}
