package tictactoe

import (
	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/internal/grid"
	"parlor/internal/text"
)

// read reads a position, which cannot have a rule that this game lacks.
func read(position string, options game.Options, first int) (state, error) {
	p, err := grid.Read(position, shapeOf(options), first)
	if err == nil && p.Exactly {
		err = text.New("tictactoe.notExactly")
	}
	return state{p}, err
}

func analyse(q game.Query) (game.Analysis[View], error) {
	s, err := read(q.Position, q.Options, q.First)
	if err == nil {
		err = s.TakeAll(q.Moves)
	}
	if err != nil {
		return game.Analysis[View]{}, err
	}
	a := game.Analysis[View]{Position: s.String(), View: s.View(game.Referee), Turn: s.Turn(), Scores: s.Scores(), Winners: s.Winners()}
	if a.Turn == game.Nobody {
		return a, nil
	}
	if b := newBoard(a.View, a.Turn); b.solvable() {
		a.Moves = newExact(b).values()
	} else {
		a.Moves = s.estimates()
	}
	return a, nil
}

func (e exact) values() (values []game.Value) {
	for _, cell := range e.freeCells() {
		score := e.score(cell)
		values = append(values, e.result(score).Value(e.Name(cell), score))
	}
	solved.MarkBest(values)
	return values
}

// estimates values the moves of a board too large to solve, on the scale of exact.
func (s state) estimates() []game.Value {
	values := s.Study().Values()
	for i, v := range values {
		switch v.Outcome {
		case game.Win:
			values[i].Score = v.Score - grid.ProvedScore + s.Left + 1
		case game.Loss:
			values[i].Score = v.Score + grid.ProvedScore - s.Left - 1
		default:
			values[i].Score = 0
		}
	}
	return values
}
