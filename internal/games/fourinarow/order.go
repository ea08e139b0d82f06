package fourinarow

import (
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// movesTo returns moves that leave the discs x and o on the board, or the reason
// why no round can. With as many of each, x started if it can have.
func movesTo(x, o solver.Cells) (string, error) {
	all := x | o
	if floating := all & above(solver.Board&^all); floating != 0 {
		return "", text.New("fourinarow.pictureFloats", text.Args{"cell": cellNames(floating)[0]})
	}
	lead := x.Count() - o.Count()
	if lead < -1 || lead > 1 {
		return "", text.New("fourinarow.pictureCounts", text.Args{"more": max(x.Count(), o.Count()), "fewer": min(x.Count(), o.Count())})
	}
	if lead >= 0 {
		if moves, ok := order(solver.Position{}, x, o, map[solver.Cells]bool{}); ok {
			return moves, nil
		}
	}
	if lead <= 0 {
		if moves, ok := order(solver.Position{}, o, x, map[solver.Cells]bool{}); ok {
			return moves, nil
		}
	}
	if x.HasFour() || o.HasFour() {
		return "", text.New("fourinarow.pictureAfterFour")
	}
	return "", text.New("fourinarow.pictureNoOrder")
}

// order returns the first moves, from the left, with which the side to move in p
// comes to have own and the other side other. Failed holds the empty cells of
// the positions that are known to lead nowhere.
func order(p solver.Position, own, other solver.Cells, failed map[solver.Cells]bool) (string, bool) {
	if (own|other)&p.Empty() == 0 {
		return "", true
	}
	if p.Lost() || failed[p.Empty()] {
		return "", false
	}
	for cell := range each(p.Playable() & own) {
		if rest, ok := order(p.Play(columnOf(cell)), other, own, failed); ok {
			return moveName(columnOf(cell)) + rest, true
		}
	}
	failed[p.Empty()] = true
	return "", false
}
