package api

import (
	"cmp"
	"time"

	"parlor/internal/club"
	"parlor/internal/owner"
	"parlor/internal/player"
	"parlor/internal/storage"
)

type owned struct {
	ID string `path:"id"`
}

type ownedWith[B any] struct {
	ID   string `path:"id"`
	Body B
}

type ownerSearch struct {
	Name   string `query:"name" maxLength:"200" doc:"Any part of a name, in any case, with or without accents."`
	Before string `query:"before" maxLength:"400" doc:"The next of the page before; by default, the first page."`
	Limit  int    `query:"limit" minimum:"0" maximum:"1000" doc:"How many at most; by default, 50."`
}

type idleQuery struct {
	Days int `query:"days" minimum:"1" maximum:"36500" doc:"By default, that of --keep-days, or else 365."`
}

// OwnerRoutes returns the routes of a room's owner. They check no password, so
// whoever serves them must. The static site never names them, and so does not carry them.
func OwnerRoutes(o *owner.Owner) []Route {
	return []Route{
		route("GET /owner/room", "glanceAtRoom", "See who is playing, the rounds of each day and the size of the data",
			func(c *Call, _ *none) (*owner.Glance, error) { return o.Glance(c) }),
		route("GET /owner/backup", "backUp", "Download the room as a SQLite file, hidden cards included",
			func(c *Call, _ *none) (Download, error) {
				file, size, err := o.Backup(c)
				return Download{"application/vnd.sqlite3", "parlor-" + storage.Now().Format(time.DateOnly) + ".db", size, file}, err
			}),
		route("GET /owner/idle", "previewIdle", "Count what --keep-days would delete",
			func(c *Call, in *idleQuery) (owner.Forecast, error) {
				return o.Preview(c, cmp.Or(in.Days, o.KeepDays, 365))
			}),

		route("GET /owner/players", "findPlayers", "List the players, or search them by name",
			func(c *Call, in *ownerSearch) (owner.PlayerPage, error) {
				return o.Players(c, owner.Paging(*in))
			}),
		route("GET /owner/players/{id}", "getPlayer", "Look at a player, with their clubs",
			func(c *Call, in *owned) (*owner.PlayerDetail, error) { return o.Player(c, in.ID) }),
		route("PATCH /owner/players/{id}", "renamePlayer", "Rename a player, or lock or unlock their name",
			func(c *Call, in *ownedWith[owner.Naming]) (storage.Resident, error) {
				return o.Rename(c, in.ID, in.Body)
			}),
		action("DELETE /owner/players/{id}", "deletePlayer", "Delete a player, as they could themselves",
			func(c *Call, in *owned) error { return o.DeletePlayer(c, in.ID) }),
		route("POST /owner/players/{id}/recovery", "newRecovery", "Make a secret with which one device can become a player",
			func(c *Call, in *owned) (player.Transfer, error) { return o.Recover(c, in.ID) }).created(),

		route("GET /owner/clubs", "listAllClubs", "List or search the clubs, with their sizes",
			func(c *Call, in *ownerSearch) (owner.ClubPage, error) { return o.Clubs(c, owner.Paging(*in)) }),
		action("DELETE /owner/clubs/{id}", "deleteAnyClub", "Delete a club with its names, tournaments and tables",
			func(c *Call, in *owned) error { return o.DeleteClub(c, in.ID) }),
		route("POST /owner/clubs/{id}/organisers", "appointOrganiser", "Give a club a new organiser",
			func(c *Call, in *ownedWith[owner.Appointment]) (club.Overview, error) {
				return o.Appoint(c, in.ID, in.Body)
			}),

		route("GET /owner/sets", "listAllSets", "List or search everyone's sets, with their sizes",
			func(c *Call, in *ownerSearch) (owner.SetPage, error) { return o.Sets(c, owner.Paging(*in)) }),
		action("DELETE /owner/sets/{id}", "deleteAnySet", "Delete a set with its photos",
			func(c *Call, in *owned) error { return o.DeleteSet(c, in.ID) }),
	}
}
