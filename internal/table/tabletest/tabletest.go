// Package tabletest makes long rounds, for tests and benchmarks of what must not
// grow with a round's length.
package tabletest

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/memory"
	"parlor/internal/games/tictactoe"
	"parlor/internal/table"
)

// LongMemoryRound returns a solo round on the largest board, resigned after so many moves at random.
func LongMemoryRound(t testing.TB, moves int) *table.Record {
	round := start(t, memory.Game, 1, game.Options{"mode": "custom", "match": 4, "faces": 30, "seconds": 0})
	dice := round.Seed.Dice()
	for round.Ply() < moves {
		legal := round.Legal()
		add(t, round, table.Entry{Kind: table.Move, Move: legal[dice.IntN(len(legal))]})
	}
	add(t, round, table.Entry{Kind: table.Resign})
	return &round.Record
}

// Takebacks returns a round of tic-tac-toe with so many entries, in which the second move is taken back again and again.
func Takebacks(t testing.TB, entries int) *table.Record {
	round := start(t, tictactoe.Game, 2, nil)
	add(t, round, table.Entry{Kind: table.Move, Move: "b2"})
	for round.Ply() < entries {
		add(t, round, table.Entry{Kind: table.Move, Seat: 1, Move: round.Legal()[round.Ply()%8]})
		add(t, round, table.Entry{Kind: table.Takeback, Seat: 1})
	}
	return &round.Record
}

func start(t testing.TB, g *game.Game, people int, chosen game.Options) *table.Round {
	seats := make([]game.Seat, people)
	options, err := g.Prepare(chosen, seats)
	if err != nil {
		t.Fatal(err)
	}
	round, err := table.Replay(g, table.Record{Game: g.ID, Round: 1, Setup: game.Setup{Version: g.Version, Options: options, Seats: seats}})
	if err != nil {
		t.Fatal(err)
	}
	return round
}

func add(t testing.TB, round *table.Round, e table.Entry) {
	if err := round.Append(e); err != nil {
		t.Fatal(err)
	}
}
