// Package pairing decides who plays whom in a tournament. It is pure: the same
// players in the same order give the same pairs.
package pairing

import (
	"cmp"
	"math"
	"slices"
)

// Nobody stands for no player.
const Nobody = -1

// Player is someone who is to be paired. Others are named by their index in the same list.
type Player struct {
	Points float64
	Met    []int
	Last   int // the latest opponent, or [Nobody]
	HadBye bool

	// Starts is the rounds that they started less those in which they went second.
	Starts      int
	StartedLast bool
}

// Pair is two players, of whom the first starts.
type Pair [2]int

// Round is the pairs of one round.
type Round struct {
	Pairs []Pair
	Bye   int   // the odd one out, or [Nobody]
	Left  []int // others for whom there was no opponent
}

// Arena pairs as many as can be, each with someone close in points. Players come
// in the order in which they began to wait, and the earliest are served first.
// Nobody meets their last opponent unless rematches is set.
func Arena(players []Player, rematches bool) Round {
	return pair(players, byPoints(players), upTo(len(players)), func(a, b int) bool {
		return rematches || (players[a].Last != b && players[b].Last != a)
	})
}

func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// byPoints returns the players' indexes, the leader first.
func byPoints(players []Player) []int {
	ranked := upTo(len(players))
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(cmp.Compare(players[b].Points, players[a].Points), a-b) })
	return ranked
}

// pair makes as many allowed pairs as possible, of players who are near each other
// in ranked. They choose in the order of turns.
func pair(players []Player, ranked, turns []int, allowed func(a, b int) bool) Round {
	rank := make([]int, len(players))
	for r, p := range ranked {
		rank[p] = r
	}
	m := newMatching(len(players), func(a, b int) bool { return allowed(ranked[a], ranked[b]) })
	for _, p := range turns {
		m.chooseNearby(rank[p], func(other int) float64 { return misfit(players[p], players[ranked[other]]) })
	}
	for _, p := range turns {
		m.augment(rank[p])
	}
	round := Round{Bye: Nobody}
	for r, mate := range m.mate {
		if mate == Nobody {
			round.Left = append(round.Left, ranked[r])
		} else if r < mate {
			round.Pairs = append(round.Pairs, seated(players, ranked[r], ranked[mate]))
		}
	}
	return round
}

// misfit weighs a gap in points above both players being owed the same seat.
func misfit(a, b Player) float64 {
	gap := math.Abs(a.Points - b.Points)
	if a.Starts*b.Starts > 0 {
		return gap + 0.25
	}
	return gap
}

// seated lets whoever has started less start, or else whoever did not last time.
func seated(players []Player, a, b int) Pair {
	p, q := players[a], players[b]
	if q.Starts < p.Starts || (q.Starts == p.Starts && p.StartedLast) {
		return Pair{b, a}
	}
	return Pair{a, b}
}
