package api

import "parlor/internal/live"

type whichRound struct {
	Round int `json:"round" doc:"The table's present round."`
}

type resigning struct {
	Round int  `json:"round" doc:"The table's present round."`
	Seat  *int `json:"seat,omitempty" doc:"One of the caller's seats. By default, the one to move, or else the first still playing."`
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
			func(c *Call, in *atTableWith[live.Move]) (*live.View, error) {
				return c.Room.Tables.Move(c, c.Player, in.ID, in.Body)
			}),
		route("POST /tables/{id}/takeback", "takeBack", "Take back your last move",
			func(c *Call, in *atTableWith[live.Place]) (*live.View, error) {
				return c.Room.Tables.TakeBack(c, c.Player, in.ID, in.Body)
			}),
		route("POST /tables/{id}/hint", "hint", "Ask for a hint, which the record notes",
			func(c *Call, in *atTableWith[live.Place]) (*live.Advice, error) {
				if err := c.Room.Clubs.CheckNotPlaying(c, c.Player); err != nil {
					return nil, err
				}
				return c.Room.Tables.Hint(c, c.Player, in.ID, in.Body)
			}),
		route("POST /tables/{id}/resign", "resign", "Give up the round",
			func(c *Call, in *atTableWith[resigning]) (*live.View, error) {
				return c.Room.Tables.Resign(c, c.Player, in.ID, in.Body.Round, in.Body.Seat)
			}),
		route("POST /tables/{id}/rematch", "rematch", "Ask for the next round, or restart this one",
			func(c *Call, in *atTableWith[whichRound]) (*live.View, error) {
				return c.Room.Tables.Rematch(c, c.Player, in.ID, in.Body.Round)
			}),
		route("POST /tables/{id}/pause", "pause", "Stop or restart a solo round's clock",
			func(c *Call, in *atTableWith[pausing]) (*live.View, error) {
				return c.Room.Tables.Pause(c, c.Player, in.ID, in.Body.Paused)
			}),
		action("POST /tables/{id}/attend", "attend", "Say that a solo round's clock is on screen; it then pauses when these stop",
			func(c *Call, in *atTable) error { return c.Room.Tables.Attend(c, c.Player, in.ID) }),
		route("POST /tables/{id}/agree", "agree", "Accept hints and takebacks at this table, or not",
			func(c *Call, in *atTableWith[agreeing]) (*live.View, error) {
				return c.Room.Tables.Agree(c, c.Player, in.ID, in.Body.Agrees)
			}),
	}
}
