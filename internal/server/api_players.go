package server

import (
	"context"
	"encoding/json"
	"net/http"

	"parlor/internal/room"
)

type claim struct {
	Secret string `json:"secret"`
}

type tableList struct {
	Tables []*room.View `json:"tables" doc:"The most recently changed first, without their events."`
}

func (a *api) addPlayerRoutes() {
	route(a, op("POST /players", http.StatusCreated, "newPlayer", "Become a new player"), a.newPlayer)
	route(a, op("POST /players/claim", http.StatusOK, "claim", "Become the player who made a transfer"),
		func(ctx context.Context, c *caller, in *with[claim]) (room.Identity, error) {
			identity, err := a.room.Claim(ctx, in.Body.Secret)
			if err == nil {
				a.keepToken(c, identity.Token)
			}
			return identity, err
		})
	route(a, op("GET /me", http.StatusOK, "getMe", "Read your name and avatar"),
		func(ctx context.Context, c *caller, _ *none) (room.Player, error) {
			if c.cookie != "" {
				a.keepToken(c, c.cookie) // for another lifetime
			}
			return a.room.Player(ctx, c.player)
		})
	route(a, op("PATCH /me", http.StatusOK, "setProfile", "Change your name or avatar"),
		func(ctx context.Context, c *caller, in *with[room.Profile]) (room.Player, error) {
			return a.room.SetProfile(ctx, c.player, in.Body)
		})
	action(a, op("DELETE /me", http.StatusNoContent, "deleteMe", "Leave every table and delete your data"),
		func(ctx context.Context, c *caller, _ *none) error {
			err := a.room.DeletePlayer(ctx, c.player)
			if err == nil && c.cookie != "" {
				a.keepToken(c, "")
			}
			return err
		})
	route(a, a.costly(op("GET /me/export", http.StatusOK, "export", "Download all your data")),
		func(ctx context.Context, c *caller, _ *none) (*room.Export, error) {
			if err := a.limits.exports.take(c.key()); err != nil {
				return nil, err
			}
			export, err := a.room.Export(ctx, c.player)
			if err == nil {
				c.header.Set("Content-Disposition", `attachment; filename="parlor.json"`)
			}
			return export, err
		})
	route(a, op("POST /me/transfer", http.StatusCreated, "newTransfer", "Make a secret that another device can claim once"),
		func(ctx context.Context, c *caller, _ *none) (room.Transfer, error) {
			return a.room.NewTransfer(ctx, c.player)
		})
	route(a, op("GET /me/tables", http.StatusOK, "listTables", "List your latest tables"),
		func(ctx context.Context, c *caller, _ *none) (tableList, error) {
			tables, err := a.room.Tables(ctx, c.player)
			return tableList{tables}, err
		})
	route(a, op("GET /me/kept/{game}", http.StatusOK, "getKept", "Read what you keep between rounds of a game"),
		func(ctx context.Context, c *caller, in *atGame) (any, error) {
			return a.room.Kept(ctx, c.player, in.Game)
		})
	route(a, op("POST /me/kept/{game}", http.StatusOK, "editKept", "Change what you keep, such as a deck"),
		func(ctx context.Context, c *caller, in *atGameWith[json.RawMessage]) (any, error) {
			return a.room.EditKept(ctx, c.player, in.Game, in.Body)
		})
}

func (a *api) newPlayer(ctx context.Context, c *caller, in *with[*room.Profile]) (room.Identity, error) {
	if err := a.limits.newPlayers.take(c.address); err != nil {
		return room.Identity{}, err
	}
	identity, err := a.room.NewPlayer(ctx, orZero(in.Body))
	if err == nil {
		a.keepToken(c, identity.Token)
	}
	return identity, err
}
