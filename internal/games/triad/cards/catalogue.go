package cards

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/internal/games/triad/board"
)

// DeckSize is the length of a full deck, and the fewest cards that a player is
// ever left with. A hand of five is the deck's first five.
const DeckSize = board.MaxHand

// A Catalogue is all that a player keeps between rounds. It is stored as JSON.
type Catalogue struct {
	// Owned lists every copy of every card, staked or not, in the order won.
	Owned []ID `json:"owned"`

	// Deck is the player's choice from Owned. A hand is made up with the best
	// of the rest, so an empty deck is always the best one.
	Deck []ID `json:"deck,omitempty"`

	Stakes map[string]Stake  `json:"stakes,omitempty"` // by table
	Rivals map[string]Record `json:"rivals,omitempty"` // by rival
}

// A Stake is a hand that is being played for keeps. Its cards can be staked
// nowhere else until the round ends.
type Stake struct {
	Cards []ID `json:"cards"`
	Risk  int  `json:"risk"` // the most by which the round can shrink the catalogue
}

// A Record is how a player has done against one rival.
type Record struct {
	Wins    int  `json:"wins"`
	Draws   int  `json:"draws"`
	Losses  int  `json:"losses"`
	Unaided bool `json:"unaided" doc:"One of the wins took no hint or takeback."`
}

// starter is what a new player owns. It lacks some cards of the first level,
// so that the first rival has something to offer.
var starter = []ID{1, 2, 3, 4, 5, 6, 8, 9, 12, 14, 16, 18}

// Read decodes a stored catalogue. No data is a new player's.
func Read(data json.RawMessage) (*Catalogue, error) {
	c := &Catalogue{Stakes: map[string]Stake{}, Rivals: map[string]Record{}}
	if len(data) == 0 {
		c.Owned = slices.Clone(starter)
		return c, nil
	}
	if err := json.Unmarshal(data, c); err != nil {
		return nil, fmt.Errorf("reading a Triad catalogue: %w", err)
	}
	if err := Check(slices.Concat(c.Owned, c.Deck)); err != nil {
		return nil, fmt.Errorf("reading a Triad catalogue: %w", err)
	}
	return c, nil
}

// Check returns an error unless every id names a card of the set.
func Check(list []ID) error {
	for _, id := range list {
		if !id.Valid() {
			return fmt.Errorf("there is no card %d; they are numbered 1 to %d", id, Count)
		}
	}
	return nil
}

// SetDeck replaces the deck, or says why it cannot and changes nothing.
func (c *Catalogue) SetDeck(deck []ID) error {
	if len(deck) > DeckSize {
		return fmt.Errorf("a deck holds at most %d cards, not %d", DeckSize, len(deck))
	}
	if err := Check(deck); err != nil {
		return err
	}
	if unowned := Without(deck, c.Owned); len(unowned) > 0 {
		id := unowned[0]
		if slices.Contains(c.Owned, id) {
			return fmt.Errorf("the deck names more copies of %s than you own", id.Name())
		}
		return fmt.Errorf("you do not own %s", id.Name())
	}
	c.Deck = deck
	return nil
}

// Unstaked returns the cards that are not being played for at any table.
func (c *Catalogue) Unstaked() []ID {
	free := c.Owned
	for _, stake := range c.Stakes {
		free = Without(free, stake.Cards)
	}
	return free
}

// Spare returns how many more cards the player can risk and still have a deck,
// even if every round in play is lost.
func (c *Catalogue) Spare() int {
	spare := len(c.Owned) - DeckSize
	for _, stake := range c.Stakes {
		spare -= stake.Risk
	}
	return max(spare, 0)
}

// Hand returns up to size cards out of available: those of the deck, then the
// best of the rest, which under Reverse are the lowest.
func (c *Catalogue) Hand(available []ID, size int, reverse bool) []ID {
	hand := Without(c.Deck, Without(c.Deck, available))
	rest := Strongest(Without(available, hand))
	if reverse {
		slices.Reverse(rest)
	}
	hand = append(hand, rest...)
	return hand[:min(size, len(hand))]
}

// Trade adds the cards won and removes those lost, from the deck too.
func (c *Catalogue) Trade(won, lost []ID) {
	c.Owned = append(Without(c.Owned, lost), won...)
	c.Deck = Without(c.Deck, Without(c.Deck, c.Owned))
}

// Reached returns the highest rung that the player may challenge.
func (c *Catalogue) Reached() int {
	rung := 0
	for rung < len(Ladder)-1 && c.Rivals[Ladder[rung].ID].Wins > 0 {
		rung++
	}
	return rung
}
