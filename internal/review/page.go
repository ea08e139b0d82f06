package review

import (
	"slices"
	"strings"
)

// Page says which of a review's moves are wanted: so many from one ply on.
type Page struct {
	From, Limit int // no limit if that is zero
}

// Packed returns m in the form in which it waits in memory, with Best as one string.
// On a large board that is a fifth of the size.
func (m Move) Packed() Move {
	m.Best, m.packedBest = nil, strings.Join(m.Best, "\n")
	return m
}

// of returns the wanted ones of moves that are in order, unpacked and with their English.
func (p Page) of(moves []Move, namesAt func(ply int) []string) []Move {
	first, _ := slices.BinarySearchFunc(moves, p.From, func(m Move, ply int) int { return m.Ply - ply })
	if moves = moves[first:]; p.Limit > 0 {
		moves = moves[:min(len(moves), p.Limit)]
	}
	wanted := make([]Move, len(moves))
	for i, m := range moves {
		if m.Best == nil {
			m.Best, m.packedBest = strings.FieldsFunc(m.packedBest, func(r rune) bool { return r == '\n' }), ""
		}
		m.Why = m.Message.English(namesAt(m.Ply))
		wanted[i] = m
	}
	return wanted
}
