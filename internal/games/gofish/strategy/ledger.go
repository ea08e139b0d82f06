// Package strategy decides what to ask for in Go Fish.
//
// It counts ranks and ignores suits, so that whole rounds can be simulated by
// the million.
package strategy

import (
	"iter"
	"math/bits"
)

// The sizes that the rules fix.
const (
	Ranks    = 13
	Suits    = 4
	Cards    = Ranks * Suits
	MaxSeats = 6
	Refill   = 5 // cards drawn into an empty hand
)

// Hand counts cards by rank.
type Hand [Ranks]int8

// Ask is a question: the rank wanted, and the seat that is asked.
type Ask struct{ Rank, Seat int }

// A rankSet has bit r set for rank r.
type rankSet uint16

const allRanks rankSet = 1<<Ranks - 1

func (s rankSet) has(rank int) bool { return s>>rank&1 != 0 }

func (s rankSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros16(uint16(s))) {
			s &= s - 1
		}
	}
}

// Ledger is what anyone who has watched a round can know about it. It never
// rules out the truth, whatever the players' habits. It may be copied.
type Ledger struct {
	Seats int
	Book  int // cards in a book
	Stock int
	Down  Hand // cards laid down in books
	Of    [MaxSeats]Holding

	drawn int // how many cards the latest step took from the stock unseen
}

// Holding is what is publicly known of one seat.
type Holding struct {
	Count int // cards in hand
	Books int
	Known Hand // cards that it is sure to hold
	Last  Ask  // its latest question; the Seat is -1 before the first

	known  rankSet // the ranks in Known
	wanted Hand    // how often it has asked for each of them on a guess

	// blanks are the cards that are not in Known, oldest first.
	blanks [Ranks*(Suits-1) + 1]blank
	n      int
}

// A blank is a card whose rank has not been shown.
type blank struct {
	may rankSet // what it can be

	// passed are ranks that its holder could have had for the asking while it
	// held this card, and did not ask for. That is evidence, but not proof.
	passed rankSet
}

// NewLedger returns the ledger of a round before the deal.
func NewLedger(seats, book int) Ledger {
	l := Ledger{Seats: seats, Book: book, Stock: Cards}
	for seat := range seats {
		l.Of[seat].Last.Seat = -1
	}
	return l
}

// Drew notes that a seat took cards from the stock without asking first.
func (l *Ledger) Drew(seat, count int) {
	for range count {
		l.Of[seat].add(allRanks)
	}
	l.Stock -= count
	l.drawn = count
}

// Asked notes a question, which shows that the asker holds the rank.
func (l *Ledger) Asked(seat int, a Ask) {
	h := &l.Of[seat]
	h.Last = a
	h.reveal(a.Rank, 1)
	if !l.Of[a.Seat].known.has(a.Rank) {
		h.wanted[a.Rank] = min(h.wanted[a.Rank]+1, Suits)
		var offered rankSet
		for other := range l.Seats {
			if other != seat {
				offered |= l.Of[other].known
			}
		}
		for i := range h.n {
			h.blanks[i].passed |= offered
		}
	}
	l.drawn = 0
}

// Answered notes that a seat handed the asker all its cards of a rank: count of
// them, which may be none.
func (l *Ledger) Answered(seat, asker, rank, count int) {
	l.Of[seat].remove(rank, count)
	l.Of[seat].ruleOut(rank)
	l.Of[asker].gain(rank, count)
}

// Fished notes the card that a seat drew after its question was refused.
func (l *Ledger) Fished(seat int, caught bool) {
	h := &l.Of[seat]
	l.Stock--
	if caught {
		h.gain(h.Last.Rank, 1)
	} else {
		h.add(allRanks &^ (1 << h.Last.Rank))
		l.drawn = 1
	}
}

// Booked notes that a seat laid down a book.
func (l *Ledger) Booked(seat, rank int) {
	h := &l.Of[seat]
	if l.drawn == 1 { // that card made the book
		h.n--
		h.Count--
		h.gain(rank, 1)
	}
	h.remove(rank, l.Book)
	if l.drawn <= 1 { // a pair among several new cards can leave a third behind
		h.ruleOut(rank)
	}
	h.Books++
	l.Down[rank] += int8(l.Book)
}

// Open returns how many of a seat's unshown cards can be of a rank.
func (h *Holding) Open(rank int) int {
	n := 0
	for _, b := range h.blanks[:h.n] {
		n += int(b.may >> rank & 1)
	}
	return n
}

func (h *Holding) add(may rankSet) {
	h.blanks[h.n] = blank{may: may}
	h.n++
	h.Count++
}

func (h *Holding) gain(rank, count int) {
	if count > 0 {
		h.Known[rank] += int8(count)
		h.known |= 1 << rank
		h.Count += count
	}
}

func (h *Holding) remove(rank, count int) {
	h.reveal(rank, count)
	h.Count -= count
	h.Known[rank], h.wanted[rank], h.known = 0, 0, h.known&^(1<<rank)
}

func (h *Holding) ruleOut(rank int) {
	for i := range h.n {
		h.blanks[i].may &^= 1 << rank
	}
}

// reveal turns blanks into cards of a rank until count of it are known.
//
// Nobody saw which blank it was. The oldest that fits is taken, as the most has
// been ruled out for it. Any other that fits may really have been the one, so
// it inherits what the oldest could be, and the truth stays possible.
func (h *Holding) reveal(rank, count int) {
	for int(h.Known[rank]) < count {
		first := 0
		for !h.blanks[first].may.has(rank) {
			first++
		}
		may := h.blanks[first].may
		h.n--
		for i := first; i < h.n; i++ {
			if h.blanks[i] = h.blanks[i+1]; h.blanks[i].may.has(rank) {
				h.blanks[i].may |= may
			}
		}
		h.Known[rank]++
		h.known |= 1 << rank
	}
}
