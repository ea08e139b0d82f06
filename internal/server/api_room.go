package server

import (
	"context"
	"net/http"

	"parlor/internal/game"
	"parlor/internal/room"
)

type roomInfo struct {
	Version       string   `json:"version"`
	Build         string   `json:"build" doc:"Changes whenever the browser client does."`
	Address       string   `json:"address" doc:"The home page's address for other people, ending in a slash."`
	Loopback      bool     `json:"loopback" doc:"Only this computer can reach the room."`
	Locked        bool     `json:"locked" doc:"The room has a password that the caller has not given."`
	Avatars       []string `json:"avatars"`
	Reactions     []string `json:"reactions"`
	MaxNameLength int      `json:"maxNameLength"`
}

type password struct {
	Password string `json:"password"`
}

type gameList struct {
	Games []game.Info `json:"games"`
}

type atGame struct {
	Game string `path:"game"`
}

type atGameWith[B any] struct {
	Game string `path:"game"`
	Body B
}

func (a *api) addRoomRoutes() {
	route(a, op("GET /room", http.StatusOK, "getRoom", "Learn about this room, even while it is locked"),
		func(_ context.Context, c *caller, _ *none) (roomInfo, error) {
			return roomInfo{
				Version: a.config.Version, Build: a.client.build, Address: a.address(c.request),
				Loopback: a.config.Loopback && a.config.PublicURL == nil && isThisComputer(a.host(c.request)),
				Locked:   c.locked, Avatars: room.Avatars, Reactions: room.Reactions, MaxNameLength: room.MaxNameLength,
			}, nil
		})
	action(a, op("POST /room/unlock", http.StatusNoContent, "unlock", "Swap the room's password for a cookie"),
		func(_ context.Context, c *caller, in *with[password]) error { return a.unlock(c, in.Body.Password) })
	route(a, op("GET /games", http.StatusOK, "listGames", "List the games"),
		func(context.Context, *caller, *none) (list gameList, _ error) {
			for _, g := range a.config.Games {
				list.Games = append(list.Games, g.Info)
			}
			return list, nil
		})
	route(a, op("POST /games/{game}/analysis", http.StatusOK, "analyse", "Value every move of a position"),
		func(ctx context.Context, _ *caller, in *atGameWith[game.Query]) (*game.Analysis[any], error) {
			return a.room.Analyse(ctx, in.Game, in.Body)
		})
}
