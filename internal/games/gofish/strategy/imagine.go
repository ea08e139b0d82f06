package strategy

import "math/rand/v2"

// A place holds one card that the seat to ask has not seen.
type place struct {
	blank
	seat int8 // MaxSeats for the stock
	rank int8
}

// A guess puts every unseen card somewhere, though not always where it can be.
type guess struct {
	places []place
	hands  [MaxSeats + 1]Hand
	book   int8
}

// Imagine deals the cards that the seat has not seen, in a way that fits all that
// it has.
//
// It shuffles them and then swaps pairs by the Metropolis rule, which first mends
// whatever is impossible and then favours deals that explain the others' asks.
func (t Turn) Imagine(dice *rand.Rand) Table {
	var room [Cards]place
	g := t.scatter(room[:0], dice)
	faults, blanks := g.faults(), len(g.places)-t.Stock
	for swaps := 0; blanks > 0 && (faults > 0 || swaps < 10*blanks); swaps++ {
		if swaps == 500*blanks {
			return t.Imagine(dice) // stuck; the true deal fits, so a fresh shuffle leads to one
		}
		a, b := &g.places[dice.IntN(blanks)], &g.places[dice.IntN(len(g.places))]
		before := a.weight() * b.weight()
		change := g.swap(a, b)
		if change > 0 || (change == 0 && dice.Float32()*before > a.weight()*b.weight()) {
			change += g.swap(a, b)
		}
		faults += change
	}

	table := Table{Ledger: *t.Ledger, Hands: [MaxSeats]Hand(g.hands[:]), Next: t.Seat}
	for i, p := range g.places[blanks:] {
		table.stock[i] = p.rank
	}
	return table
}

// scatter lists the other seats' blanks and then the stock, filled at random.
func (t Turn) scatter(places []place, dice *rand.Rand) guess {
	g := guess{book: int8(t.Book)}
	for seat := range t.Seats {
		h := &t.Of[seat]
		g.hands[seat] = h.Known
		for i := 0; i < h.n && seat != t.Seat; i++ {
			places = append(places, place{blank: h.blanks[i], seat: int8(seat)})
		}
	}
	g.hands[t.Seat] = *t.Hand
	for range t.Stock {
		places = append(places, place{blank: blank{may: allRanks}, seat: MaxSeats})
	}
	i := 0
	for rank, count := range t.Unseen() {
		for range count {
			j := dice.IntN(i + 1)
			places[i].rank, places[j].rank = places[j].rank, int8(rank)
			i++
		}
	}
	for _, p := range places {
		g.hands[p.seat][p.rank]++
	}
	g.places = places
	return g
}

// faults counts the cards that are where they cannot be, or would be in a book.
func (g *guess) faults() (n int) {
	for i := range g.places {
		n += g.places[i].fault()
	}
	for _, hand := range g.hands[:MaxSeats] {
		for _, count := range hand {
			n += int(max(0, count-g.book+1))
		}
	}
	return n
}

// swap exchanges two cards, and returns the change in the number of faults.
func (g *guess) swap(a, b *place) int {
	first := a.rank
	return g.put(a, b.rank) + g.put(b, first)
}

func (g *guess) put(p *place, rank int8) (change int) {
	hand, held := &g.hands[p.seat], p.seat < MaxSeats
	change -= p.fault() + int(flag(held && hand[p.rank] >= g.book))
	hand[p.rank]--
	p.rank = rank
	hand[p.rank]++
	return change + p.fault() + int(flag(held && hand[p.rank] >= g.book))
}

func (p *place) fault() int { return int(^p.may >> p.rank & 1) }

func (p *place) weight() float32 {
	if p.passed.has(int(p.rank)) {
		return doubt
	}
	return 1
}
