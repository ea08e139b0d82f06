package fourinarow

import (
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
)

// The numbers are set in the arena, so that each level takes about seven rounds
// in ten from the one before it.
var bots = []game.Bot[View, Event]{
	{Name: "easy", Choose: game.AtRandom[View, Event]},
	{Name: "beginner", Choose: glancer{sees: [...]float64{0.6, 0.4, 0.1}, heeds: 0.4}.choose},
	{Name: "learner", Choose: glancer{sees: [...]float64{0.95, 0.75, 0.35}, heeds: 0.7, centre: 0.3}.choose},
	{Name: "casual", Choose: glancer{sees: [...]float64{1, 1, 0.9}, heeds: 1, centre: 1}.choose},
	{Name: "medium", Choose: planner{depth: 1, doubt: 30}.choose},
	{Name: "keen", Choose: planner{depth: 2, doubt: 26}.choose},
	{Name: "sharp", Choose: planner{depth: 4, doubt: 15}.choose},
	{Name: "strong", Choose: planner{depth: 6, doubt: 9}.choose},
	{Name: "hard", Choose: hard.choose},
	{Name: "impossible", Choose: perfect},
}

var hard = planner{depth: 8, doubt: 4}

// A glancer plays as someone new to the game does. It plans nothing, and spots
// a stack of three more readily than a row, and a row more readily than a
// diagonal or a line with a gap.
type glancer struct {
	sees   [3]float64 // by slant, the chance of noticing that it can make four
	heeds  float64    // how much of that attention it gives to the other side's lines
	centre float64    // how much likelier a column is for each step in from the edge
}

// gapSeen is how much of its chance to be noticed a line keeps if it has a gap.
const gapSeen = 0.8

func (g glancer) choose(s sight) game.Decision {
	p := s.View.position()
	cell := g.spot(s.Dice, p.Own(), p.OwnThreats()&p.Playable(), 1)
	if cell == 0 {
		cell = g.spot(s.Dice, p.Other(), p.OtherThreats()&p.Playable(), g.heeds)
	}
	if cell == 0 {
		cell = g.wander(s.Dice, p)
	}
	return game.Decision{Move: moveName(columnOf(cell))}
}

// spot returns those of threats, each completing a line of discs, that it notices.
func (g glancer) spot(dice *rand.Rand, discs, threats solver.Cells, attention float64) (seen solver.Cells) {
	for cell := range each(threats) {
		for f := range foursAt(discs, cell) {
			chance := attention * g.sees[f.slant]
			if f.ends&cell == 0 {
				chance *= gapSeen
			}
			if dice.Float64() < chance {
				seen |= cell
			}
		}
	}
	return seen
}

func (g glancer) wander(dice *rand.Rand, p solver.Position) (chosen solver.Cells) {
	total := 0.0
	for cell := range each(p.Playable()) {
		column := columnOf(cell)
		weight := 1 + g.centre*float64(min(column, solver.Width-1-column))
		if total += weight; dice.Float64()*total < weight {
			chosen = cell
		}
	}
	return chosen
}

// A planner never misses what is within its depth: it takes every win and stops
// every threat there. Beyond that it goes by a feel for the position.
type planner struct {
	depth int     // plies, not counting forced replies and the four itself
	doubt float64 // the standard deviation of the error in its feel
}

func (b planner) choose(s sight) game.Decision {
	var l lookahead
	values := l.values(s.View.position(), b.depth)
	best, top := 0, float64(2*illegal)
	for _, column := range s.Dice.Perm(solver.Width) {
		value := float64(values[column])
		if -decided < value && value < decided {
			value += b.doubt * s.Dice.NormFloat64()
		}
		if value > top {
			best, top = column, value
		}
	}
	return game.Decision{Move: moveName(best), Considered: l.nodes}
}

// solveBudget bounds the nodes of one move, hint or judgement. It is a backstop,
// many times what any position beyond the opening book needs.
const solveBudget = 40_000_000

func perfect(s sight) game.Decision {
	p := s.View.position()
	if safe := p.Safe(); safe.Count() == 1 && p.OwnThreats()&p.Playable() == 0 {
		return game.Decision{Move: moveName(columnOf(safe))} // every other move loses at once
	}
	solve := solver.Solver{Budget: solveBudget}
	column, _, err := bestMove(&solve, p, s.Dice.Perm(solver.Width))
	if err != nil {
		return hard.choose(s)
	}
	return game.Decision{Move: moveName(column), Considered: solve.Nodes()}
}

// bestMove returns the score of p and the first of columns that keeps it. Both
// are exact, and so do not depend on what the solver's table holds.
func bestMove(solve *solver.Solver, p solver.Position, columns []int) (column, score int, err error) {
	if score, err = solve.Score(p); err != nil {
		return 0, 0, err
	}
	column, err = firstToKeep(solve, p, score, blocksFirst(p, columns))
	return column, score, err
}

// blocksFirst returns columns after those of them that block a threat: against
// two threats, any other move looks like giving up.
func blocksFirst(p solver.Position, columns []int) (ordered []int) {
	for _, column := range columns {
		if p.OtherThreats()&p.Landing(column) != 0 {
			ordered = append(ordered, column)
		}
	}
	return append(ordered, columns...)
}

// firstToKeep returns the first of columns, which include all seven, that keeps p's score.
func firstToKeep(solve *solver.Solver, p solver.Position, score int, columns []int) (int, error) {
	for _, column := range columns {
		if keeps, err := solve.Achieves(p, column, score); keeps || err != nil {
			return column, err
		}
	}
	panic("fourinarow: no move keeps the position's own score")
}
