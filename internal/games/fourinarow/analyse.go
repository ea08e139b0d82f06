package fourinarow

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// analysisBudget bounds the nodes of one analysis: a few seconds at worst. What
// was searched stays in the shared table, so asking again gets further.
const analysisBudget = 6_000_000

func analyse(q game.Query) (game.Analysis[View], error) { return analyseWithin(q, analysisBudget) }

func analyseWithin(q game.Query, budget int64) (game.Analysis[View], error) {
	s, err := parse(q.Position)
	if err != nil {
		return game.Analysis[View]{}, err
	}
	s.view.First = q.First
	for _, move := range q.Moves {
		if err = game.ErrOver; !s.board.Over() {
			_, err = s.Play(move, 0)
		}
		if err != nil {
			return game.Analysis[View]{}, game.AtMove(len(s.view.Moves)+1, err)
		}
	}
	a := game.Analysis[View]{Position: cmp.Or(s.view.Moves, "-"), View: s.view, Turn: s.Turn(), Scores: s.Scores(), Winners: s.Winners()}
	if a.Turn != game.Nobody {
		a.Moves = values(s.board, budget)
	}
	return a, nil
}

// parse returns the round that a typed position has reached.
func parse(typed string) (*state, error) {
	_, moves, err := Read(typed)
	s := new(state)
	for _, move := range moves {
		_, _ = s.Play(string(move), 0) // accepted by Read
	}
	return s, err
}

// values settles who wins after every move before it asks how soon, so that a
// budget that runs out leaves the more useful half.
func values(p solver.Position, budget int64) []game.Value {
	solve := solver.Solver{Budget: budget}
	moves := moveNames(p.Playable())
	values := make([]game.Value, len(moves))
	for i, move := range moves {
		values[i] = game.Value{Move: move, Outcome: game.Unknown, Message: text.New("fourinarow.notKnown")}
		if reply, err := solve.Outcome(p.Play(columnNamed(move))); err == nil {
			values[i] = solved.Result{Sign: -reply}.Value(move, -reply)
			values[i].Exact = reply == 0
		}
	}
	whole := true
	for i, v := range values {
		if v.Exact {
			continue
		}
		reply, err := solve.Score(p.Play(columnNamed(v.Move)))
		if whole = whole && err == nil; err == nil {
			values[i] = result(p, -reply).Value(v.Move, -reply)
		}
	}
	if whole {
		solved.MarkBest(values)
	}
	return values
}
