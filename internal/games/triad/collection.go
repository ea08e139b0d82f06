package triad

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// Collection is a player's catalogue, deck and place on the ladder.
type Collection struct {
	Cards    []Entry           `json:"cards" doc:"The whole set, by id."`
	Deck     []cards.ID        `json:"deck" doc:"In order: five cards and a spare, which plays in a hand of six or when a card is staked elsewhere. Where it is short, the best of the rest fill it."`
	BestDeck bool              `json:"bestDeck" doc:"Whether the deck keeps choosing the best cards by itself."`
	Saved    []cards.SavedDeck `json:"saved" doc:"Up to five."`
	Tables   []string          `json:"tables" doc:"Where cards are staked."`
	Ladder   []Rung            `json:"ladder"`
}

// Entry is one card of the set, owned or not.
type Entry struct {
	Card   Card `json:"card"`
	Owned  int  `json:"owned" doc:"Copies, with those that are staked."`
	Staked int  `json:"staked"`
}

// Rung is a rival, and how the player has done against them.
type Rung struct {
	Rival  Rival        `json:"rival"`
	Record cards.Record `json:"record"`
	Open   bool         `json:"open" doc:"Whether every rival below has been beaten. Any rival can be played with the option friendly."`
	Held   []cards.ID   `json:"held" doc:"The cards that the rival has taken from the player, strongest first."`
}

// Rival is a rival with its name in English.
type Rival struct {
	cards.Rival
	English string `json:"name"`
}

// DeckChange asks for a change to the deck or to the saved decks. Its fields
// apply in order, and all or none of them.
type DeckChange struct {
	Deck   []cards.ID `json:"deck,omitempty" doc:"Up to six cards, in order. An empty deck is the best one."`
	Use    *string    `json:"use,omitempty" doc:"The name of a saved deck to play with."`
	Forget *string    `json:"forget,omitempty" doc:"The name of a saved deck to delete."`
	Save   *string    `json:"save,omitempty" doc:"A name to save the deck under, in place of any deck of that name."`
}

func (change DeckChange) apply(c *cards.Catalogue) error {
	if change.Deck != nil {
		if err := c.SetDeck(change.Deck); err != nil {
			return err
		}
	}
	if change.Use != nil {
		if err := c.Use(*change.Use); err != nil {
			return err
		}
	}
	if change.Forget != nil {
		c.Forget(*change.Forget)
	}
	if change.Save != nil {
		return c.Save(*change.Save)
	}
	return nil
}

func show(data json.RawMessage) (any, error) {
	c, err := cards.Read(data)
	if err != nil {
		return nil, err
	}
	shown := Collection{Deck: c.Deck, Saved: game.Listed(c.Saved), BestDeck: len(c.Deck) == 0, Tables: game.Listed(slices.Sorted(maps.Keys(c.Stakes)))}
	if shown.BestDeck {
		shown.Deck = c.Hand(c.Owned, cards.DeckSize, false)
	}
	for _, card := range cardsOf(cards.OfLevels(1, cards.Levels)) {
		shown.Cards = append(shown.Cards, Entry{Card: card})
	}
	for _, id := range c.Owned {
		shown.Cards[id-1].Owned++
	}
	for _, id := range cards.Without(c.Owned, c.Unstaked()) {
		shown.Cards[id-1].Staked++
	}
	for i, rival := range cards.Ladder {
		shown.Ladder = append(shown.Ladder, Rung{Rival{rival, rival.Name.String()}, c.Rivals[rival.ID], i <= c.Reached(), game.Listed(c.Held[rival.ID])})
	}
	return shown, nil
}

func edit(data, request json.RawMessage) (json.RawMessage, error) {
	c, err := cards.Read(data)
	if err != nil {
		return nil, err
	}
	var change DeckChange
	if !decodes(request, &change) || change.Deck == nil && cmp.Or(change.Use, change.Forget, change.Save) == nil {
		return nil, text.New("triad.bad.deckRequest", text.Args{"chosen": `{"deck":[12,14,16,18,1,2]}`, "best": `{"deck":[]}`})
	}
	if err := change.apply(c); err != nil {
		return nil, err
	}
	return json.Marshal(c)
}

// decodes reads a request, and reports whether it has the right fields.
func decodes(request json.RawMessage, into any) bool {
	dec := json.NewDecoder(bytes.NewReader(request))
	dec.DisallowUnknownFields()
	return dec.Decode(into) == nil
}
