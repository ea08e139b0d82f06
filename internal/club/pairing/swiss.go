package pairing

import (
	"math/rand/v2"
	"slices"
)

// maxStarts is how far anyone's starts may be out of balance, if that can be helped.
const maxStarts = 2

// How hard a small field is searched for a round that leaves the later ones possible.
const (
	roundTries   = 60
	playOutTries = 10
	shakePerTry  = 0.5 // points by which each try strays further from the standings
)

// Swiss pairs players who are close in points and have not met. The bye goes to
// the lowest who has had none. Players are left over only if no complete round
// exists. later is how many rounds are to follow, which must stay possible.
func Swiss(players []Player, later int) Round {
	field := withBye(players)
	dice := rand.New(rand.NewPCG(1, 1))
	best := swissRound(field, len(players))
	if len(best.Left) > 0 {
		return withoutBye(best, len(players))
	}
	for try, round := 1, best; try <= roundTries; try++ {
		if canFollow(field, round, later, dice) {
			if best = round; balanced(field, round) {
				break
			}
		}
		round = swissRound(shaken(field, float64(try)*shakePerTry, dice), len(players))
	}
	return withoutBye(best, len(players))
}

// withBye makes the field even with a last player, whom those with a bye have met.
func withBye(players []Player) []Player {
	if len(players)%2 == 0 {
		return players
	}
	field, bye := slices.Clone(players), Player{Points: -1}
	for i, p := range field {
		if p.HadBye {
			field[i].Met, bye.Met = append(slices.Clip(p.Met), len(players)), append(bye.Met, i)
		}
	}
	return append(field, bye)
}

func withoutBye(round Round, bye int) Round {
	if i := slices.IndexFunc(round.Pairs, func(p Pair) bool { return p[0] == bye || p[1] == bye }); i >= 0 {
		round.Bye = min(round.Pairs[i][0], round.Pairs[i][1])
		round.Pairs = slices.Delete(round.Pairs, i, i+1)
	}
	round.Left = slices.DeleteFunc(round.Left, func(p int) bool { return p == bye })
	return round
}

// swissRound gives up balanced starts only to pair more players.
func swissRound(field []Player, bye int) Round {
	ranked := byPoints(field)
	turns := ranked
	if bye < len(field) {
		turns = append([]int{bye}, ranked...)
	}
	round := pair(field, ranked, turns, func(a, b int) bool { return strangers(field, a, b) && !unbalances(field[a], field[b]) })
	if len(round.Left) > 0 {
		round = pair(field, ranked, turns, func(a, b int) bool { return strangers(field, a, b) })
	}
	return round
}

func strangers(players []Player, a, b int) bool { return !slices.Contains(players[a].Met, b) }

// unbalances reports whether one of two players would go past [maxStarts], whoever starts.
func unbalances(a, b Player) bool {
	return min(a.Starts, b.Starts) >= maxStarts || max(a.Starts, b.Starts) <= -maxStarts
}

func balanced(field []Player, round Round) bool {
	return !slices.ContainsFunc(round.Pairs, func(p Pair) bool { return unbalances(field[p[0]], field[p[1]]) })
}

// shaken returns the field with everyone's points raised by up to reach.
func shaken(field []Player, reach float64, dice *rand.Rand) []Player {
	field = slices.Clone(field)
	for i := range field {
		field[i].Points += reach * dice.Float64()
	}
	return field
}

// canFollow reports whether it finds later complete rounds after the given one. Six
// players, say, can be left after three rounds as two triangles, which cannot be paired.
func canFollow(field []Player, round Round, later int, dice *rand.Rand) bool {
	most := 0
	for _, p := range field {
		most = max(most, len(p.Met))
	}
	// While everyone may still meet half the field, a round exists (Dirac's theorem).
	later = min(later, len(field)-2-most)
	if later <= 0 || most+later < len(field)/2 {
		return true
	}
	for range playOutTries {
		after, next := slices.Clone(field), round
		for played := 0; len(next.Left) == 0; played++ {
			if played == later {
				return true
			}
			for _, p := range next.Pairs {
				after[p[0]].Met = append(slices.Clip(after[p[0]].Met), p[1])
				after[p[1]].Met = append(slices.Clip(after[p[1]].Met), p[0])
			}
			order := dice.Perm(len(field))
			next = pair(shaken(after, float64(len(field)), dice), order, order, func(a, b int) bool { return strangers(after, a, b) })
		}
	}
	return false
}
