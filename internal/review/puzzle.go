package review

import (
	"parlor/internal/game"
	"parlor/internal/table"
)

// Puzzle returns the position before the move at ply as a puzzle, or nil unless
// it makes one to which that move is a wrong answer. It may take long.
func Puzzle(g *game.Game, record *table.Record, ply int) (*game.Puzzle, error) {
	p, err := record.Position(g, ply)
	if err != nil {
		return nil, err
	}
	puzzle, ok := p.Puzzle()
	if !ok {
		return nil, nil
	}
	tried, err := g.Puzzles.Try(puzzle, []string{record.Entries[ply].Move})
	if err != nil || tried.Right {
		return nil, err
	}
	return &puzzle, nil
}

// Still returns p as the seat to move sees it, with no move that led there.
func Still(p game.Position) Frame { return frame(p, -1, table.Entry{Seat: game.Nobody}, nil, p.Turn()) }
