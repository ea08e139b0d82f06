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
	"parlor/internal/live"
	"parlor/internal/parlortest"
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
	newPlayer := server.Client().NewPlayer
	w := roomWriter{t, newPlayer("Ada"), newPlayer("Bo 🦊"), newPlayer("Cy"), newPlayer("Di")}
	w.everyGame()
	w.seatChanges()
	w.roundsForKeeps()
	w.setsAndPuzzles()
	replies := map[string]any{}
	for _, request := range w.club() {
		var reply any
		w.ada.Do(request, nil).Expect(http.StatusOK).Into(&reply)
		replies[request] = reply
	}
	gone := newPlayer("Gone")
	v := gone.Join(w.open("tictactoe", nil, "me", "open").ID)
	w.rematch(w.play(v, toTheEnd, gone), gone)
	w.play(v, 2, gone)
	gone.Do("DELETE me", nil).Expect(http.StatusNoContent)
	w.play(w.open("memory", game.Options{"mode": "custom", "faces": 4, "seconds": 900}, "me"), 2) // a running countdown

	var all []parlortest.Sighting
	for _, player := range []*parlortest.Client{w.ada, w.bo, w.cy, w.di} {
		seen := sight(player)
		player.Do("GET me", nil).Into(&seen)
		seen.Trim()
		all = append(all, seen)
	}
	seen, err := json.Marshal(sightings{all[0], all[1:], replies})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(oldRooms, *addRoom)
	expectRun(t, 0, "Backed up", "backup", "--data", server.Data, path+".db") // which replaces no earlier room
	if err := os.WriteFile(path+".json", append(seen, '\n'), 0o644); err != nil {
		t.Fatal(err)
	}
}

// roomWriter fills a room. Ada hosts every table that lasts.
type roomWriter struct {
	t               *testing.T
	ada, bo, cy, di *parlortest.Client
}

func (w roomWriter) open(game string, options game.Options, seats ...string) *live.View {
	return w.ada.Do("POST tables", live.Arrangement{Game: game, Seats: seats, Options: options}).Expect(http.StatusCreated).Table()
}

func (w roomWriter) post(player *parlortest.Client, v *live.View, action string, body any) *live.View {
	if answer := player.Do("POST tables/"+v.ID+"/"+action, body); answer.Status != http.StatusNoContent {
		answer.Expect(http.StatusOK)
	}
	return w.ada.Table(v.ID)
}

// play has Ada and others make so many moves.
func (w roomWriter) play(v *live.View, moves int, others ...*parlortest.Client) *live.View {
	v = playTogether(w.t, v.ID, moves, append([]*parlortest.Client{w.ada}, others...)...)
	if moves != toTheEnd && v.Status != table.Playing {
		w.t.Fatal("the round ended by chance; run this again")
	}
	return v
}

func (w roomWriter) rematch(v *live.View, others ...*parlortest.Client) *live.View {
	round := map[string]int{"round": v.Round}
	for _, player := range others {
		w.post(player, v, "rematch", round)
	}
	return w.post(w.ada, v, "rematch", round)
}

func (w roomWriter) everyGame() {
	// A finished round, and then one that has begun.
	twoRounds := func(v *live.View) { w.play(w.rematch(w.play(v, toTheEnd)), 2) }
	for _, g := range games.All() {
		twoRounds(w.open(g.ID, nil, "me", "bot:easy"))
	}
	w.play(w.open("memory", game.Options{"mode": "custom", "faces": 3, "seconds": 900}, "me"), toTheEnd) // a best time
	w.open("gofish", nil, "me", "open", "bot:medium")

	// A named guest, and the entries that are not moves.
	v := w.open("tictactoe", nil, "me", "me")
	w.ada.Do("PATCH tables/"+v.ID+"/seats/1", `{"name":"Gran"}`).Expect(http.StatusOK)
	v = w.ada.Play(w.rematch(w.ada.Play(v, "a1", "b1", "a2", "b2", "a3")), "a1", "b2")
	v = w.post(w.ada, v, "takeback", live.Place{Round: 2, Ply: v.Ply})
	w.post(w.ada, v, "hint", live.Place{Round: 2, Ply: v.Ply})

	// A table that changes its opponent, restarts, and changes its game.
	v = w.play(w.open("tictactoe", nil, "me", "bot:easy"), toTheEnd)
	arrange := func(body string) *live.View { return w.ada.Do("PUT tables/"+v.ID, body).Expect(http.StatusOK).Table() }
	w.play(arrange(`{"game":"tictactoe","seats":["me","bot:hard"]}`), toTheEnd)
	v = w.rematch(w.play(arrange(`{"game":"tictactoe","seats":["me","me"]}`), 2))
	w.play(v, toTheEnd)
	w.play(w.rematch(w.play(arrange(`{"game":"fourinarow","seats":["me","me"]}`), toTheEnd)), 2)
}

