package board

import (
	"slices"

	"parlor/internal/text"
)

// The grid's size, and the bounds on a hand at the deal.
const (
	Cells   = 9
	MinHand = 5
	MaxHand = 6
)

// Wall is the neighbour of a side that faces the edge.
const Wall = -1

var neighbours = [Cells][4]int{
	{Wall, 1, 3, Wall}, {Wall, 2, 4, 0}, {Wall, Wall, 5, 1},
	{0, 4, 6, Wall}, {1, 5, 7, 3}, {2, Wall, 8, 4},
	{3, 7, Wall, Wall}, {4, 8, Wall, 6}, {5, Wall, Wall, 7},
}

// Neighbour returns the cell on one side of a cell, or [Wall]. Cells are
// numbered row by row.
func Neighbour(cell, side int) int { return neighbours[cell][side] }

// Where returns where a cell is, in words such as "at the top left".
func Where(cell int) text.Message { return places[cell] }

var places = [Cells]text.Message{
	text.New("triad.place.a1"), text.New("triad.place.b1"), text.New("triad.place.c1"),
	text.New("triad.place.a2"), text.New("triad.place.b2"), text.New("triad.place.c2"),
	text.New("triad.place.a3"), text.New("triad.place.b3"), text.New("triad.place.c3"),
}

// A Cell is one place on the grid.
type Cell struct {
	Card  Card // zero while the cell is free
	Owner int
}

// Free reports whether no card lies on the cell.
func (c *Cell) Free() bool { return c.Card.Ranks[Top] == 0 }

// A Position is a round in which every card is known.
type Position struct {
	Rules    Rules
	Hands    [2][]Card
	Cells    [Cells]Cell
	Elements [Cells]string // of the cells; they count only under Elemental
	Turn     int
}

// A Move plays a card, given by its place in the mover's hand, on a cell.
type Move struct{ Card, Cell int }

// Free returns the number of free cells.
func (p *Position) Free() int {
	free := 0
	for i := range p.Cells {
		if p.Cells[i].Free() {
			free++
		}
	}
	return free
}

// Score returns the number of cards that a seat owns, on the grid and in hand.
func (p *Position) Score(seat int) int {
	score := len(p.Hands[seat])
	for i := range p.Cells {
		if c := &p.Cells[i]; !c.Free() && c.Owner == seat {
			score++
		}
	}
	return score
}

// Moves returns the legal moves, by card and then by cell.
func (p *Position) Moves() []Move {
	var moves []Move
	for card := range p.Hands[p.Turn] {
		for cell := range p.Cells {
			if p.Cells[cell].Free() {
				moves = append(moves, Move{card, cell})
			}
		}
		if p.Rules.Has(Order) {
			break
		}
	}
	return moves
}

// After returns the position after a legal move, and the move's flips in the
// order that they happen. It leaves p unchanged.
func (p *Position) After(m Move) (*Position, []Flip) {
	next, hand := *p, p.Hands[p.Turn]
	flips := next.Place(hand[m.Card], m.Cell, p.Turn, nil)
	next.Hands[p.Turn] = slices.Concat(hand[:m.Card], hand[m.Card+1:])
	next.Turn = 1 - p.Turn
	return &next, flips
}
