package tictactoe

import (
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
)

var bots = []game.Bot[View, Event]{
	{Name: "easy", Choose: game.AtRandom[View, Event]},
	{Name: "medium", Choose: medium},
	{Name: "hard", Choose: onBoard(hard)},
	{Name: "impossible", Choose: onBoard(impossible)},
}

func onBoard(choose func(*board, *rand.Rand) int) func(sight) game.Decision {
	return func(s sight) game.Decision {
		b := newBoard(s.View, s.Seat)
		cell := choose(b, s.Dice)
		return game.Decision{Move: b.Name(cell), Considered: b.nodes}
	}
}

func pick(dice *rand.Rand, cells []int) int { return cells[dice.IntN(len(cells))] }

func medium(s sight) game.Decision {
	switch {
	case s.Dice.IntN(2) == 0:
		return game.AtRandom(s)
	case len(s.View.Cells) == grid.MinSide*grid.MinSide:
		return onBoard(impossible)(s)
	}
	return onBoard(hard)(s)
}

// hard wins, blocks or forks when it can, and otherwise goes by eye. On a large
// board it also stops a fork that is one move away, as anyone must to last there.
func hard(b *board, dice *rand.Rand) int {
	for _, urgent := range [][]int{b.wins(b.side), b.wins(1 - b.side), b.forks(b.side)} {
		if urgent != nil {
			return pick(dice, urgent)
		}
	}
	if b.left == b.Area() && b.Area() > smallBoard {
		return b.opening(dice)
	}
	cells, doubt := b.freeCells(), 1.5
	if b.Area() > smallBoard {
		cells, doubt = b.sensible(), 0.5
	}
	appeal := b.appeal()
	best, top := 0, -1.0
	for _, cell := range cells {
		b.nodes++
		if value := float64(1+appeal[cell]) * (1 + doubt*dice.Float64()); value > top {
			best, top = cell, value
		}
	}
	return best
}

func impossible(b *board, dice *rand.Rand) int {
	if !b.solvable() {
		return b.think(dice)
	}
	return pick(dice, b.perfectMoves())
}

// perfectMoves returns the moves that impossible picks from on a board that it can solve.
func (b *board) perfectMoves() []int {
	cells, score := newExact(b).best()
	if blocks := b.wins(1 - b.side); blocks != nil && score < 0 {
		return blocks // against two threats every move is as bad, but any other looks like giving up
	}
	return cells
}
