package fourinarow

import "parlor/internal/games/fourinarow/solver"

// Values are for the side to move. A forced win is worth won less the number
// of discs on the final board, and a feel for a position stays within decided.
const (
	won     = 10_000
	decided = 5_000
	illegal = -2 * won
)

// inward lists the columns from the centre, where the best move most often is.
var inward = []int{3, 2, 4, 1, 5, 0, 6}

// lookahead is an alpha-beta search to a fixed depth. It keeps no table, so its
// answers depend on the position alone.
type lookahead struct{ nodes int64 }

// values returns the value of each column, or illegal for one that is full.
func (l *lookahead) values(p solver.Position, depth int) (values [solver.Width]int) {
	for column := range values {
		switch {
		case !p.CanPlay(column):
			values[column] = illegal
		case p.Wins(column):
			values[column] = won - p.Discs() - 1
		case p.Safe()&solver.Column(column) == 0:
			values[column] = p.Discs() + 2 - won
			if p.OtherThreats()&p.Landing(column) != 0 {
				values[column]++ // with two threats to meet, at least block one
			}
		default:
			values[column] = -l.search(p.Play(column), depth-1, -won, won)
		}
	}
	return values
}

// search returns the value of p, in which the side to move cannot win at once.
func (l *lookahead) search(p solver.Position, depth, alpha, beta int) int {
	l.nodes++
	safe := p.Safe()
	switch {
	case p.Empty() == 0:
		return 0
	case safe == 0:
		return p.Discs() + 2 - won
	case depth <= 0:
		return feel(p)
	case safe&(safe-1) == 0 && depth > 2:
		depth++ // those who look far at all follow a forced line further
	}
	for _, column := range inward {
		if safe&solver.Column(column) == 0 {
			continue
		}
		if alpha = max(alpha, -l.search(p.Play(column), depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// feel estimates the value of p.
func feel(p solver.Position) int {
	ownRows, otherRows := solver.OddRows, solver.EvenRows
	if p.Discs()%2 == 1 {
		ownRows, otherRows = otherRows, ownRows
	}
	own, other := p.OwnThreats(), p.OtherThreats()
	return reach(p.Own()) - reach(p.Other()) +
		menace(own&^above(other), ownRows) - menace(other&^above(own), otherRows)
}

// menace weighs a side's threats. As the board fills, the odd rows fall to the
// first player and the even rows to the second, so a threat on one's own rows
// tends to win (Victor Allis, 1988). Two in a stack cannot both be stopped.
func menace(threats, ownRows solver.Cells) int {
	return 12*threats.Count() + 24*(threats&ownRows).Count() + 40*(threats&above(threats)).Count()
}

// reach counts, for each of discs, the fours that pass through it.
func reach(discs solver.Cells) (sum int) {
	for bit, cells := range reachBits {
		sum += (discs & cells).Count() << bit
	}
	return sum
}

// reachBits holds the number of fours through each cell, a binary digit to a set.
var reachBits = func() (digits [4]solver.Cells) {
	for _, f := range fours {
		carry := f.cells
		for i, digit := range digits {
			digits[i], carry = digit^carry, digit&carry
		}
	}
	return digits
}()
