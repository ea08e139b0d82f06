package api

import "parlor/internal/club"

type atTournament struct {
	ID string `path:"id"`
}

type atTournamentWith[B any] struct {
	ID   string `path:"id"`
	Body B
}

type correcting struct {
	ID    string `path:"id"`
	Table string `path:"table"`
	Body  club.Correction
}

func tournamentRoutes() []Route {
	return []Route{
		route("POST /clubs/{id}/tournaments", "newTournament", "Start a tournament with every member",
			func(c *Call, in *atClubWith[club.Plan]) (*club.Tournament, error) {
				return c.Room.Clubs.Begin(c, c.Player, in.ID, in.Body)
			}).created(),
		route("GET /tournaments/{id}", "getTournament", "Read a tournament's boards and standings, and where you are to play",
			func(c *Call, in *atTournament) (*club.Tournament, error) {
				return c.Room.Clubs.Tournament(c, c.Player, in.ID)
			}),
		route("GET /tournaments/{id}/standings.csv", "getStandings", "Download the standings, as an organiser",
			func(c *Call, in *atTournament) (File, error) {
				data, err := c.Room.Clubs.StandingsCSV(c, c.Player, in.ID)
				return File{Type: "text/csv; charset=utf-8", Name: "standings.csv", Data: data}, err
			}),
		route("POST /tournaments/{id}/pause", "pauseTournament", "Stop or restart the pairing and the clocks",
			func(c *Call, in *atTournamentWith[pausing]) (*club.Tournament, error) {
				return c.Room.Clubs.Pause(c, c.Player, in.ID, in.Body.Paused)
			}),
		route("POST /tournaments/{id}/end", "endTournament", "End a tournament now; rounds in play do not count",
			func(c *Call, in *atTournament) (*club.Tournament, error) { return c.Room.Clubs.End(c, c.Player, in.ID) }),
		route("PUT /tournaments/{id}/boards/{table}", "correctResult", "Set a board's result, and stop any round in play there",
			func(c *Call, in *correcting) (*club.Tournament, error) {
				return c.Room.Clubs.Correct(c, c.Player, in.ID, in.Table, in.Body)
			}),
		route("POST /tournaments/{id}/return", "returnToTournament", "Be paired again, after not turning up for a round",
			func(c *Call, in *atTournament) (*club.Tournament, error) {
				return c.Room.Clubs.Return(c, c.Player, in.ID)
			}),
	}
}
