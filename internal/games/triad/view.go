package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

// A Phase is a stage of a round.
type Phase string

// The phases. A round with nothing to choose skips Picking.
const (
	Playing Phase = "playing"
	Picking Phase = "picking"
	Over    Phase = "over"
)

// View is a round as one seat, a spectator or the referee knows it.
type View struct {
	Phase   Phase    `json:"phase" enum:"playing,picking,over"`
	Turn    int      `json:"turn"`
	Rules   []string `json:"rules" doc:"The switches that are on."`
	Cells   []Cell   `json:"cells" doc:"Nine, row by row."`
	Hands   []Hand   `json:"hands"`
	Dealt   int      `json:"dealt" doc:"The size of a hand at the deal."`
	Replays int      `json:"replays" doc:"How often Sudden Death has dealt again."`
	Trade   *Trade   `json:"trade,omitempty" doc:"Absent unless the round is for keeps."`
}

// Card is a face-up card. One typed on the analysis board may have no id, name or level.
type Card struct {
	Code    string   `json:"code" doc:"As moves name it, such as 1A53 or 2345:fire."`
	Ranks   []int    `json:"ranks" doc:"Top, right, bottom and left, from 1 to 10."`
	Element string   `json:"element,omitempty"`
	ID      cards.ID `json:"id,omitempty"`
	Name    string   `json:"name,omitempty"`
	Level   int      `json:"level,omitempty"`
}

// Cell is one place on the grid.
type Cell struct {
	Element string `json:"element,omitempty"`
	Card    *Card  `json:"card,omitempty"`
	Owner   int    `json:"owner" doc:"Of the card, if there is one."`
	Bonus   int    `json:"bonus,omitempty" doc:"What Elemental, Ascension or Descension adds to the card's ranks."`
}

// Hand is the cards that a seat has yet to play.
type Hand struct {
	Cards []Held `json:"cards"`
	Note  Note   `json:"note,omitempty" enum:"stand-ins,lent" doc:"Why these are not the player's deck."`
}

// A Note says what became of a deck whose cards are staked at another table.
type Note string

// The notes.
const (
	StandIns Note = "stand-ins" // other cards take the place of the staked ones
	Lent     Note = "lent"      // too few cards are left, so nothing is traded
)

// Held is a card in a hand.
type Held struct {
	Slot   int   `json:"slot" doc:"Its place at the deal, from 0."`
	Card   *Card `json:"card,omitempty" doc:"Absent if it is face down."`
	Public bool  `json:"public" doc:"Whether everyone sees it."`
	Forced bool  `json:"forced,omitempty" doc:"Order or Chaos makes it the card to play now."`
	Bonus  int   `json:"bonus,omitempty"`
}

// Trade is what a round for keeps is played for. Its lists are by seat.
type Trade struct {
	Rule    string   `json:"rule" enum:"one,diff,direct,all"`
	Risk    []int    `json:"risk" doc:"The most cards that each seat can end up short."`
	Staked  [][]Card `json:"staked" doc:"The cards that each seat brought; empty until the grid is full."`
	Taken   [][]Card `json:"taken" doc:"The cards that each seat has taken from the other."`
	Forfeit [][]Card `json:"forfeit" doc:"What each seat loses by giving up before the grid is full. Empty for a hand that was not dealt face up, except to its seat."`
	Picks   int      `json:"picks" doc:"How many cards the winner has yet to choose."`
}

// Event is one thing that happened. All of Triad's are public.
type Event struct {
	Type string `json:"type" enum:"deal,swap,place,flip,full,replay,take"`
	Seat int    `json:"seat" doc:"Who starts (deal, replay), acts (place, flip, take) or leads (full; -1 in a draw)."`

	Slots []int  `json:"slots,omitempty" doc:"The slot played (place), or each seat's that changed sides (swap)."`
	Cards []Card `json:"cards,omitempty" doc:"Placed, flipped or taken."`
	Cells []int  `json:"cells,omitempty" doc:"Where each of the cards lies (place, flip)."`
	Bonus int    `json:"bonus,omitempty" doc:"With which the card fights (place)."`

	Rule board.Cause `json:"rule,omitempty" enum:"same,plus,capture,combo" doc:"What flipped the cards."`
	From []int       `json:"from,omitempty" doc:"The cell from which each card was flipped."`

	Scores []int `json:"scores,omitempty" doc:"Once the grid is full."`
}

func cardOf(face board.Card) Card {
	card := Card{Code: face.String(), Element: face.Element, ID: cards.Find(face)}
	for _, rank := range face.Ranks {
		card.Ranks = append(card.Ranks, int(rank))
	}
	if card.ID.Valid() {
		card.Name, card.Level = card.ID.Name().String(), card.ID.Level()
	}
	return card
}

func cardsOf(list []cards.ID) []Card {
	shown := make([]Card, len(list))
	for i, id := range list {
		shown[i] = cardOf(id.Face())
	}
	return shown
}

func idsOf(list []Card) []cards.ID {
	ids := make([]cards.ID, len(list))
	for i, card := range list {
		ids[i] = card.ID
	}
	return ids
}

func (c *Card) face() board.Card {
	face := board.Card{Element: c.Element}
	for side, rank := range c.Ranks {
		face.Ranks[side] = int8(rank)
	}
	return face
}

// View implements [game.State].
func (s *state) View(eyes int) View {
	v := View{Phase: s.phase, Turn: s.Turn(), Rules: slices.Clone(s.rules), Dealt: s.dealt, Replays: s.replays}
	for i, cell := range s.grid.Cells {
		shown := Cell{Element: s.grid.Elements[i]}
		if !cell.Free() {
			shown.Card, shown.Owner, shown.Bonus = new(cardOf(cell.Card)), cell.Owner, s.bonus(cell.Card, shown.Element)
		}
		v.Cells = append(v.Cells, shown)
	}
	for seat, hand := range s.hands {
		shown := Hand{Cards: []Held{}, Note: s.notes[seat]}
		for i, h := range hand {
			held := Held{Slot: h.slot, Public: h.public, Forced: seat == s.turn && i == s.forced()}
			if h.public || eyes == seat || eyes == h.broughtBy || eyes == game.Referee {
				held.Card, held.Bonus = new(cardOf(h.card)), s.bonus(h.card, "")
			}
			shown.Cards = append(shown.Cards, held)
		}
		v.Hands = append(v.Hands, shown)
	}
	if t := s.trade; t != nil {
		v.Trade = &Trade{Rule: t.rule, Risk: slices.Clone(t.risk[:]), Staked: [][]Card{{}, {}}, Forfeit: [][]Card{{}, {}}, Picks: t.picks}
		for seat := range s.hands {
			v.Trade.Taken = append(v.Trade.Taken, cardsOf(t.taken[seat]))
			if s.phase == Playing && (s.openHands || eyes == seat || eyes == game.Referee) {
				v.Trade.Forfeit[seat] = cardsOf(t.forfeit(seat))
			}
			if s.phase != Playing || eyes == game.Referee {
				v.Trade.Staked[seat] = cardsOf(t.staked[seat])
			}
		}
	}
	return v
}

// bonus returns what the rules add to a card's ranks on a cell of the given
// element, before the limits of 1 and A.
func (s *state) bonus(card board.Card, element string) int {
	switch rules := s.grid.Rules; {
	case rules.Has(board.Ascension):
		return s.grid.Kin(card.Element)
	case rules.Has(board.Descension):
		return -s.grid.Kin(card.Element)
	default:
		return rules.Affinity(card.Element, element)
	}
}
