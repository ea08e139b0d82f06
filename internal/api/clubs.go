package api

import (
	"time"

	"parlor/internal/club"
	"parlor/internal/text"
)

type atClub struct {
	ID string `path:"id"`
}

type atClubWith[B any] struct {
	ID   string `path:"id"`
	Body B
}

type atMember struct {
	ID     string `path:"id"`
	Member string `path:"member"`
}

type atMemberWith[B any] struct {
	ID     string `path:"id"`
	Member string `path:"member"`
	Body   B
}

type atOrganiser struct {
	ID        string `path:"id"`
	Organiser string `path:"organiser"`
}

type atWall struct {
	ID   string `path:"id"`
	Page int    `query:"page" minimum:"0" maximum:"1000000000" doc:"Of the boards in play, 40 a page. After the last page they start again."`
}

type clubName struct {
	Name string `json:"name" maxLength:"400"`
}

type classList struct {
	Text string `json:"text" doc:"One name a line."`
}

type clubList struct {
	Clubs []club.Listed `json:"clubs"`
}

var (
	newClubs    = &Limit{Burst: 100, Refill: 30 * time.Second, ByAddress: true, Refusal: text.New("club.slowDown")}
	clubEntries = &Limit{Burst: 30, Refill: 5 * time.Second, Refusal: newClubs.Refusal}
)

func clubRoutes() []Route {
	if !club.Available {
		return nil
	}
	routes := append(tournamentRoutes(),
		route("POST /clubs", "newClub", "Start a club, as its organiser",
			func(c *Call, in *with[clubName]) (*club.Club, error) {
				return c.Room.Clubs.New(c, c.Player, in.Body.Name)
			}).created().limited(newClubs),
		route("GET /me/clubs", "listClubs", "List the clubs that you organise or are in",
			func(c *Call, _ *none) (clubList, error) {
				clubs, err := c.Room.Clubs.List(c, c.Player)
				return clubList{clubs}, err
			}),
		route("GET /clubs/{id}", "getClub", "Look at a club that you organise or are in",
			func(c *Call, in *atClub) (*club.Club, error) { return c.Room.Clubs.Get(c, c.Player, in.ID) }),
		route("PATCH /clubs/{id}", "setClub", "Rename a club, open or close its door, or start a season",
			func(c *Call, in *atClubWith[club.Settings]) (*club.Club, error) {
				return c.Room.Clubs.Set(c, c.Player, in.ID, in.Body)
			}),
		action("DELETE /clubs/{id}", "deleteClub", "Delete a club with its names, tournaments and tables",
			func(c *Call, in *atClub) error { return c.Room.Clubs.Delete(c, c.Player, in.ID) }),
		route("GET /clubs/{id}/lobby", "getLobby", "Learn where to play, in a reply that is small enough to ask for every second",
			func(c *Call, in *atClub) (club.Lobby, error) { return c.Room.Clubs.Lobby(c, c.Player, in.ID) }),
		route("GET /clubs/{id}/wall", "getWall", "Read the code, the standings and the boards in play",
			func(c *Call, in *atWall) (*club.Wall, error) { return c.Room.Clubs.Wall(c, c.Player, in.ID, in.Page) }),

		route("GET /clubs/{id}/door", "getDoor", "Look at the way in to a club",
			func(c *Call, in *atClub) (*club.Door, error) { return c.Room.Clubs.Door(c, c.Player, in.ID) }),
		route("POST /clubs/{id}/join", "joinClub", "Join under a new name, or a free one from the class list",
			func(c *Call, in *atClubWith[clubName]) (*club.Club, error) {
				return c.Room.Clubs.Join(c, c.Player, in.ID, in.Body.Name)
			}),
		route("POST /clubs/{id}/knock", "knock", "Ask to be let in as a member who exists; an empty name withdraws that",
			func(c *Call, in *atClubWith[clubName]) (*club.Door, error) {
				return c.Room.Clubs.Knock(c, c.Player, in.ID, in.Body.Name)
			}).limited(clubEntries),
		action("POST /clubs/{id}/leave", "leaveClub", "Stop being a member",
			func(c *Call, in *atClub) error { return c.Room.Clubs.Leave(c, c.Player, in.ID) }).limited(clubEntries),

		route("POST /clubs/{id}/members", "addMembers", "Add a class list, from which pupils take their names",
			func(c *Call, in *atClubWith[classList]) (*club.Club, error) {
				return c.Room.Clubs.AddList(c, c.Player, in.ID, in.Body.Text)
			}),
		route("PATCH /clubs/{id}/members/{member}", "renameMember", "Rename a member",
			func(c *Call, in *atMemberWith[clubName]) (*club.Club, error) {
				return c.Room.Clubs.Rename(c, c.Player, in.ID, in.Member, in.Body.Name)
			}),
		action("DELETE /clubs/{id}/members/{member}", "removeMember", "Remove a member",
			func(c *Call, in *atMember) error { return c.Room.Clubs.Remove(c, c.Player, in.ID, in.Member) }),
		route("POST /clubs/{id}/members/{member}/answer", "answerKnock", "Pass a member to whoever knocked, or turn them away",
			func(c *Call, in *atMemberWith[club.Answer]) (*club.Club, error) {
				return c.Room.Clubs.Answer(c, c.Player, in.ID, in.Member, in.Body)
			}),

		route("POST /clubs/{id}/invitation", "inviteOrganiser", "Make a secret with which one other player can organise",
			func(c *Call, in *atClub) (club.Invitation, error) { return c.Room.Clubs.Invite(c, c.Player, in.ID) }).created(),
		route("POST /clubs/{id}/organisers", "becomeOrganiser", "Become an organiser, with an invitation",
			func(c *Call, in *atClubWith[club.Invitation]) (*club.Club, error) {
				return c.Room.Clubs.Accept(c, c.Player, in.ID, in.Body)
			}),
		action("DELETE /clubs/{id}/organisers/{organiser}", "dismissOrganiser", "Remove an organiser, unless they are the last",
			func(c *Call, in *atOrganiser) error { return c.Room.Clubs.Dismiss(c, c.Player, in.ID, in.Organiser) }),
	)
	for i, r := range routes {
		routes[i] = r.needsServer()
	}
	return routes
}
