package triad

import (
	"slices"

	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

// A guess turns what a seat knows into positions that the solver can read, by
// drawing whatever the seat does not know. The seat's own hand is the same in
// each, so its moves are too.
type guess struct {
	sight
	known  board.Position // without the other seat's face-down cards
	hidden []int          // their places in that hand
	likely []cards.ID     // what they are drawn from
	chaos  bool
}

func newGuess(s sight) *guess {
	v := s.View
	g := &guess{sight: s, chaos: slices.Contains(v.Rules, "chaos")}
	g.known = board.Position{Rules: board.RulesAmong(v.Rules), Turn: s.Seat}
	if g.chaos {
		g.known.Rules |= board.Order // of hands that are shuffled for each position
	}
	var seen []*Card
	for i, cell := range v.Cells {
		g.known.Elements[i] = cell.Element
		if cell.Card != nil {
			g.known.Cells[i] = board.Cell{Card: cell.Card.face(), Owner: cell.Owner}
			seen = append(seen, cell.Card)
		}
	}
	for seat, hand := range v.Hands {
		faces := make([]board.Card, len(hand.Cards))
		for i, held := range hand.Cards {
			if held.Card == nil {
				g.hidden = append(g.hidden, i)
				continue
			}
			faces[i], seen = held.Card.face(), append(seen, held.Card)
			if held.Forced {
				faces[0], faces[i] = faces[i], faces[0]
			}
		}
		g.known.Hands[seat] = faces
	}
	if len(g.hidden) > 0 {
		// People meet opponents of their own strength, so the levels in sight
		// are the best clue to those out of it.
		for _, card := range seen {
			g.likely = append(g.likely, cards.OfLevels(card.Level, card.Level)...)
		}
	}
	return g
}

// certain reports whether nothing that is left to draw can change the result.
func (g *guess) certain() bool { return len(g.hidden) == 0 && !g.chaos || g.known.Free() == 1 }

// draw returns one position that agrees with all that the seat knows.
func (g *guess) draw() *board.Position {
	p := g.known
	mine, theirs := p.Hands[g.Seat], slices.Clone(p.Hands[1-g.Seat])
	for _, i := range g.hidden {
		theirs[i] = g.likely[g.Dice.IntN(len(g.likely))].Face()
	}
	if g.chaos {
		mine, theirs = append(mine[:1:1], cards.Shuffled(mine[1:], g.Dice)...), cards.Shuffled(theirs, g.Dice)
	}
	p.Hands[g.Seat], p.Hands[1-g.Seat] = mine, theirs
	return &p
}

// moves returns the seat's moves, once each if it holds two copies of a card.
func (g *guess) moves() []board.Move {
	hand := g.known.Hands[g.Seat]
	return slices.DeleteFunc(g.known.Moves(), func(m board.Move) bool { return slices.Index(hand, hand[m.Card]) < m.Card })
}

func (g *guess) card(m board.Move) board.Card { return g.known.Hands[g.Seat][m.Card] }

func (g *guess) spell(m board.Move) string { return placeMove(g.card(m), m.Cell) }

// move is the inverse of spell, for a legal move.
func (g *guess) move(spelt string) board.Move {
	moves := g.moves()
	return moves[slices.IndexFunc(moves, func(m board.Move) bool { return g.spell(m) == spelt })]
}
