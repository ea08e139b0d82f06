package triad

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
)

// Collection is a player's catalogue, deck and place on the ladder.
type Collection struct {
	Cards    []Entry    `json:"cards" doc:"The whole set, by id."`
	Deck     []cards.ID `json:"deck" doc:"In order. A hand of five is the first five, and a short deck is made up with the best of the rest."`
	BestDeck bool       `json:"bestDeck" doc:"Whether the deck keeps choosing the best cards by itself."`
	Tables   []string   `json:"tables" doc:"Where cards are staked."`
	Ladder   []Rung     `json:"ladder"`
}

// Entry is one card of the set, owned or not.
type Entry struct {
	Card   Card `json:"card"`
	Owned  int  `json:"owned" doc:"Copies, with those that are staked."`
	Staked int  `json:"staked"`
}

// Rung is a rival, and how the player has done against them.
type Rung struct {
	Rival  cards.Rival  `json:"rival"`
	Record cards.Record `json:"record"`
	Open   bool         `json:"open" doc:"Whether every rival below has been beaten."`
}

// DeckChange asks for a new deck.
type DeckChange struct {
	Deck []cards.ID `json:"deck" doc:"Up to six cards, in order. An empty deck is the best one."`
}

func show(data json.RawMessage) (any, error) {
	c, err := cards.Read(data)
	if err != nil {
		return nil, err
	}
	shown := Collection{Deck: c.Deck, BestDeck: len(c.Deck) == 0, Tables: game.Listed(slices.Sorted(maps.Keys(c.Stakes)))}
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
		shown.Ladder = append(shown.Ladder, Rung{rival, c.Rivals[rival.ID], i <= c.Reached()})
	}
	return shown, nil
}

func edit(data, request json.RawMessage) (json.RawMessage, error) {
	c, err := cards.Read(data)
	if err != nil {
		return nil, err
	}
	var change DeckChange
	dec := json.NewDecoder(bytes.NewReader(request))
	dec.DisallowUnknownFields()
	if dec.Decode(&change) != nil || change.Deck == nil {
		return nil, errors.New(`send the ids of the deck's cards, as in {"deck":[12,14,16,18,1,2]}, or {"deck":[]} for the best deck`)
	}
	if err := c.SetDeck(change.Deck); err != nil {
		return nil, err
	}
	return json.Marshal(c)
}
