package gofish

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
	"parlor/internal/text"
)

type round struct {
	seats []seat
	stock []card // next card first
	book  int    // cards in a book
	turn  int
	last  *Ask

	events []game.Event[Event] // of the move being made
}

type seat struct {
	hand  []card // in the order in which they came
	books []string
}

func start(setup game.Setup) (game.State[View, Event], []game.Event[Event], error) {
	r := &round{seats: make([]seat, len(setup.Seats)), book: setup.Options.Int("book"), turn: setup.First}
	for _, n := range setup.Seed.Dice().Perm(strategy.Cards) {
		r.stock = append(r.stock, card(n))
	}
	r.deal(setup.Options.Int("deal"))
	return r, r.events, nil
}

func (r *round) deal(count int) {
	for i := range r.seats {
		r.draw(Dealt, i, count)
	}
	for i := range r.seats {
		r.layBooks(i)
	}
	r.findAsker()
}

func (r *round) Turn() int { return r.turn }

func (r *round) Scores() []int {
	scores := make([]int, len(r.seats))
	for i, s := range r.seats {
		scores[i] = len(s.books)
	}
	return scores
}

func (r *round) Winners() []int { return game.Leaders(r.Scores()) }

func (r *round) Play(move string, _ time.Duration) ([]game.Event[Event], error) {
	a, ok := parseAsk(move)
	switch {
	case !ok:
		return nil, text.New("gofish.notAnAsk")
	case a.Seat >= len(r.seats):
		return nil, text.New("gofish.noSuchSeat")
	case a.Seat == r.turn:
		return nil, text.New("gofish.askYourself")
	case len(r.seats[a.Seat].hand) == 0:
		return nil, text.New("gofish.emptyHand")
	case r.seats[r.turn].count(a.Rank) == 0:
		return nil, text.New("gofish.notHeld")
	}
	r.events = nil
	again := r.ask(a)
	r.layBooks(r.turn)
	if !again {
		r.pass()
	}
	r.findAsker()
	return r.events, nil
}

// ask puts a legal question, and reports whether the asker goes again.
func (r *round) ask(a strategy.Ask) bool {
	asker, asked := &r.seats[r.turn], &r.seats[a.Seat]
	given := asked.take(a.Rank, asked.count(a.Rank))
	r.last = &Ask{Seat: r.turn, Other: a.Seat, Rank: ranks[a.Rank], Given: len(given)}
	r.show(Asked, r.turn, a.Seat, a.Rank, nil)
	if len(given) > 0 {
		asker.hand = append(asker.hand, given...)
		r.show(Gave, a.Seat, r.turn, a.Rank, given)
		return true
	}
	r.events = append(r.events, game.Public(Event{
		Type: Refused, Seat: a.Seat, Other: r.turn, Rank: ranks[a.Rank], Count: min(1, len(r.stock)), Cards: []string{},
	}))
	switch {
	case len(r.stock) == 0:
		return false
	case r.stock[0].rank() == a.Rank:
		r.show(Caught, r.turn, game.Nobody, a.Rank, r.takeStock(r.turn, 1))
		return true
	}
	r.draw(Drew, r.turn, 1)
	return false
}

// findAsker plays what is forced, until the seat to move has a question to ask
// or every book is down.
func (r *round) findAsker() {
	for {
		own, all := len(r.seats[r.turn].hand), 0
		for _, s := range r.seats {
			all += len(s.hand)
		}
		switch {
		case all == 0 && len(r.stock) == 0:
			r.turn = game.Nobody
			return
		case own == 0 && len(r.stock) == 0:
			r.events = append(r.events, game.Public(Event{Type: Skipped, Seat: r.turn, Other: game.Nobody, Cards: []string{}}))
			r.pass()
		case own == 0:
			r.draw(Refilled, r.turn, min(strategy.Refill, len(r.stock)))
			r.layBooks(r.turn)
		case own == all: // so there is stock: a hand with every card left would be all books
			r.draw(Alone, r.turn, 1)
			r.layBooks(r.turn)
			r.pass()
		default:
			return
		}
	}
}

func (r *round) pass() { r.turn = (r.turn + 1) % len(r.seats) }

func (r *round) layBooks(i int) {
	s := &r.seats[i]
	for rank, name := range ranks {
		for s.count(rank) >= r.book {
			s.books = append(s.books, name)
			r.show(Booked, i, game.Nobody, rank, s.take(rank, r.book))
		}
	}
}

// draw gives a seat cards from the stock, face down.
func (r *round) draw(why EventType, i, count int) {
	cover := Event{Type: why, Seat: i, Other: game.Nobody, Count: count, Cards: []string{}}
	secret := cover
	secret.Cards = sorted(r.takeStock(i, count))
	r.events = append(r.events, game.Secret(i, secret, cover))
}

func (r *round) takeStock(i, count int) []card {
	cards := r.stock[:count]
	r.stock = r.stock[count:]
	r.seats[i].hand = append(r.seats[i].hand, cards...)
	return cards
}

// show records an event whose cards everyone sees.
func (r *round) show(what EventType, i, other, rank int, cards []card) {
	r.events = append(r.events, game.Public(Event{
		Type: what, Seat: i, Other: other, Rank: ranks[rank], Count: len(cards), Cards: sorted(cards),
	}))
}

func (s *seat) count(rank int) int {
	n := 0
	for _, c := range s.hand {
		if c.rank() == rank {
			n++
		}
	}
	return n
}

// take removes the first count cards of a rank to have come. Choosing by suit
// would let a pair hint at a third card that stays behind.
func (s *seat) take(rank, count int) (taken []card) {
	s.hand = slices.DeleteFunc(s.hand, func(c card) bool {
		if c.rank() != rank || len(taken) == count {
			return false
		}
		taken = append(taken, c)
		return true
	})
	return taken
}
