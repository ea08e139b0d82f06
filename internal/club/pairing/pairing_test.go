package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// mostPairs tries every way to pair the free players.
func mostPairs(free []int, allowed func(a, b int) bool) int {
	if len(free) < 2 {
		return 0
	}
	most := mostPairs(free[1:], allowed)
	for i, other := range free[1:] {
		if allowed(free[0], other) {
			most = max(most, 1+mostPairs(slices.Delete(slices.Clone(free[1:]), i, i+1), allowed))
		}
	}
	return most
}

func field(n int) []Player { return slices.Repeat([]Player{{Last: Nobody}}, n) }

// play gives each pair a result, and fails if the round repeats a pair or a bye, or misplaces anyone.
func play(t testing.TB, players []Player, round Round, dice *rand.Rand) {
	t.Helper()
	placed := slices.Clone(round.Left)
	for _, p := range round.Pairs {
		if !strangers(players, p[0], p[1]) {
			t.Fatalf("%v meet again", p)
		}
		won := float64(dice.IntN(3)) / 2
		for seat, i := range p {
			me := &players[i]
			me.Met, me.Last, me.StartedLast = append(me.Met, p[1-seat]), p[1-seat], seat == 0
			me.Starts += 1 - 2*seat
			me.Points += []float64{won, 1 - won}[seat]
		}
		placed = append(placed, p[:]...)
	}
	if round.Bye != Nobody {
		if players[round.Bye].HadBye {
			t.Fatalf("%d gets a second bye", round.Bye)
		}
		players[round.Bye].HadBye = true
		players[round.Bye].Points++
		placed = append(placed, round.Bye)
	}
	if slices.Sort(placed); !slices.Equal(placed, upTo(len(players))) {
		t.Fatalf("of %d players the round has %v", len(players), placed)
	}
}

func mostOutOfBalance(players []Player) (most int) {
	for _, p := range players {
		most = max(most, p.Starts, -p.Starts)
	}
	return most
}

func TestSwissPairsAsManyAsBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		players, density := field(2+dice.IntN(8)), dice.Float64()
		for a := range players {
			players[a].Points, players[a].Starts, players[a].HadBye = float64(dice.IntN(4)), dice.IntN(5)-2, dice.Float64() < density
			for b := range a {
				if dice.Float64() < density {
					players[a].Met, players[b].Met = append(players[a].Met, b), append(players[b].Met, a)
				}
			}
		}
		all := withBye(players)
		want := mostPairs(upTo(len(all)), func(a, b int) bool { return strangers(all, a, b) })
		fair := mostPairs(upTo(len(all)), func(a, b int) bool { return strangers(all, a, b) && !unbalances(all[a], all[b]) })

		round := Swiss(players, 0)
		if got := len(round.Pairs) + min(round.Bye+1, 1); got != want {
			t.Fatalf("%d pairs where %d are possible: %+v", got, want, players)
		}
		if fair == len(all)/2 && !balanced(players, round) {
			t.Fatalf("%v upsets the starts for no reason: %+v", round, players)
		}
		play(t, players, round, dice)
	}
}

func TestSwissNeverRunsOutOfPairs(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for n := 2; n <= 14; n++ {
		for rounds := 1; rounds < n+n%2; rounds++ {
			for range 4 {
				players := field(n)
				for played := 1; played <= rounds; played++ {
					round := Swiss(players, rounds-played)
					if play(t, players, round, dice); len(round.Left) > 0 {
						t.Fatalf("round %d of %d leaves out %v of %d", played, rounds, round.Left, n)
					}
				}
				// In the last rounds before all have met, there is no choice of opponents.
				if most := mostOutOfBalance(players); most > maxStarts+1 || (most > maxStarts && rounds < n-2) {
					t.Errorf("starts are %d out after %d rounds of %d", most, rounds, n)
				}
			}
		}
	}
}

func TestSwissPairsEqualsAndGivesTheByeToTheLast(t *testing.T) {
	players := field(5)
	for i, points := range []float64{0, 2, 1, 2, 1} {
		players[i].Points = points
	}
	players[1].Starts = 1
	if round := Swiss(players, 0); round.Bye != 0 || !slices.Equal(round.Pairs, []Pair{{3, 1}, {2, 4}}) {
		t.Errorf("got %+v", round)
	}
}

func TestRoundRobinMeetsEveryoneOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	for n := 2; n <= 20; n++ {
		for _, late := range []int{0, 1, 3} {
			players, number := field(n), 1
			for ; ; number++ {
				if number == 2 {
					players = append(players, field(late)...)
				}
				round := RoundRobin(players, number)
				if len(round.Pairs) == 0 {
					break
				}
				play(t, players, round, dice)
			}
			if slices.ContainsFunc(players, func(p Player) bool { return len(p.Met) != len(players)-1 }) {
				t.Errorf("some of %d and %d latecomers never met", n, late)
			}
			if late == 0 && (number != n+n%2 || mostOutOfBalance(players) > 1) {
				t.Errorf("%d players took %d rounds, with starts %d out", n, number-1, mostOutOfBalance(players))
			}
		}
	}
}

func TestArenaPairsAsManyAsBruteForceAndTheLongestWaitFirst(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 8))
	for range 1500 {
		players := field(1 + dice.IntN(7))
		for i := range players {
			players[i].Points, players[i].Last = float64(dice.IntN(5)), dice.IntN(len(players)+1)-1
		}
		allowed := func(a, b int) bool { return a != b && players[a].Last != b && players[b].Last != a }
		round := Arena(players, false)
		if len(round.Pairs) != mostPairs(upTo(len(players)), allowed) || slices.ContainsFunc(round.Pairs, func(p Pair) bool { return !allowed(p[0], p[1]) }) {
			t.Fatalf("%+v for %+v", round, players)
		}
		if slices.Contains(round.Left, 0) && slices.ContainsFunc(upTo(len(players)), func(b int) bool { return allowed(0, b) }) {
			t.Fatalf("%+v leaves the first of %+v waiting", round, players)
		}
	}
}

// BenchmarkPairing pairs a field that has played five rounds.
func BenchmarkPairing(b *testing.B) {
	for _, n := range []int{50, 500} {
		players, dice := field(n), rand.New(rand.NewPCG(9, 10))
		for range 5 {
			play(b, players, Swiss(players, 0), dice)
		}
		b.Run(fmt.Sprint("swiss/", n), func(b *testing.B) {
			for b.Loop() {
				Swiss(players, 1)
			}
		})
		b.Run(fmt.Sprint("arena/", n), func(b *testing.B) {
			for b.Loop() {
				Arena(players, false)
			}
		})
	}
}
