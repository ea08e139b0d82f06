package api

import (
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/player"
)

// Site is a room's place on the network.
type Site struct {
	Version  string `json:"version"`
	Build    string `json:"build" doc:"Changes whenever the browser client does."`
	Address  string `json:"address" doc:"The home page's address for other people, ending in a slash."`
	Loopback bool   `json:"loopback" doc:"Only this computer can reach the room."`
	Locked   bool   `json:"locked" doc:"The room has a password that the caller has not given."`
	Owner    bool   `json:"owner,omitempty" doc:"The room has an owner's page."`
}

type roomInfo struct {
	Site
	Avatars       []string `json:"avatars"`
	Reactions     []string `json:"reactions"`
	MaxNameLength int      `json:"maxNameLength"`
}

type password struct {
	Password string `json:"password"`
}

type gameList struct {
	Games []ListedGame `json:"games"`
}

// ListedGame is a game as the list of games gives it.
type ListedGame struct {
	game.Info
	Levels []player.Appearance `json:"levels" doc:"The name and avatar of each of bots."`
}

type atGame struct {
	Game string `path:"game"`
}

type atGameWith[B any] struct {
	Game string `path:"game"`
	Body B
}

func roomRoutes() []Route {
	return []Route{
		route("GET /room", "getRoom", "Learn about this room, even while it is locked",
			func(c *Call, _ *none) (roomInfo, error) {
				return roomInfo{c.Device.Site(), player.Avatars, live.Reactions, player.MaxNameLength}, nil
			}),
		action("POST /room/unlock", "unlock", "Swap the room's password for a cookie",
			func(c *Call, in *with[password]) error { return c.Device.Unlock(in.Body.Password) }).needsServer(),
		route("GET /games", "listGames", "List the games",
			func(c *Call, _ *none) (list gameList, _ error) {
				for _, g := range c.Games {
					list.Games = append(list.Games, ListedGame{g.Info, player.Levels(g)})
				}
				return list, nil
			}),
		route("POST /games/{game}/analysis", "analyse", "Value every move of a position",
			func(c *Call, in *atGameWith[game.Query]) (*game.Analysis[any], error) {
				if err := c.Room.Clubs.CheckNotPlaying(c, c.Player); err != nil {
					return nil, err
				}
				return c.Room.Coach.Analyse(c, in.Game, in.Body)
			}),
	}
}
