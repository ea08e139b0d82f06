package room_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/table"
)

var evenings = flag.Int("evenings", 6, "how many random evenings to play")

// arrangements are quick to play, and between them have every trait of a round.
var arrangements = []live.Arrangement{
	{Game: "tictactoe", Seats: []string{"me", "open"}},
	{Game: "tictactoe", Seats: []string{"seat:1", "bot:easy"}},
	{Game: "gofish", Seats: []string{"me", "open", "open"}},
	{Game: "gofish", Seats: []string{"seat:1", "me", "me", "bot:easy"}},
	{Game: "memory", Seats: []string{"me"}, Options: game.Options{"mode": "custom", "faces": 3, "seconds": 5}},
	{Game: "triad", Seats: []string{"me", "open"}, Options: game.Options{"trade": "one"}},
	{Game: "triad", Seats: []string{"open", "open"}, Options: game.Options{"trade": "diff"}},
	{Game: "triad", Seats: []string{"seat:1", "seat:0"}, Options: game.Options{"trade": "all"}},
}

// party is three players who tap anything, at one table, on a disk that comes and goes.
type party struct {
	*evening
	dice    *rand.Rand
	players []string
	id      string
	story   []string

	// What the test has seen for itself, one change at a time.
	holders    []string                    // who has, or last had, each seat in the current round
	round      place                       // which that is
	satOut     map[int]bool                // the seats taken after they had resigned it
	lastJoined int                         // the seat last taken over in it, or -1
	outcomes   map[string]map[place]string // by player
	tallies    map[string]table.Tally      // by table, game, line-up and player
}

// TestRandomEvenings holds what must be true whatever players do, in any order.
func TestRandomEvenings(t *testing.T) {
	for n := range uint64(*evenings) {
		inRoom(t, func(e *evening) {
			p := &party{evening: e, dice: rand.New(rand.NewPCG(n, 0)), players: []string{e.ada, e.bo, e.cy}}
			p.outcomes, p.tallies = map[string]map[place]string{e.ada: {}, e.bo: {}, e.cy: {}}, map[string]table.Tally{}
			p.satOut, e.store.committed = map[int]bool{}, p.witness
			defer func() {
				if e.t.Failed() {
					e.t.Logf("evening %d ended: %q", n, p.story[max(len(p.story)-20, 0):])
				}
			}()
			owned, _ := p.cards()
			for range 150 {
				p.step()
				p.check()
			}
			for _, caller := range p.players {
				if err := e.Tables.Leave(e.ctx, caller, p.id); err != nil {
					e.refused(refusal.NotFound, err)
				}
			}
			p.checkResults()
			if left, staked := p.cards(); !slices.Equal(left, owned) || staked > 0 {
				e.t.Errorf("the players came with %v and left with %v, %d hands of them staked", owned, left, staked)
			}
		})
	}
}

