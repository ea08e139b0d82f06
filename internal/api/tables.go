package api

import (
	"slices"
	"time"

	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

type atTable struct {
	ID string `path:"id"`
}

type atTableWith[B any] struct {
	ID   string `path:"id"`
	Body B
}

type atCode struct {
	Code string `path:"code"`
}

type foundTable struct {
	ID   string `json:"id"`
	Club bool   `json:"club,omitempty" doc:"The code is a club's, and so is the id."`
}

type reacting struct {
	Name string `json:"name" doc:"One of the room's reactions."`
}

type puttingAway struct {
	Away bool `json:"away"`
}

// Codes are few enough to guess. Wrong ones count against the address too, since new players cost nothing.
var (
	wrongCodes        = &Limit{Burst: 10, Refill: 30 * time.Second, OnlyMisses: true, Refusal: text.New("server.tooManyCodes")}
	addressWrongCodes = &Limit{Burst: 200, Refill: 5 * time.Second, OnlyMisses: true, ByAddress: true, Refusal: wrongCodes.Refusal}
)

var reactions = &Limit{Burst: 30, Refill: time.Second, Refusal: text.New("server.tooManyReactions")}

func tableRoutes() []Route {
	return []Route{
		route("POST /tables", "newTable", "Open a table",
			func(c *Call, in *with[live.Arrangement]) (*live.View, error) {
				if err := c.checkOpenSeats(in.Body); err != nil {
					return nil, err
				}
				return c.Room.Tables.Open(c, c.Player, in.Body)
			}).created(),
		route("GET /codes/{code}", "findCode", "Find a table or a club by its short code",
			func(c *Call, in *atCode) (foundTable, error) {
				id, err := c.Room.Tables.FindCode(c, in.Code)
				if err != nil && refusal.Of(err).Kind == refusal.NotFound {
					if id, missing := c.Room.Clubs.FindCode(c, in.Code); missing == nil {
						return foundTable{ID: id, Club: true}, nil
					}
				}
				return foundTable{ID: id}, err
			}).needsServer().limited(wrongCodes, addressWrongCodes),
		route("GET /tables/{id}", "getTable", "Look at a table, without taking a seat",
			func(c *Call, in *atTable) (*live.View, error) { return c.Room.Tables.View(c, c.Player, in.ID) }),
		route("PUT /tables/{id}", "arrange", "Change the game, options or seats, as the host",
			func(c *Call, in *atTableWith[live.Rearrangement]) (*live.View, error) {
				if err := c.checkOpenSeats(in.Body.Arrangement); err != nil {
					return nil, err
				}
				return c.Room.Tables.Arrange(c, c.Player, in.ID, in.Body)
			}),
		action("POST /tables/{id}/reactions", "react", "Show a picture to everyone at the table",
			func(c *Call, in *atTableWith[reacting]) error {
				return c.Room.Tables.React(c, c.Player, in.ID, in.Body.Name)
			}).needsServer().limited(reactions),
		action("DELETE /tables/{id}/reactions", "seeReactions", "Say that you have seen the reactions that waited for you",
			func(c *Call, in *atTable) error { return c.Room.Tables.SeeReactions(c, c.Player, in.ID) }).needsServer(),
		route("POST /tables/{id}/put-away", "putAway", "Put a finished table away until its next round, or bring it back",
			func(c *Call, in *atTableWith[puttingAway]) (*live.View, error) {
				return c.Room.Tables.PutAway(c, c.Player, in.ID, in.Body.Away)
			}),
	}
}

// checkOpenSeats refuses an open seat where nobody could take it.
func (c *Call) checkOpenSeats(a live.Arrangement) error {
	if c.OneDevice && slices.Contains(a.Seats, "open") {
		return ErrNeedsServer
	}
	return nil
}
