package main

import (
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/parlortest"
	"parlor/internal/room"
	"parlor/internal/table"
)

var addRoom = flag.String("add-room", "", "write a room of this `name` to "+oldRooms)

// Add a room with each release that changes what is stored:
//
//	go test ./cmd/parlor -run TestAddRoom -add-room NAME
func TestAddRoom(t *testing.T) {
	if *addRoom == "" {
		t.Skip("this writes to", oldRooms, "when given -add-room")
	}
	server := parlortest.Start(t, "--no-rate-limit")
	ada, bo := server.Client().NewPlayer("Ada"), server.Client().NewPlayer("Bo 🦊")
	open := func(game string, options game.Options, seats ...string) *room.View {
		return ada.Do("POST tables", room.Arrangement{Game: game, Seats: seats, Options: options}).Expect(http.StatusCreated).Table()
	}
	post := func(player *parlortest.Client, v *room.View, action string, body any) *room.View {
		player.Do("POST tables/"+v.ID+"/"+action, body).Expect(http.StatusOK)
		return ada.Table(v.ID)
	}
	awaitTurn := func(v *room.View) *room.View {
		parlortest.Eventually(t, "it is Ada's turn", func() bool { v = ada.Table(v.ID); return len(v.Legal) > 0 })
		return v
	}
	// A finished round, and then one that has begun.
	twoRounds := func(v *room.View) {
		v = awaitTurn(post(ada, ada.PlayOut(v.ID), "rematch", `{"round":1}`))
		for range 2 {
			if v = awaitTurn(ada.Play(v, v.Legal[0])); v.Status != table.Playing {
				t.Fatal("the round ended by chance; run this again")
			}
		}
	}
	for _, g := range games.All() {
		twoRounds(open(g.ID, nil, "me", "bot:easy"))
	}
	twoRounds(open("triad", game.Options{"trade": "one", "same": true, "plus": true}, "me", "bot:easy"))
	twoRounds(open("memory", game.Options{"mode": "custom", "faces": 3, "seconds": 900}, "me"))
	ada.PlayOut(open("memory", nil, "me").ID) // a best time
	open("gofish", nil, "me", "open", "bot:medium")

	// The entries that are not moves.
	v := ada.Play(open("tictactoe", nil, "me", "me"), "a1", "b2")
	v = post(ada, v, "takeback", room.Place{Round: 1, Ply: v.Ply})
	post(ada, v, "hint", room.Place{Round: 1, Ply: v.Ply})
	v = ada.Play(bo.Join(open("tictactoe", nil, "me", "open").ID), "b2")
	post(bo, v, "resign", `{"round":1}`)

	path := filepath.Join(oldRooms, *addRoom)
	seen, err := json.Marshal(sight(ada))
	if err != nil {
		t.Fatal(err)
	}
	expectRun(t, 0, "Backed up", "backup", "--data", server.Data, path+".db") // which replaces no earlier room
	if err := os.WriteFile(path+".json", append(seen, '\n'), 0o644); err != nil {
		t.Fatal(err)
	}
}
