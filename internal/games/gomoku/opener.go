package gomoku

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
)

// An opener plays Swap2 until the colours are settled. Whoever places stones
// wants them even, since the other seat then takes the better colour.
type opener struct {
	*grid.Study
	dice  *rand.Rand
	nodes int64
}

// even is the most that a side may lead by in a position that counts as even.
const even = inarow.ValueScale / 5

func (o opener) move(phase string) string {
	free := o.FreeNames(string(o.Cells))
	switch n := stones(o.Position); {
	case phase == phaseChoose || phase == phaseChooseAgain:
		return choice(o.value(), phase)
	case n == 0:
		// Away from the centre Black has less room, which leaves more ways to even things out.
		return o.pick(slices.DeleteFunc(within(free, centre, 4), inMiddle))
	case n == 1:
		return o.pick(within(free, o.Last, 2))
	}
	return o.evenest(free)
}

func (o opener) pick(moves []string) string { return moves[o.dice.IntN(len(moves))] }

// value returns the value of the position for White, who is to move.
func (o opener) value() int { return o.Search(nil, 1, o.nodes)[0].Value }

// choice takes the colour that leads, or passes the choice back if neither does.
func choice(forWhite int, phase string) string {
	switch {
	case phase == phaseChoose && abs(forWhite) <= even:
		return add
	case forWhite >= 0:
		return colours[inarow.White]
	}
	return colours[inarow.Black]
}

func abs(n int) int { return max(n, -n) }

// lead returns by how much either side leads after a move.
func (o opener) lead(move string, nodes int64) int {
	return abs(o.Search([]string{move}, 1, nodes)[0].Value)
}

// evenest returns the move after which neither side leads by much. Each round of
// searches drops the less even half of the moves, and looks more deeply at the rest.
func (o opener) evenest(moves []string) string {
	const first, rounds = 32, 5
	o.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	leads := map[string]int{}
	keep := func(n int) {
		slices.SortStableFunc(moves, func(a, b string) int { return leads[a] - leads[b] })
		moves = moves[:n]
	}
	for _, move := range moves {
		o.Board.Play(grid.At(move))
		leads[move] = abs(o.Board.Evaluate())
		o.Board.Undo()
	}
	for keep(first); len(moves) > 1; keep(len(moves) / 2) {
		for _, move := range moves {
			leads[move] = o.lead(move, o.nodes/int64(rounds*len(moves)))
		}
	}
	return moves[0]
}
