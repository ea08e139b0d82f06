// Package solved grades and words moves in two-seat games that a search can
// follow to the end, so that such games agree on what a blunder is.
package solved

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/text"
)

// Result is where a move leads under best play, for the side that makes it.
type Result struct {
	Sign  int // 1 for a win, 0 for a draw and -1 for a loss
	Plies int // moves of both sides to the end, this one included; 0 if not known
}

// Moves returns how many more moves the winner makes.
func (r Result) Moves() int { return (r.Plies + 1) / 2 }

// Words returns the result as a person reads it, such as "wins in 7".
func (r Result) Words() text.Message {
	switch {
	case r.Sign == 0:
		return text.New("game.draws")
	case r.Sign > 0 && r.Plies == 0:
		return text.New("game.wins")
	case r.Sign > 0 && r.Plies == 1:
		return text.New("game.winsNow")
	case r.Sign > 0:
		return text.New("game.winsIn", text.Args{"moves": r.Moves()})
	case r.Plies == 0:
		return text.New("game.loses")
	}
	return text.New("game.losesIn", text.Args{"moves": r.Moves()})
}

// Value returns the result as that of a move on the analysis board.
func (r Result) Value(move string, score int) game.Value {
	outcome := [...]game.Outcome{game.Loss, game.Draw, game.Win}[r.Sign+1]
	return game.Value{Move: move, Outcome: outcome, Score: score, Message: r.Words(), Exact: true}
}

// Prospects places the result between 0 and 1. A far win is nearer to ½ than a
// close one, so that a graph shows the end approaching.
func (r Result) Prospects() float64 {
	return 0.5 + float64(r.Sign)*(0.25+0.25*6/float64(5+cmp.Or(r.Plies, 40)))
}

// A move that keeps the outcome is still a mistake if it passes up a win, or
// walks into a loss, that is at most soon plies away, when the other way takes
// at least detour plies more.
const soon, detour = 3, 4

// Judge returns the exact judgement, without its words, of a move by seat.
func Judge(seat int, best, played Result, bestMoves []string) game.Judgement {
	j := game.Judgement{Verdict: game.Good, Best: bestMoves, Exact: true, Standing: Standing(seat, played.Prospects())}
	near, far := min(best.Plies, played.Plies), max(best.Plies, played.Plies)
	switch {
	case played.Sign < best.Sign:
		j.Verdict, j.Cost = game.Blunder, float64(best.Sign-played.Sign)/2
	case played == best:
		j.Verdict = game.Best
	case near <= soon && far-near >= detour:
		j.Verdict, j.Cost = game.Mistake, 0.1
	}
	return j
}

// Standing returns the prospects of both seats, given those of one.
func Standing(seat int, prospects float64) []float64 {
	standing := []float64{1 - prospects, 1 - prospects}
	standing[seat] = prospects
	return standing
}

// MarkBest sets Best on those of values that have the highest score.
func MarkBest(values []game.Value) {
	for i, v := range values {
		values[i].Best = true
		for _, other := range values {
			values[i].Best = values[i].Best && other.Score <= v.Score
		}
	}
}
