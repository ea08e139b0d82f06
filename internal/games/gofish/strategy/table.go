package strategy

import "math/rand/v2"

// Table is a simulated round, with every card known. It follows the rules of
// package gofish, but keeps no suits or events, and may be copied.
type Table struct {
	Ledger
	Hands [MaxSeats]Hand
	Next  int // the seat to ask, or -1 once the round is over

	stock [Cards]int8 // ranks; the next to be drawn is at Stock-1
}

// Shuffled returns the ranks of a shuffled pack.
func Shuffled(dice *rand.Rand) (pack [Cards]int8) {
	for i := range pack {
		j := dice.IntN(i + 1)
		pack[i], pack[j] = pack[j], int8(i/Suits)
	}
	return pack
}

// Deal starts a round with seat 0, drawing from the end of the pack.
func Deal(pack [Cards]int8, seats, deal, book int) Table {
	t := Table{Ledger: NewLedger(seats, book), stock: pack}
	for seat := range seats {
		t.draw(seat, deal)
	}
	t.findAsker()
	return t
}

// Turn returns what the seat to ask knows.
func (t *Table) Turn() Turn { return Turn{&t.Ledger, t.Next, &t.Hands[t.Next]} }

// Play puts a legal question.
func (t *Table) Play(a Ask) {
	seat, hand := t.Next, &t.Hands[t.Next]
	given := t.Hands[a.Seat][a.Rank]
	t.Asked(seat, a)
	t.Answered(a.Seat, seat, a.Rank, int(given))
	t.Hands[a.Seat][a.Rank] = 0
	hand[a.Rank] += given

	got, again := a.Rank, given > 0
	if !again && t.Stock > 0 {
		got = int(t.stock[t.Stock-1])
		again = got == a.Rank
		hand[got]++
		t.Fished(seat, again)
	}
	t.layBooks(seat, got)
	if !again {
		t.pass()
	}
	t.findAsker()
}

// Share returns a seat's part of the win, once the round is over.
func (t *Table) Share(seat int) float64 {
	ties := 0
	for other := range t.Seats {
		switch lead := t.Of[seat].Books - t.Of[other].Books; {
		case lead < 0:
			return 0
		case lead == 0:
			ties++
		}
	}
	return 1 / float64(ties)
}

func (t *Table) findAsker() {
	for {
		own, all := t.Of[t.Next].Count, 0
		for seat := range t.Seats {
			all += t.Of[seat].Count
		}
		switch {
		case all+t.Stock == 0:
			t.Next = -1
			return
		case own+t.Stock == 0:
			t.pass()
		case own == 0:
			t.draw(t.Next, min(Refill, t.Stock))
		case own == all:
			t.draw(t.Next, 1)
			t.pass()
		default:
			return
		}
	}
}

func (t *Table) pass() { t.Next = (t.Next + 1) % t.Seats }

func (t *Table) draw(seat, count int) {
	for _, rank := range t.stock[t.Stock-count : t.Stock] {
		t.Hands[seat][rank]++
	}
	t.Drew(seat, count)
	for rank := range Ranks {
		t.layBooks(seat, rank)
	}
}

func (t *Table) layBooks(seat, rank int) {
	for held := &t.Hands[seat][rank]; int(*held) >= t.Book; *held -= int8(t.Book) {
		t.Booked(seat, rank)
	}
}
