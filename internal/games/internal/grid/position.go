package grid

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
)

// How a cell is written: free, or taken by side 0 or 1.
const (
	Free   = '.'
	Tokens = "xo"
)

// Position is a board and the side to move.
type Position struct {
	Shape
	Cells []byte
	Left  int        // free cells
	Mover int        // the side that moves next, were the round to go on
	Last  string     // the cell taken last, if that is known
	Won   [][]string // the winning lines; never changed, so views and events may share them
}

// New returns an empty board.
func New(s Shape, first int) *Position {
	return &Position{Shape: s, Cells: bytes.Repeat([]byte{Free}, s.Area()), Left: s.Area(), Mover: first}
}

// From returns the position of a view in which the round goes on.
func From(s Shape, cells string, mover int) *Position {
	return &Position{Shape: s, Cells: []byte(cells), Left: strings.Count(cells, string(Free)), Mover: mover}
}

// Over reports whether a side has won or the board is full.
func (p *Position) Over() bool { return p.Won != nil || p.Left == 0 }

// Take makes a move, or returns why it cannot be made.
func (p *Position) Take(move string) error {
	if p.Over() {
		return game.ErrOver
	}
	cell, err := p.Cell(move)
	if err != nil {
		return err
	}
	if p.Cells[cell] != Free {
		return text.New("grid.taken", text.Args{"move": move})
	}
	p.Cells[cell] = Tokens[p.Mover]
	p.Left--
	p.Mover, p.Last, p.Won = 1-p.Mover, p.Name(cell), p.linesThrough(p.Cells, cell)
	return nil
}

// TakeAll makes moves up to the first that cannot be made, which its error numbers.
func (p *Position) TakeAll(moves []string) error {
	for i, move := range moves {
		if err := p.Take(move); err != nil {
			return game.AtMove(i+1, err)
		}
	}
	return nil
}

// After returns a copy of p in which legal moves have been made.
func (p *Position) After(moves ...string) *Position {
	next := *p
	next.Cells = slices.Clone(p.Cells)
	if err := next.TakeAll(moves); err != nil {
		panic(err)
	}
	return &next
}

// Key returns text that a position shares only with its turned and mirrored
// images, and with those in which the sides have changed places.
func (p *Position) Key() string {
	var keys []string
	for image := range 8 {
		width, height := p.Width, p.Height
		if image&4 != 0 {
			width, height = height, width
		}
		cells := make([]byte, len(p.Cells))
		for cell, token := range p.Cells {
			x, y := cell%p.Width, cell/p.Width
			if image&1 != 0 {
				x = p.Width - 1 - x
			}
			if image&2 != 0 {
				y = p.Height - 1 - y
			}
			if image&4 != 0 {
				x, y = y, x
			}
			if cells[y*width+x] = token; token != Free {
				cells[y*width+x] = Tokens[strings.IndexByte(Tokens, token)^p.Mover]
			}
		}
		keys = append(keys, fmt.Sprint(width, height, p.Line, p.Exactly, " ", string(cells)))
	}
	return slices.Min(keys)
}
