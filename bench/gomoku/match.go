package main

import (
	"fmt"
	"log"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/gomoku"
)

// How a round ends for Parlor's side, in half points.
const (
	lost = iota
	drawn
	won
)

type match struct {
	engines  [2]*engine // Parlor's and the peer's
	turn     time.Duration
	offered  time.Duration // to Parlor's side, over all its moves
	outcomes [3]int
	pairs    []float64 // Parlor's share of the points of each opening
}

func (m *match) play(openings []string) error {
	for _, opening := range openings {
		var halves int
		for seat := range 2 {
			outcome, err := m.playRound(strings.Fields(opening), seat)
			if err != nil {
				return fmt.Errorf("after %s: %w", opening, err)
			}
			m.outcomes[outcome]++
			halves += outcome
		}
		if m.pairs = append(m.pairs, float64(halves)/4); len(m.pairs)%10 == 0 && len(m.pairs) < len(openings) {
			log.Print(m.report())
		}
	}
	return nil
}

// ownTurn returns the time for each of Parlor's moves in the next round: what
// would bring its CPU time a move to just under the peer's within a few rounds.
func (m *match) ownTurn() time.Duration {
	const aim, horizon = 0.98, 100 // of the peer's time; moves
	own, peer := m.engines[0], m.engines[1]
	if own.used == 0 || peer.used == 0 {
		return m.turn
	}
	wanted := (aim*float64(peer.perMove())*float64(own.moves+horizon) - float64(own.used)) / horizon
	return max(m.turn/4, min(4*m.turn, time.Duration(wanted*float64(m.offered)/float64(own.used))))
}

// playRound plays on from an opening, with Parlor's side in the given seat. Seat 0 is Black.
func (m *match) playRound(moves []string, seat int) (outcome int, err error) {
	round, _, err := gomoku.Spec.Start(game.Setup{Version: 1})
	if err != nil {
		return 0, err
	}
	turns := [2]time.Duration{m.ownTurn(), m.turn}
	for side, e := range m.engines {
		if err := e.newRound(turns[side]); err != nil {
			return 0, err
		}
	}
	for ply := 0; round.Turn() != game.Nobody; ply++ {
		side := round.Turn() ^ seat
		if ply == len(moves) {
			move, err := m.engines[side].move(moves)
			if err != nil {
				return 0, err
			}
			if moves = append(moves, move); side == 0 {
				m.offered += turns[0]
			}
		}
		if _, err := round.Play(moves[ply], 0); err != nil {
			return 0, fmt.Errorf("%s played %s: %w", m.engines[side].name, moves[ply], err)
		}
	}
	scores := round.Scores()
	return drawn + scores[seat] - scores[1-seat], nil
}
