package server

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/danielgtaylor/huma/v2"

	"parlor/internal/api"
	"parlor/internal/games"
	"parlor/internal/games/gofish"
	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/player"
	"parlor/internal/storage"
)

func TestARoundFromInvitationToReview(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		r.Do("GET games", nil).Expect(200, `{"id":"tictactoe","name":"Tic-tac-toe","seats":{"min":2,"max":2},"bots":["easy","medium"`)
		ada, bo, cy := r.NewPlayer("Ada"), r.NewPlayer("Bo"), r.NewPlayer("")
		v := ada.Do("POST tables", `{"game":"tictactoe","seats":["me","open"],"options":{}}`).
			Expect(201, `"status":"waiting"`, `"you":[0]`, `"legal":[]`, `"winners":[]`, `"events":[]`).Table()
		at := "tables/" + v.ID
		bo.Do("GET codes/"+strings.ToLower(v.Code), nil).Expect(200, v.ID)
		bo.Do("GET "+at, nil).Expect(200, `"status":"waiting"`, `"you":[]`)
		r.Do("POST "+at+"/join", nil).Refused(401, "who you are")
		for range 2 {
			bo.Do("POST "+at+"/join", nil).Expect(200, `"status":"playing"`, `"you":[1]`, `"legal":[]`)
		}
		cy.Do("POST "+at+"/join", nil).Refused(409, "taken")

		const first = `{"round":1,"ply":0,"move":"a1"}`
		r.Do("POST "+at+"/moves", first).Refused(401, "who you are")
		bo.Do("POST "+at+"/moves", first).Refused(403, "not your turn")
		cy.Do("POST "+at+"/moves", first).Refused(403, "no seat")
		for range 2 {
			v = ada.Do("POST "+at+"/moves", first).Expect(200, `"ply":1`, `"turn":1`).Table()
		}
		bo.Do("POST "+at+"/moves", `{"round":1,"ply":0,"move":"b2"}`).Refused(409, "moved on")
		bo.Do("POST "+at+"/moves", `{"round":1,"ply":1,"move":"a1"}`).Refused(422, "")
		for _, route := range []string{"", "/review", "/frames"} {
			ada.Do("GET "+at+"/rounds/1"+route, nil).Refused(409, "not over")
		}

		ada.Play(bo.Play(ada.Play(bo.Play(v, "a2"), "b1"), "b2"), "c1")
		r.Do("GET "+at, nil).Expect(200, `"status":"over"`, `"winners":[0]`)
		r.Do("GET "+at+"/rounds", nil).Expect(200, `"round":1`, `"name":"Bo"`)
		r.Do("GET "+at+"/rounds/1", nil).Expect(200, `"seed"`, `"move":"c1"`).Without("holders")
		r.Do("GET "+at+"/rounds/1/frames?eyes=0", nil).Expect(200, `"viewer":0`).Without(`"viewer":1`)
		r.Do("GET "+at+"/rounds/1/frames", nil).Expect(200, `"viewer":0`, `"viewer":1`)
		r.Do("GET "+at+"/rounds/1/review", nil).Expect(200, `"complete":true`, `"verdict":"blunder"`)
		bo.Do("POST "+at+"/rounds/1/attempts", `{"ply":1,"move":"b2"}`).Expect(200, `"verdict":"best"`)
		bo.Do("POST "+at+"/rounds/1/practice", `{"ply":1}`).Expect(201, `"practice":true`)
		r.Do("POST games/tictactoe/analysis", `{"moves":["a1","a2"]}`).Expect(200, `"outcome":"win"`)

		ada.Do("POST "+at+"/rematch", `{"round":1}`).Expect(200, `"status":"over"`)
		bo.Do("POST "+at+"/rematch", `{"round":1}`).Expect(200, `"round":2`, `"turn":1`)
		bo.Do("POST "+at+"/resign", `{"round":2}`).Expect(200, `"wins":2`)
	})
}

