package strategy

import (
	"math"
	"math/rand/v2"
	"testing"
)

// fits reports whether a hand is possible for a holding: whether, beyond what is
// known, each of its cards can be given a blank of its own.
func fits(h *Holding, hand Hand) bool {
	var cards []int
	for rank, count := range hand {
		if count < h.Known[rank] {
			return false
		}
		for range count - h.Known[rank] {
			cards = append(cards, rank)
		}
	}
	owner := map[int]int{} // of each blank, the rank in it
	var seat func(rank int, tried map[int]bool) bool
	seat = func(rank int, tried map[int]bool) bool {
		for i, b := range h.blanks[:h.n] {
			if b.may.has(rank) && !tried[i] {
				tried[i] = true
				if other, taken := owner[i]; !taken || seat(other, tried) {
					owner[i] = rank
					return true
				}
			}
		}
		return false
	}
	for _, rank := range cards {
		if !seat(rank, map[int]bool{}) {
			return false
		}
	}
	return len(cards) == h.n
}

// visit calls see before each ask of seeded rounds of every size and kind.
func visit(rounds int, see func(*Table, *rand.Rand)) {
	dice := rand.New(rand.NewPCG(3, 4))
	for n := range rounds {
		table := Deal(Shuffled(dice), 2+n%5, 5+n%3/2*2, 4-n%2*2)
		for table.Next >= 0 {
			see(&table, dice)
			table.Play([]Strategy{Guess, Remember, Count}[dice.IntN(3)](table.Turn(), dice))
		}
	}
}

func TestLedgerNeverRulesOutTheTruth(t *testing.T) {
	visit(120, func(table *Table, _ *rand.Rand) {
		for seat := range table.Seats {
			if !fits(&table.Of[seat], table.Hands[seat]) {
				t.Fatalf("%v does not fit %+v", table.Hands[seat], table.Of[seat])
			}
		}
		turn := table.Turn()
		odds := turn.Odds(true)
		for a := range turn.Asks() {
			if hit := odds.Hit(turn, a); !(hit >= 0 && hit <= 1) || (hit == 0 && table.Hands[a.Seat][a.Rank] > 0) {
				t.Fatalf("%v has a chance of %v at %+v", a, hit, table)
			}
		}
	})
}

func TestImaginedDealsFit(t *testing.T) {
	visit(30, func(table *Table, dice *rand.Rand) {
		imagined := table.Turn().Imagine(dice)
		pack := imagined.Down
		for _, rank := range imagined.stock[:imagined.Stock] {
			pack[rank]++
		}
		for seat, hand := range imagined.Hands[:table.Seats] {
			for rank, count := range hand {
				if pack[rank] += count; int(count) >= table.Book || !fits(&table.Of[seat], hand) {
					t.Fatalf("%v was imagined for %+v", hand, table.Of[seat])
				}
			}
		}
		if pack != (Hand{4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}) || imagined.Hands[table.Next] != table.Hands[table.Next] {
			t.Fatalf("%+v was imagined for %+v", imagined, table)
		}
	})
}

func TestOddsAreCalibrated(t *testing.T) {
	var foretold, found, asks [4]float64
	visit(100, func(table *Table, _ *rand.Rand) {
		turn := table.Turn()
		odds := turn.Odds(false)
		for a := range turn.Asks() {
			hit := float64(odds.Hit(turn, a))
			band := int(hit * 3.99)
			foretold[band] += hit
			found[band] += float64(min(1, table.Hands[a.Seat][a.Rank]))
			asks[band]++
		}
	})
	for band, n := range asks {
		if math.Abs(foretold[band]-found[band]) > 0.08*n {
			t.Errorf("asks given %.2f hit %.2f of the time", foretold[band]/n, found[band]/n)
		}
	}
}
