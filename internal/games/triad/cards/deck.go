package cards

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/text"
)

// The limits on saved decks.
const (
	MaxSaved      = 5
	MaxNameLength = 20 // in characters
)

// A SavedDeck is a deck that the player has named, to use again. It keeps a
// card that is lost, so that it is whole when the card is won back.
type SavedDeck struct {
	Name  string `json:"name"`
	Cards []ID   `json:"cards" doc:"In order. The player may no longer own them all."`
}

// SetDeck replaces the deck, or says why it cannot and changes nothing.
func (c *Catalogue) SetDeck(deck []ID) error {
	if len(deck) > DeckSize {
		return text.New("triad.bad.deckSize", text.Args{"most": DeckSize, "count": len(deck)})
	}
	if err := Check(deck); err != nil {
		return err
	}
	if unowned := Without(deck, c.Owned); len(unowned) > 0 {
		id := unowned[0]
		if slices.Contains(c.Owned, id) {
			return text.New("triad.bad.copies", text.Args{"card": id.Name()})
		}
		return text.New("triad.bad.notOwned", text.Args{"card": id.Name()})
	}
	c.Deck = deck
	return nil
}

// Save keeps the deck under a name, in place of any saved deck of that name.
// Empty places are saved as the cards that would fill them.
func (c *Catalogue) Save(name string) error {
	saved := SavedDeck{tidyName(name), c.Hand(c.Owned, DeckSize, false)}
	switch i := c.findSaved(name); {
	case saved.Name == "" || utf8.RuneCountInString(saved.Name) > MaxNameLength:
		return text.New("triad.bad.deckName", text.Args{"most": MaxNameLength})
	case i >= 0:
		c.Saved[i] = saved
	case len(c.Saved) >= MaxSaved:
		return text.New("triad.bad.tooManyDecks", text.Args{"most": MaxSaved})
	default:
		c.Saved = append(c.Saved, saved)
	}
	return nil
}

// Use makes a saved deck the deck, less any cards that the player has lost.
func (c *Catalogue) Use(name string) error {
	i := c.findSaved(name)
	if i < 0 {
		return text.New("triad.bad.noSuchDeck", text.Args{"name": text.Quote(name)})
	}
	c.Deck = Within(c.Saved[i].Cards, c.Owned)
	return nil
}

// Forget deletes the saved deck of a name, if there is one.
func (c *Catalogue) Forget(name string) {
	if i := c.findSaved(name); i >= 0 {
		c.Saved = slices.Delete(c.Saved, i, i+1)
	}
}

func (c *Catalogue) findSaved(name string) int {
	name = tidyName(name)
	return slices.IndexFunc(c.Saved, func(d SavedDeck) bool { return strings.EqualFold(d.Name, name) })
}

// tidyName turns each run of spaces and control characters into one space.
func tidyName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