func TestHelpAndSeats(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		ada, bo, v := r.pair()
		at := "tables/" + v.ID
		ada.Do("POST "+at+"/agree", `{"agrees":true}`).Expect(200).Without("canHint")
		bo.Do("POST "+at+"/agree", `{"agrees":true}`).Expect(200)
		ada.Do("POST "+at+"/hint", `{"round":1,"ply":0}`).Expect(200, `"why"`)
		ada.Play(ada.Table(v.ID), "b2")
		ada.Do("POST "+at+"/takeback", `{"round":1,"ply":2}`).Expect(200, `"ply":3`, `"turn":0`)

		bo.Do("POST "+at+"/seats/0/reissue", nil).Refused(403, "host")
		ada.Do("POST "+at+"/seats/1/lend", nil).Expect(200, `"lent":true`)
		bo.Do("POST "+at+"/seats/1/reclaim", nil).Expect(200).Without(`"lent"`)
		ada.Do("POST "+at+"/seats/1/reissue", nil).Expect(200, `"kind":"open"`)
		ada.Do("PUT "+at, `{"game":"memory","seats":["me","me"]}`).Expect(200, `"you":[0,1]`)
		ada.Do("PATCH "+at+"/seats/1", `{"name":"Kit"}`).Expect(200, `"name":"Kit"`)

		v = ada.Do("PUT "+at, `{"game":"memory","seats":["me"]}`).Expect(200).Table()
		ada.Play(v, v.Legal[0])
		ada.Do("POST "+at+"/pause", `{"paused":true}`).Expect(200, `"paused":true`)
		ada.Do("GET me/tables", nil).Expect(200, v.ID)
		ada.Do("POST "+at+"/leave", nil).Expect(204)
		ada.Do("GET "+at, nil).Refused(404, "no table")
	})
}

func TestAPlayersOwnData(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		r.Do("POST players", nil).Expect(201, `"name"`, `"token"`)
		ada, bo, v := r.pair()
		ada.Do("PATCH me", "\ufeff"+`{"name":"আদা 🦊"}`).Expect(200)
		bo.Do("GET tables/"+v.ID, nil).Expect(200, "আদা 🦊")
		ada.Do("GET me/kept/memory", nil).Expect(200)
		ada.Do("POST me/kept/triad", `{"nonsense":1}`).Refused(422, "")

		var transfer player.Transfer
		ada.Do("POST me/transfer", nil).Expect(201).Into(&transfer)
		r.With("Authorization", "Bearer "+transfer.Secret).Do("GET me", nil).Refused(401, "token")
		r.Do("POST players/claim", object{"secret": transfer.Secret}).Expect(200, "আদা 🦊").Without(ada.Token)
		r.Do("POST players/claim", object{"secret": transfer.Secret}).Refused(404, "used")

		ada.Do("GET me/export", nil).Expect(200, v.ID).Without(ada.Token, bo.Token)
		ada.Do("DELETE me", nil).Expect(204)
		ada.Do("GET me", nil).Refused(401, "token")
		bo.Do("GET tables/"+v.ID+"/rounds", nil).Expect(200).Without("আদা")
	})
}