func (w roomWriter) seatChanges() {
	withBo := func() *live.View { return w.bo.Join(w.open("tictactoe", nil, "me", "open").ID) }

	// Bo resigns.
	w.post(w.bo, w.ada.Play(withBo(), "b2"), "resign", `{"round":1}`)

	// Bo's seat is reopened, and Cy wins from it.
	v := w.post(w.ada, w.bo.Play(w.ada.Play(withBo(), "a1"), "b1"), "seats/1/reissue", nil)
	v = w.cy.Play(w.ada.Play(w.cy.Play(w.ada.Play(w.cy.Join(v.ID), "c1"), "b2"), "c2"), "b3")
	w.play(w.rematch(v, w.cy), 2, w.cy)

	// Bo's seat is lent and reclaimed in round 1, ends round 2 lent, and is still lent in round 3.
	v = w.post(w.ada, w.play(withBo(), 2, w.bo), "seats/1/lend", nil)
	v = w.play(w.post(w.bo, w.play(v, 1), "seats/1/reclaim", nil), toTheEnd, w.bo)
	v = w.post(w.ada, w.play(w.rematch(v, w.bo), 2, w.bo), "seats/1/lend", nil)
	w.play(w.rematch(w.play(v, toTheEnd)), 1)

	// Bo wins and leaves. Cy takes the seat, and leaves in the middle of the next round.
	v = withBo()
	for _, pair := range [][2]string{{"a1", "b1"}, {"c1", "b2"}, {"c2", "b3"}} {
		v = w.bo.Play(w.ada.Play(v, pair[0]), pair[1])
	}
	w.cy.Join(w.post(w.bo, v, "leave", nil).ID)
	w.post(w.cy, w.play(w.rematch(v, w.cy), 2, w.cy), "leave", nil)

	// Bo leaves a round of three, which a bot plays on in his place.
	v = w.bo.Join(w.open("gofish", nil, "me", "open", "bot:easy").ID)
	w.play(w.post(w.bo, w.play(v, 4, w.bo), "leave", nil), toTheEnd)
}

func (w roomWriter) roundsForKeeps() {
	const accept = `{"forKeeps":true}`
	stakes := game.Options{"trade": "one"}
	with := func(player *parlortest.Client) *live.View {
		return w.post(player, w.open("triad", stakes, "me", "open"), "join", accept)
	}
	// Played out between two people.
	w.play(with(w.bo), toTheEnd, w.bo)

	// Di's seat is reopened, and Cy finishes the round.
	v := w.post(w.ada, w.play(with(w.di), 4, w.di), "seats/1/reissue", nil)
	w.play(w.post(w.cy, v, "join", accept), toTheEnd, w.cy)

	// Di's seat is reopened, and is still open, with both hands staked.
	w.post(w.ada, w.play(with(w.di), 4, w.di), "seats/1/reissue", nil)
}

func (w roomWriter) setsAndPuzzles() {
	ada := w.ada.Caller()
	w.play(w.rematch(w.play(w.open("memory", game.Options{"set": ada.AddSet(w.t)}, "me", "bot:easy"), toTheEnd)), 1)
	for _, g := range games.All() {
		if g.Puzzles != nil {
			ada.TryPuzzles(w.t, g)
		}
	}

	// Ada fails to block, and that comes back as a puzzle.
	v := w.bo.Join(w.open("tictactoe", nil, "me", "open").ID)
	for _, pair := range [][2]string{{"a1", "b2"}, {"a3", "b1"}, {"c3", "b3"}} {
		v = w.bo.Play(w.ada.Play(v, pair[0]), pair[1])
	}
	ada("POST /tables/"+v.ID+"/rounds/1/study", nil, new(any))
	parlortest.Eventually(w.t, "the mistake is noted", func() bool { return len(ada.Notebooks()["tictactoe"].Mistakes) > 0 })
}
