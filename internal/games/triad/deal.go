package triad

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

const (
	threeOpen  = 3
	maxReplays = 5
)

// brought is what a seat brings to a round. It is stored in the record.
type brought struct {
	Hand []cards.ID `json:"hand"`
	Risk int        `json:"risk,omitempty"`
	Note Note       `json:"note,omitempty"`
}

func start(setup game.Setup) (game.State[View, Event], []event, error) {
	o, dice := setup.Options, setup.Seed.Dice()
	s := &state{
		seed: setup.Seed, rules: rulesOn(o), dealt: o.Int("hand"), openHands: o.Text("reveal") == "all",
		phase: Playing, first: setup.First, turn: setup.First,
	}
	s.grid.Rules = board.RulesAmong(s.rules)

	seats, err := dealHands(setup, dice)
	if err != nil {
		return nil, nil, err
	}
	shown := map[string]int{"all": s.dealt, "three": threeOpen}[o.Text("reveal")]
	for seat, b := range seats {
		hand := b.Hand
		if shown < s.dealt && !o.Bool("order") {
			hand = cards.Shuffled(hand, dice) // a sorted deck would tell something of a face-down card
		}
		for slot, id := range hand {
			s.hands[seat] = append(s.hands[seat], held{card: id.Face(), slot: slot, broughtBy: seat})
		}
		for _, slot := range dice.Perm(s.dealt)[:shown] {
			s.hands[seat][slot].public = true
		}
		s.notes[seat] = b.Note
	}
	if o.Bool("elemental") {
		s.grid.Elements = cards.DrawElements(dice)
	}
	if o.Text("trade") != tradeNone && seats[0].Note != Lent && seats[1].Note != Lent {
		s.trade = &trade{
			rule: o.Text("trade"), risk: [2]int{seats[0].Risk, seats[1].Risk},
			staked: [2][]cards.ID{cards.Strongest(seats[0].Hand), cards.Strongest(seats[1].Hand)},
		}
	}

	events := []event{game.Public(Event{Type: "deal", Seat: s.turn})}
	if o.Bool("swap") {
		i, j := dice.IntN(s.dealt), dice.IntN(s.dealt)
		a, b := &s.hands[0][i], &s.hands[1][j]
		*a, *b = *b, *a
		a.slot, b.slot = i, j
		events = append(events, game.Public(Event{Type: "swap", Slots: []int{i, j}}))
	}
	return s, events, nil
}

// dealHands returns what each seat brought. A seat that brought nothing draws
// cards of the same levels as the other seat's.
func dealHands(setup game.Setup, dice *rand.Rand) (seats [2]brought, err error) {
	size := setup.Options.Int("hand")
	levels := make([]int, size)
	for i, base := 0, dice.IntN(cards.Levels-2); i < size; i++ {
		levels[i] = 1 + base + dice.IntN(3)
	}
	for seat := range seats {
		data, b := setup.Seats[seat].Brought, &seats[seat]
		if len(data) == 0 {
			continue
		}
		if json.Unmarshal(data, b) != nil || len(b.Hand) != size || cards.Check(b.Hand) != nil || b.Risk < 0 {
			return seats, fmt.Errorf("seat %d did not bring a hand of %d cards", seat, size)
		}
		for i, id := range b.Hand {
			levels[i] = id.Level()
		}
	}
	for seat := range seats {
		if b := &seats[seat]; b.Hand == nil {
			b.Hand, b.Risk = drawLevels(levels, seats[1-seat].Hand, dice), size
		}
	}
	return seats, nil
}

// drawLevels draws different cards, one of each of the given levels, and none
// of the other seat's while a level has enough.
func drawLevels(levels []int, other []cards.ID, dice *rand.Rand) []cards.ID {
	var hand []cards.ID
	for _, level := range levels {
		left := cards.Without(cards.OfLevels(level, level), hand)
		if fresh := cards.Without(left, other); len(fresh) > 0 {
			left = fresh
		}
		hand = append(hand, left[dice.IntN(len(left))])
	}
	return hand
}

// redeal starts a drawn round again under Sudden Death. Each seat keeps its
// hand and picks up the cards that it owns, which everyone has seen.
func (s *state) redeal() event {
	for i, cell := range s.grid.Cells {
		s.hands[cell.Owner] = append(s.hands[cell.Owner], held{card: cell.Card, broughtBy: s.broughtBy[i], public: true})
	}
	for _, hand := range s.hands {
		for i := range hand {
			hand[i].slot = i
		}
	}
	s.grid.Cells = [board.Cells]board.Cell{}
	s.replays++
	s.first = 1 - s.first
	s.turn = s.first
	return game.Public(Event{Type: "replay", Seat: s.turn})
}