func TestBadInputIsExplainedAndChangesNothing(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, _, v := r.pair()
		at := "tables/" + v.ID
		before := ada.Do("GET me/export", nil).Expect(200).Body
		for _, c := range []struct {
			request, body string
			status        int
			reason        string
		}{
			{"POST " + at + "/moves", ``, 400, "body is required"},
			{"POST " + at + "/moves", `{"round":1,`, 400, "not valid JSON"},
			{"POST " + at + "/moves", `{"round":1,"ply":0,"move":"a1"}{}`, 400, "not valid JSON"},
			{"POST " + at + "/moves", `[]`, 422, "must be a JSON object"},
			{"POST " + at + "/moves", `null`, 422, "must be a JSON object"},
			{"POST " + at + "/moves", `{"round":1,"move":"a1"}`, 422, `needs the field "ply"`},
			{"POST " + at + "/moves", `{"round":1,"ply":null,"move":"a1"}`, 422, `"ply" must be a whole number`},
			{"POST " + at + "/moves", `{"round":1,"ply":0.5,"move":"a1"}`, 422, `"ply" must be a whole number`},
			{"POST " + at + "/moves", `{"round":1,"ply":1e30,"move":"a1"}`, 422, "number"},
			{"POST " + at + "/moves", `{"round":1,"ply":0,"move":4}`, 422, `"move" must be text`},
			{"POST " + at + "/moves", `{"round":1,"ply":0,"move":"a1","seat":1}`, 422, `no field "seat"`},
			{"POST " + at + "/moves", `{"round":1,"ply":-1,"move":"a1"}`, 409, "moved on"},
			{"POST " + at + "/moves", `{"round":1,"ply":0,"move":"timeout"}`, 422, "clock"},
			{"POST " + at + "/moves", `{"round":1,"ply":0,"move":""}`, 422, ""},
			{"POST " + at + "/moves", `{"move":"` + strings.Repeat("a", api.MaxBodyBytes) + `"}`, 413, "64 KiB"},
			{"POST " + at + "/reactions", `{"name":"boo"}`, 422, "thumbs-up"},
			{"POST " + at + "/seats/two/lend", ``, 422, `"seat" must be a whole number`},
			{"POST " + at + "/seats/9/lend", ``, 404, "no seat 9"},
			{"GET " + at + "/rounds/0", ``, 404, "no round 0"},
			{"GET " + at + "/rounds?before=-1", ``, 422, `"before"`},
			{"GET " + at + "/live", ``, 426, "WebSocket"},
			{"DELETE " + at, ``, 405, "GET or PUT"},
			{"GET tables/nosuchtable", ``, 404, "check the link"},
			{"GET tables/%00%ff", ``, 404, "check the link"},
			{"GET chairs", ``, 404, "openapi.json"},
			{"POST /", ``, 405, "GET"},
			{"POST tables", `{"game":"chess","seats":["me"]}`, 422, "the games are"},
			{"POST tables", `{"game":"tictactoe","seats":"me"}`, 422, `"seats" must be a list`},
			{"POST tables", `{"game":"tictactoe","seats":["me",2]}`, 422, `"seats[1]" must be text`},
			{"POST tables", `{"game":"tictactoe","seats":["me"]}`, 422, "needs 2 seats"},
			{"POST tables", `{"game":"tictactoe","seats":["me","bot:genius"]}`, 422, `no bot "genius"`},
			{"POST tables", `{"game":"tictactoe","seats":["me","me"],"options":{"colour":1}}`, 422, `no option "colour"`},
			{"POST tables", `{"game":"tictactoe","seats":["me","me"],"options":{"width":[3]}}`, 422, "whole number"},
			{"POST games/fourinarow/analysis", `{"position":"` + strings.Repeat("4", 4097) + `"}`, 422, "at most 4,096 characters"},
			{"POST games/gofish/analysis", `{}`, 404, "no analysis"},
			{"PATCH me", `{"name":"` + strings.Repeat("é", player.MaxNameLength+1) + `"}`, 422, "at most 40"},
			{"PATCH me", "{\"name\":\"Ren\xe9e\"}", 400, "UTF-8"},
		} {
			ada.Do(c.request, c.body).Without("Go struct", "unmarshal").Refused(c.status, c.reason)
		}
		expect(t, "the player's data", ada.Do("GET me/export", nil).Body, before)
	})
}

