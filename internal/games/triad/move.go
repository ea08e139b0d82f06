package triad

import (
	"slices"

	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

// cellNames go by column, then row from the top, as in tic-tac-toe.
var cellNames = []string{"a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"}

const takePrefix = "take-"

func placeMove(card board.Card, cell int) string { return card.String() + "@" + cellNames[cell] }

func takeMove(id cards.ID) string { return takePrefix + id.Face().String() }

func legal(v View) []string {
	var moves []string
	add := func(move string) {
		if !slices.Contains(moves, move) { // two copies of a card make the same moves
			moves = append(moves, move)
		}
	}
	switch v.Phase {
	case Playing:
		hand := v.Hands[v.Turn].Cards
		forced := slices.IndexFunc(hand, func(h Held) bool { return h.Forced })
		if forced >= 0 {
			hand = hand[forced : forced+1]
		}
		for _, held := range hand {
			for i, cell := range v.Cells {
				if cell.Card == nil {
					add(held.Card.Code + "@" + cellNames[i])
				}
			}
		}
	case Picking:
		for _, id := range v.offered() {
			add(takeMove(id))
		}
	case Over:
	}
	return moves
}

// offered returns the cards that the winner may still choose, strongest first.
func (v View) offered() []cards.ID {
	return cards.Strongest(cards.Without(idsOf(v.Trade.Staked[1-v.Turn]), idsOf(v.Trade.Taken[v.Turn])))
}
