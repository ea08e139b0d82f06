package triad

import (
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

// held is a card in a hand.
type held struct {
	card      board.Card
	slot      int
	broughtBy int // that seat knows the card even after Swap
	public    bool
}

type state struct {
	seed      game.Seed
	rules     []string
	dealt     int
	notes     [2]Note
	openHands bool

	phase       Phase
	first, turn int
	replays     int
	hands       [2][]held
	grid        board.Position   // without its hands and turn
	broughtBy   [board.Cells]int // of the card on each cell
	trade       *trade           // nil unless the round is for keeps
}

// Turn implements [game.State].
func (s *state) Turn() int {
	if s.phase == Over {
		return game.Nobody
	}
	return s.turn
}

// Scores implements [game.State].
func (s *state) Scores() []int {
	return []int{s.grid.Score(0) + len(s.hands[0]), s.grid.Score(1) + len(s.hands[1])}
}

// Winners implements [game.State].
func (s *state) Winners() []int {
	if s.phase != Over {
		return nil
	}
	return game.Leaders(s.Scores())
}

// Decided reports whether the round is won and only awaits the winner's choice
// of cards, in which case leaving the table does not lose it.
func (s *state) Decided() (winners []int, decided bool) {
	if s.phase != Picking {
		return nil, false
	}
	return []int{s.turn}, true
}

// forced returns the place in the mover's hand of the card that must be played, or -1.
func (s *state) forced() int {
	switch {
	case s.phase != Playing:
		return -1
	case s.grid.Rules.Has(board.Order):
		return 0
	case slices.Contains(s.rules, "chaos"):
		return s.seed.Derive("chaos", s.replays, s.grid.Free()).Dice().IntN(len(s.hands[s.turn]))
	}
	return -1
}

// Play implements [game.State].
func (s *state) Play(move string, _ time.Duration) ([]event, error) {
	switch s.phase {
	case Over:
		return nil, game.ErrOver
	case Picking:
		return s.pick(move)
	default:
		i, cell, err := s.parse(move)
		if err != nil {
			return nil, err
		}
		return s.place(i, cell), nil
	}
}

// parse returns the place in the mover's hand and the cell that a move names.
func (s *state) parse(move string) (i, cell int, err error) {
	at := strings.LastIndexByte(move, '@')
	if cell = slices.Index(cellNames, move[at+1:]); at < 0 || cell < 0 {
		return 0, 0, text.New("triad.bad.move")
	}
	code, hand := move[:at], s.hands[s.turn]
	switch i = s.find(code); {
	case i < 0:
		return 0, 0, text.New("triad.bad.notHeld", text.Args{"card": text.Quote(code)})
	case s.forced() >= 0 && hand[s.forced()].card != hand[i].card:
		return 0, 0, text.New("triad.bad.forced", text.Args{"card": nameOf(hand[s.forced()].card)})
	case !s.grid.Cells[cell].Free():
		return 0, 0, text.New("triad.bad.filled", text.Args{"place": board.Where(cell)})
	case s.forced() >= 0:
		i = s.forced()
	}
	return i, cell, nil
}

// find returns the place of a card in the mover's hand, or -1. Of two copies
// it prefers one that is face up, which gives less away.
func (s *state) find(code string) int {
	found := -1
	for i, h := range s.hands[s.turn] {
		if h.card.String() == code && (found < 0 || h.public && !s.hands[s.turn][found].public) {
			found = i
		}
	}
	return found
}

func (s *state) place(i, cell int) []event {
	seat := s.turn
	h := s.hands[seat][i]
	events := []event{game.Public(Event{
		Type: "place", Seat: seat, Slots: []int{h.slot}, Cards: []Card{cardOf(h.card)}, Cells: []int{cell},
		Bonus: s.bonus(h.card, s.grid.Elements[cell]),
	})}
	s.hands[seat] = slices.Delete(s.hands[seat], i, i+1)
	s.broughtBy[cell], s.turn = h.broughtBy, 1-seat
	for flips := s.grid.Place(h.card, cell, seat, nil); len(flips) > 0; {
		wave := Event{Type: "flip", Seat: seat, Rule: flips[0].Cause}
		// A wave ends where the rule changes, or where one of its own cards strikes.
		for ; len(flips) > 0 && flips[0].Cause == wave.Rule && !slices.Contains(wave.Cells, flips[0].From); flips = flips[1:] {
			wave.Cells, wave.From = append(wave.Cells, flips[0].Cell), append(wave.From, flips[0].From)
			wave.Cards = append(wave.Cards, cardOf(s.grid.Cells[flips[0].Cell].Card))
		}
		events = append(events, game.Public(wave))
	}
	if s.grid.Free() == 0 {
		events = append(events, s.finish()...)
	}
	return events
}

// finish follows the move that fills the grid.
func (s *state) finish() []event {
	scores, winner := s.Scores(), game.Nobody
	if leaders := game.Leaders(scores); len(leaders) == 1 {
		winner = leaders[0]
	}
	events := []event{game.Public(Event{Type: "full", Seat: winner, Scores: scores})}
	if winner == game.Nobody && slices.Contains(s.rules, "sudden-death") && s.replays < maxReplays {
		return append(events, s.redeal())
	}
	s.phase = Over
	if s.trade != nil {
		events = append(events, s.startTrade(winner)...)
	}
	return events
}
