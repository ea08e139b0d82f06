package cards

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

// DeckSize is the length of a full deck, and the fewest cards that a player is
// ever left with. The last of a deck is its spare: a hand of five leaves it out.
const DeckSize = board.MaxHand

// A Catalogue is all that a player keeps between rounds. It is stored as JSON.
type Catalogue struct {
	// Owned lists every copy of every card, staked or not, in the order won.
	Owned []ID `json:"owned"`

	// Deck is the player's choice from Owned. A hand is made up with the best
	// of the rest, so an empty deck is always the best one.
	Deck []ID `json:"deck,omitempty"`

	Saved []SavedDeck `json:"saved,omitempty"`

	Stakes map[string]Stake  `json:"stakes,omitempty"` // by table
	Rivals map[string]Record `json:"rivals,omitempty"` // by rival
	Held   map[string][]ID   `json:"held,omitempty"`   // by rival: the cards that it took, strongest first
}

// A Stake is a hand that is being played for keeps. Its cards can be staked
// nowhere else until the round ends.
type Stake struct {
	Cards []ID `json:"cards"`
	Risk  int  `json:"risk"` // the most by which the round can shrink the catalogue
}

// starter is what a new player owns. It lacks some cards of the first level,
// so that the first rival has something to offer.
var starter = []ID{1, 2, 3, 4, 5, 6, 8, 9, 12, 14, 16, 18}

// Read decodes a stored catalogue. No data is a new player's.
func Read(data json.RawMessage) (*Catalogue, error) {
	c := &Catalogue{Stakes: map[string]Stake{}, Rivals: map[string]Record{}, Held: map[string][]ID{}}
	if len(data) == 0 {
		c.Owned = slices.Clone(starter)
		return c, nil
	}
	if err := json.Unmarshal(data, c); err != nil {
		return nil, fmt.Errorf("reading a Triad catalogue: %w", err)
	}
	all := slices.Concat(c.Owned, c.Deck)
	for _, held := range c.Held {
		all = append(all, held...)
	}
	for _, saved := range c.Saved {
		all = append(all, saved.Cards...)
	}
	if err := Check(all); err != nil {
		return nil, fmt.Errorf("reading a Triad catalogue: %w", err)
	}
	return c, nil
}

// Check returns an error unless every id names a card of the set.
func Check(list []ID) error {
	for _, id := range list {
		if !id.Valid() {
			return text.New("triad.bad.cardId", text.Args{"id": id, "count": Count})
		}
	}
	return nil
}

// Missing returns the cards of a list that the player has no copy of.
func (c *Catalogue) Missing(list []ID) []ID {
	return slices.DeleteFunc(slices.Clone(list), func(id ID) bool { return slices.Contains(c.Owned, id) })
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
	hand := Within(c.Deck, available)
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
	c.Deck = Within(c.Deck, c.Owned)
}
