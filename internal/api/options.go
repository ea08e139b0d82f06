package api

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/refusal"
)

type chosenOptions struct {
	Seats   []string     `json:"seats" maxItems:"16" doc:"As when opening a table."`
	Options game.Options `json:"options,omitempty"`
}

type optionsInForce struct {
	Options game.Options `json:"options" doc:"Every option, as a round with these seats would be played."`
}

func optionRoutes() []Route {
	return []Route{
		route("POST /games/{game}/options", "prepareOptions", "Learn what chosen options come to, without opening a table",
			func(c *Call, in *atGameWith[chosenOptions]) (*optionsInForce, error) {
				g, err := c.Games.Find(in.Game)
				if err != nil {
					return nil, refusal.NotFound.From(err)
				}
				options, err := g.Prepare(in.Body.Options, gameSeats(in.Body.Seats))
				if err != nil {
					return nil, refusal.Invalid.From(err)
				}
				return &optionsInForce{options}, nil
			}),
	}
}

// gameSeats returns the seats of an arrangement as rules see them.
func gameSeats(asked []string) []game.Seat {
	seats := make([]game.Seat, len(asked))
	for i, seat := range asked {
		if bot, ok := strings.CutPrefix(seat, "bot:"); ok {
			seats[i].Bot = bot
		}
		seats[i].Guest = seat == "me" && slices.Contains(asked[:i], "me")
	}
	return seats
}
