package strategy

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// Rated is a question with its score from the fitted net.
type Rated struct {
	Ask
	Score float32
}

// Rate returns the questions worth a thought, the one that [Weigh] prefers first.
func (t Turn) Rate() []Rated {
	var rated []Rated
	for _, c := range t.Candidates(nil) {
		rated = append(rated, Rated{c.Ask, fitted[t.Style()].Score(&c.Features)})
	}
	slices.SortStableFunc(rated, func(a, b Rated) int { return cmp.Compare(b.Score, a.Score) })
	return rated
}

// Compare puts two questions in the same imagined deals, and plays those out with
// the asker following own and the rest [Remember]. It returns how much more of the
// win the first question brings, and the standard error of that.
func (t Turn) Compare(first, second Ask, deals int, own Strategy, dice *rand.Rand) (lead, stderr float64) {
	source := new(rand.PCG)
	luck := rand.New(source)
	var sum, squares float64
	for range deals {
		start, seed := t.Imagine(dice), dice.Uint64()
		share := func(a Ask) float64 {
			table := start
			source.Seed(seed, 0)
			table.Play(a)
			table.Finish(t.Seat, own, Remember, luck)
			return table.Share(t.Seat)
		}
		d := share(first) - share(second)
		sum, squares = sum+d, squares+d*d
	}
	n := float64(deals)
	lead = sum / n
	return lead, math.Sqrt(max(0, squares/n-lead*lead) / n)
}

// Prospects returns each seat's chance of winning once a question has been put,
// as an onlooker would reckon it from imagined deals. Leaving out the asker's own
// hand keeps the figure from jumping whenever the turn changes.
func (l *Ledger) Prospects(seat int, a Ask, deals int, dice *rand.Rand) []float64 {
	heard := *l
	heard.Of[seat].reveal(a.Rank, 1)
	onlooker := Turn{Ledger: &heard, Seat: MaxSeats, Hand: new(Hand)}
	shares := make([]float64, l.Seats)
	for range deals {
		table := onlooker.Imagine(dice)
		table.Next = seat
		table.Play(a)
		table.Finish(seat, Remember, Remember, dice)
		for i := range shares {
			shares[i] += table.Share(i)
		}
	}
	for i := range shares {
		shares[i] /= float64(deals)
	}
	return shares
}

// Finish plays a round out, with one seat following own and the rest others.
func (t *Table) Finish(seat int, own, others Strategy, dice *rand.Rand) {
	for t.Next >= 0 {
		choose := others
		if t.Next == seat {
			choose = own
		}
		t.Play(choose(t.Turn(), dice))
	}
}
