package gomoku

import (
	"bytes"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// read reads a position that is past any opening rule. Seat 0 has Black.
func read(position string, options game.Options) (*state, error) {
	p, err := grid.Read(position, shapeOf(options), inarow.Black)
	switch {
	case err != nil:
		return nil, err
	case p.Shape != shape(p.Exactly):
		return nil, text.New("gomoku.otherBoard", text.Args{"width": p.Width, "height": p.Height, "line": p.Line})
	case stones(p)%2 != p.Mover || 2*blackStones(p) < stones(p):
		return nil, text.New("gomoku.blackFirst", text.Args{"black": blackStones(p), "white": stones(p) - blackStones(p)})
	}
	return &state{Position: p, opening: free}, nil
}

func blackStones(p *grid.Position) int {
	return bytes.Count(p.Cells, []byte{grid.Tokens[inarow.Black]})
}

// analyse passes over the choices of Swap2 among the moves, since they place no stone.
func analyse(q game.Query) (game.Analysis[View], error) {
	s, err := read(q.Position, q.Options)
	if err != nil {
		return game.Analysis[View]{}, err
	}
	for i, move := range q.Moves {
		if move == add || slices.Contains(colours, move) {
			continue
		}
		if err := s.Take(move); err != nil {
			return game.Analysis[View]{}, game.AtMove(i+1, err)
		}
	}
	a := game.Analysis[View]{Position: s.String(), View: s.View(game.Referee), Turn: s.Turn(), Scores: s.Scores(), Winners: s.Winners()}
	if !s.Over() {
		a.Moves = values(s.Study())
	}
	return a, nil
}

// values is [grid.Study.Values], with the line of each quickest win.
func values(s *grid.Study) []game.Value {
	all := s.Values()
	for i, v := range all {
		if v.Best && v.Outcome == game.Win {
			plies := grid.ProvedScore - v.Score
			if win := s.WinWith(v.Move, proofNodes, (plies+1)/2); win.Plies == plies {
				all[i].Line = winningLine(s, win)
			}
		}
	}
	return all
}