func TestSecretsReachOnlyTheirSeat(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo := r.NewPlayer("Ada"), r.NewPlayer("Bo")
		id := ada.NewTable("gofish", "me", "open").ID
		var hers struct{ View gofish.View }
		var she storage.Player
		told := []string{bo.Do("POST tables/"+id+"/join", nil).Expect(200).Body}
		ada.Do("GET tables/"+id, nil).Into(&hers)
		ada.Do("GET me", nil).Into(&she)
		for _, c := range []*parlortest.Client{bo, r.Client} {
			socket := c.Watch(id)
			told = append(told, socket.Next("table").Text)
			socket.Close()
			for _, path := range []string{"", "/rounds", "/rounds/1", "/rounds/1/review", "/rounds/1/frames?eyes=-2"} {
				told = append(told, c.Do("GET tables/"+id+path, nil).Body)
			}
			for _, path := range []string{"me/tables", "me/export", "/t/" + id, "/metrics"} {
				told = append(told, c.Do("GET "+path, nil).Body)
			}
		}
		told = append(told, bo.Do("POST tables/"+id+"/rounds/1/practice", `{"ply":0}`).Expect(409).Body)

		var record live.Record
		ada.Do("POST tables/"+id+"/resign", `{"round":1}`).Expect(200)
		r.Do("GET tables/"+id+"/rounds/1", nil).Expect(200).Without(she.ID).Into(&record)
		secrets := []string{ada.Token, bo.Token, she.ID, fmt.Sprintf("%x", record.Seed[:])}
		if len(hers.View.Hands[0].Cards) == 0 {
			t.Fatal("Ada cannot see her own cards")
		}
		for _, card := range hers.View.Hands[0].Cards {
			secrets = append(secrets, `"`+card+`"`)
		}
		for _, text := range told {
			for _, secret := range secrets {
				if strings.Contains(text, secret) {
					t.Errorf("%s was given away in %s", secret, text)
				}
			}
		}
	})
}

// The client's types come from the description, so what is sent must fit it.
func TestTablesFitTheirDescription(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		d := describe(games.All(), "/", false)
		fits := func(kind reflect.Type, value any) {
			var result huma.ValidateResult
			huma.Validate(d.Components.Schemas, d.schema(kind), huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, value, &result)
			if len(result.Errors) > 0 {
				t.Fatalf("a %v does not fit its description: %v", kind, result.Errors[0])
			}
		}
		ada := r.NewPlayer("Ada")
		for _, g := range games.All() {
			v := ada.NewTable(g.ID, "me", "bot:easy")
			fits(g.ViewType, v.View)
			ada.PlayOut(v.ID)
			synctest.Wait()
			response := ada.Do("GET tables/"+v.ID, nil)
			var whole any
			response.Into(&whole)
			fits(reflect.TypeFor[live.View](), whole)
			fits(g.ViewType, response.Table().View)
			for _, event := range response.Table().Events {
				fits(g.EventType, event.Data)
			}
			if g.Keeper != nil {
				ada.Do("GET me/kept/"+g.ID, nil).Expect(200).Into(&whole)
				fits(reflect.TypeOf(g.Keeper.Shapes[0]), whole)
			}
		}
	})
}

func TestDescriptionIsServed(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		var description struct {
			Paths      map[string]json.RawMessage
			Components struct{ Schemas map[string]json.RawMessage }
		}
		r.Do("GET openapi.json", nil).Expect(200).Into(&description)
		for _, other := range []string{"openapi.yaml", "openapi-3.0.json", "openapi-3.0.yaml"} {
			r.Do("GET "+other, nil).Expect(200, "/tables/{id}/moves")
		}
		for _, path := range []string{"/players", "/tables/{id}/moves", "/tables/{id}/live", "/tables/{id}/rounds/{n}/review"} {
			expect(t, "described: "+path, description.Paths[path] != nil, true)
		}
		for _, name := range []string{"Table", "Problem", "SocketRequest", "GofishView", "MemoryEvent", "TriadCollection"} {
			expect(t, "described: "+name, description.Components.Schemas[name] != nil, true)
		}
	})
}