func (p *party) step() {
	who, seat, a := p.dice.IntN(len(p.players)), p.dice.IntN(3), arrangements[p.dice.IntN(len(arrangements))]
	caller := p.players[who]
	v, err := p.Tables.View(p.ctx, caller, p.id)
	if err != nil {
		p.id = p.view(p.Tables.Open(p.ctx, caller, arrangements[0])).ID
		return
	}
	at := live.Place{Round: v.Round, Ply: v.Ply}
	taps := []struct {
		name string
		do   func() error
	}{
		{"join", func() error { return errOf(p.Tables.Join(p.ctx, caller, p.id, seat > 0)) }},
		{"join", func() error { return errOf(p.Tables.Join(p.ctx, caller, p.id, true)) }},
		{"move", func() error { return p.playOn(1) }},
		{"play on", func() error { return p.playOn(9) }},
		{"arrange", func() error { return errOf(p.Tables.Arrange(p.ctx, caller, p.id, live.Rearrangement{Arrangement: a})) }},
		{"rematch", func() error { return errOf(p.Tables.Rematch(p.ctx, caller, p.id, v.Round)) }},
		{"resign", func() error { return errOf(p.Tables.Resign(p.ctx, caller, p.id, v.Round, nil)) }},
		{"leave", func() error { return p.Tables.Leave(p.ctx, caller, p.id) }},
		{"lend", func() error { return errOf(p.Tables.Lend(p.ctx, caller, p.id, seat)) }},
		{"reclaim", func() error { return errOf(p.Tables.Reclaim(p.ctx, caller, p.id, seat)) }},
		{"reissue", func() error { return errOf(p.Tables.Reissue(p.ctx, caller, p.id, seat)) }},
		{"agree", func() error { return errOf(p.Tables.Agree(p.ctx, caller, p.id, true)) }},
		{"take back", func() error { return errOf(p.Tables.TakeBack(p.ctx, caller, p.id, at)) }},
		{"pause", func() error { return errOf(p.Tables.Pause(p.ctx, caller, p.id, seat > 0)) }},
		{"rename", func() error {
			return errOf(p.Players.SetProfile(p.ctx, caller, player.Profile{Name: fmt.Sprint(len(p.story))}))
		}},
	}
	tap, fault := taps[p.dice.IntN(len(taps))], p.dice.IntN(20)
	p.store.full.Store(fault == 0)
	p.store.mute.Store(fault == 1 && tap.name != "rename")
	err = tap.do()
	p.story = append(p.story, fmt.Sprintf("%d: %s (seat %d, %s): %v", who, tap.name, seat, a.Game, err))
	if err != nil && refusal.Of(err).Kind == refusal.Broken {
		p.t.Fatal(refusal.Of(err).Unwrap())
	}
	synctest.Wait()
	p.store.full.Store(false)
	p.store.mute.Store(false)
	if fault <= 1 {
		time.Sleep(3 * time.Second) // for the sweep to find any turn that the fault stranded
	}
}

// playOn makes up to so many moves, each for whoever is to move.
func (p *party) playOn(moves int) error {
	for range moves {
		for _, caller := range p.players {
			if v := p.look(caller, p.id); len(v.Legal) > 0 {
				if _, err := p.Tables.Move(p.ctx, caller, p.id, move(v.Round, v.Ply, v.Legal[p.dice.IntN(len(v.Legal))])); err != nil {
					return err
				}
				break
			}
		}
	}
	return nil
}

// check compares the table with what a restart would make of it, and sees that it
// waits for nothing that cannot come.
func (p *party) check() {
	synctest.Wait()
	v, err := p.Tables.View(p.ctx, p.ada, p.id)
	if err != nil {
		p.refused(refusal.NotFound, err)
		return
	}
	open := slices.ContainsFunc(v.Seats, func(s live.SeatView) bool { return s.Kind == player.SeatOpen })
	if v.Status == table.Waiting && !open && !v.ForKeeps {
		p.t.Fatalf("a full table is waiting: %+v", v.Seats)
	}
	if v.Status == table.Playing && (v.Seats[v.Turn].Bot != "" || v.Seats[v.Turn].Resigned) {
		p.t.Fatalf("a bot's turn is stranded: %+v", v)
	}
	p.checkSeats(v)
	if v.Clock != nil {
		return // which a restart would set back
	}
	restarted := room.Open(room.Config{Games: p.Games, Store: p.store})
	defer restarted.Close()
	got, _ := json.Marshal(v)
	want, _ := json.Marshal(p.view(restarted.Tables.View(p.ctx, p.ada, p.id)))
	if string(got) != string(want) {
		p.t.Fatalf("in memory: %s\nin store:  %s", got, want)
	}
}

// cards returns all that the players own in Triad, and how many hands are staked.
func (p *party) cards() (owned []cards.ID, staked int) {
	for _, caller := range p.players {
		kept, err := p.store.Kept(p.ctx, caller, "triad")
		p.ok(err)
		catalogue, err := cards.Read(kept.Data)
		p.ok(err)
		owned, staked = append(owned, catalogue.Owned...), staked+len(catalogue.Stakes)
	}
	slices.Sort(owned)
	return owned, staked
}
