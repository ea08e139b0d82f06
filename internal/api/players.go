package api

import (
	"encoding/json"
	"time"

	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/text"
)

type claim struct {
	Secret string `json:"secret"`
}

type tableList struct {
	Tables []*live.View `json:"tables" doc:"The most recently changed first, without their events."`
}

type resultsQuery struct {
	Before string `query:"before" maxLength:"100" doc:"The next of the page before; by default, the newest."`
	Limit  int    `query:"limit" minimum:"0" maximum:"1000" doc:"How many at most; by default, 100."`
}

var (
	newPlayers = &Limit{Burst: 300, Refill: 2 * time.Second, ByAddress: true, Refusal: text.New("server.tooManyPlayers")}
	exports    = &Limit{Burst: 10, Refill: time.Minute, Refusal: text.New("server.tooManyExports")}
)

func playerRoutes() []Route {
	return []Route{
		route("POST /players", "newPlayer", "Become a new player",
			func(c *Call, in *with[*player.Profile]) (player.Identity, error) {
				return c.become(c.Room.Players.New(c, orZero(in.Body)))
			}).created().limited(newPlayers),
		route("POST /players/claim", "claim", "Become the player whom a transfer or a recovery link is for",
			func(c *Call, in *with[claim]) (player.Identity, error) {
				return c.become(c.Room.Players.Claim(c, in.Body.Secret))
			}).needsServer(),
		route("GET /me", "getMe", "Read your name and avatar",
			func(c *Call, _ *none) (storage.Player, error) {
				c.Device.Renew()
				return c.Room.Players.Get(c, c.Player)
			}),
		route("PATCH /me", "setProfile", "Change your name or avatar",
			func(c *Call, in *with[player.Profile]) (storage.Player, error) {
				return c.Room.Players.SetProfile(c, c.Player, in.Body)
			}),
		action("DELETE /me", "deleteMe", "Leave every table and delete your data",
			func(c *Call, _ *none) error {
				if err := c.Room.DeletePlayer(c, c.Player); err != nil {
					return err
				}
				return c.Device.Forget()
			}),
		route("GET /me/export", "export", "Download all your data",
			func(c *Call, _ *none) (*room.Export, error) {
				return c.Room.Export(c, c.Player)
			}).costly().limited(exports).savedAs("parlor.json"),
		route("POST /me/transfer", "newTransfer", "Make a secret that another device can claim once",
			func(c *Call, _ *none) (player.Transfer, error) {
				return c.Room.Players.NewTransfer(c, c.Player)
			}).created().needsServer(),
		route("GET /me/tables", "listTables", "List your latest tables",
			func(c *Call, _ *none) (tableList, error) {
				tables, err := c.Room.Tables.List(c, c.Player)
				return tableList{tables}, err
			}),
		route("GET /me/results", "listResults", "List how your rounds ended, even at tables that are gone",
			func(c *Call, in *resultsQuery) (player.ResultPage, error) {
				return c.Room.Players.Results(c, c.Player, in.Before, in.Limit)
			}),
		route("GET /me/kept/{game}", "getKept", "Read what you keep between rounds of a game",
			func(c *Call, in *atGame) (any, error) { return c.Room.Players.Kept(c, c.Player, in.Game) }),
		route("POST /me/kept/{game}", "editKept", "Change what you keep, such as a deck",
			func(c *Call, in *atGameWith[json.RawMessage]) (any, error) {
				return c.Room.Players.EditKept(c, c.Player, in.Game, in.Body)
			}),
		route("POST /me/kept/{game}/advice", "adviseOnKept", "Ask about what you keep, such as which deck to play",
			func(c *Call, in *atGameWith[json.RawMessage]) (any, error) {
				return c.Room.Advise(c, c.Player, in.Game, in.Body)
			}),
	}
}

// become makes the caller's device a player's, unless getting the identity failed.
func (c *Call) become(identity player.Identity, err error) (player.Identity, error) {
	if err != nil {
		return player.Identity{}, err
	}
	return c.Device.Remember(identity)
}
