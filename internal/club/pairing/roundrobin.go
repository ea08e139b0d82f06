package pairing

import "slices"

// RoundRobin pairs the given round, counted from 1, of players who are all to meet
// once. It returns no pairs when they have.
//
// It follows Berger's tables, which balance the starts. Once someone has come or
// gone those no longer fit, and whoever has played least is paired first.
func RoundRobin(players []Player, round int) Round {
	if scheduled, fits := berger(players, round); fits {
		return scheduled
	}
	turns := upTo(len(players))
	slices.SortStableFunc(turns, func(a, b int) int { return len(players[a].Met) - len(players[b].Met) })
	return pair(players, turns, turns, func(a, b int) bool { return strangers(players, a, b) })
}

func berger(players []Player, round int) (_ Round, fits bool) {
	n := len(players) + len(players)%2
	if round >= n {
		return Round{}, false
	}
	// The last place stays put while the others go round a circle. In an odd field it is empty.
	scheduled, circle := Round{Bye: Nobody}, n-1
	opposite := (round - 1) * (n / 2) % circle
	switch {
	case circle == len(players):
		scheduled.Left = []int{opposite}
	case round%2 == 1:
		scheduled.Pairs = []Pair{{opposite, circle}}
	default:
		scheduled.Pairs = []Pair{{circle, opposite}}
	}
	for d := 1; d < n/2; d++ {
		scheduled.Pairs = append(scheduled.Pairs, Pair{(opposite + d) % circle, (opposite - d + circle) % circle})
	}
	return scheduled, !slices.ContainsFunc(scheduled.Pairs, func(p Pair) bool { return !strangers(players, p[0], p[1]) })
}
