package cards

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/text"
)

// A Rival is one rung of the ladder. Rounds against a rival are stored with
// its ID, its house rules and the hand that it drew.
type Rival struct {
	ID     string       `json:"id"`
	Name   text.Message `json:"message"`
	Avatar string       `json:"avatar"`
	Bot    string       `json:"bot" doc:"The bot that must sit in the rival's seat."`
	Rules  []string     `json:"rules" doc:"The switches that are on."`
	Reveal string       `json:"reveal" enum:"all,three,none"`
	Trade  string       `json:"trade" enum:"one,diff,direct,all"`
	Hand   int          `json:"hand"`
	Deck   []ID         `json:"deck" doc:"The cards that the rival draws a hand from."`
}

// Ladder lists the rivals from the bottom up. Between them they hold every
// card, and most teach one new rule. A deck spans several levels, so that its
// best cards can be won with a deck that is not yet as good. A stored round
// is checked against its rival's id and bot, so those never change.
var Ladder = []Rival{
	{"nibs", text.New("triad.rival.nibs"), "mouse", "easy", []string{}, "all", "one", 5, OfLevels(1, 1)},
	{"bramble", text.New("triad.rival.bramble"), "hedgehog", "easy", []string{"same"}, "all", "diff", 5, OfLevels(1, 2)},
	{"lily", text.New("triad.rival.lily"), "frog", "medium", []string{"elemental"}, "all", "one", 5, OfLevels(1, 3)},
	{"skip", text.New("triad.rival.skip"), "otter", "medium", []string{"plus"}, "all", "one", 5, OfLevels(1, 4)},
	{"topsy", text.New("triad.rival.topsy"), "monkey", "medium", []string{"reverse"}, "all", "all", 5, OfLevels(1, 3)},
	{"rusty", text.New("triad.rival.rusty"), "fox", "medium", []string{"same", "swap"}, "three", "one", 5, OfLevels(2, 5)},
	{"barnaby", text.New("triad.rival.barnaby"), "bear", "medium", []string{"order", "sudden-death"}, "all", "one", 5, OfLevels(2, 6)},
	{"inky", text.New("triad.rival.inky"), "octopus", "medium", []string{"same", "plus", "chaos"}, "three", "direct", 5, OfLevels(3, 7)},
	{"minerva", text.New("triad.rival.minerva"), "owl", "hard", []string{"same", "same-wall", "ascension"}, "all", "one", 5, OfLevels(4, 8)},
	{"saffron", text.New("triad.rival.saffron"), "tiger", "hard", []string{"plus", "fallen-ace", "descension"}, "none", "one", 5, OfLevels(5, 9)},
	{"aurelio", text.New("triad.rival.aurelio"), "lion", "hard", []string{"same", "same-wall", "plus", "elemental"}, "all", "one", 6, OfLevels(6, 10)},
	{"celeste", text.New("triad.rival.celeste"), "unicorn", "impossible", []string{"same", "plus", "sudden-death"}, "none", "one", 5, OfLevels(8, 10)},
}

// Rung returns the place of a rival on the ladder, from 0, or -1 if there is none.
func Rung(id string) int {
	return slices.IndexFunc(Ladder, func(r Rival) bool { return r.ID == id })
}

// Has reports whether one of the rival's switches is on.
func (r *Rival) Has(rule string) bool { return slices.Contains(r.Rules, rule) }

// RivalHand draws a rival's hand. It holds the strongest card that the rival
// has taken from the player. Unless the player lacks that one, it also holds one
// of the highest that they do lack, so that every round has something to play for.
func (c *Catalogue) RivalHand(rival *Rival, dice *rand.Rand) []ID {
	pool := Shuffled(rival.Deck, dice)
	held := c.Held[rival.ID]
	hand := slices.Clone(held[:min(len(held), 1)])
	if missing := c.Missing(pool); len(missing) > 0 && len(c.Missing(hand)) == 0 {
		hand = append(hand, slices.MaxFunc(missing, func(a, b ID) int { return a.Level() - b.Level() }))
	}
	return Shuffled(append(hand, Without(pool, hand)...)[:rival.Hand], dice)
}

// A Record is how a player has done against one rival, in rounds for keeps.
type Record struct {
	Wins    int  `json:"wins"`
	Draws   int  `json:"draws"`
	Losses  int  `json:"losses"`
	Unaided bool `json:"unaided" doc:"One of the wins took no hint or takeback."`
	Setback int  `json:"setback,omitempty" doc:"Rises with each loss to this rival, and falls with wins against any."`
}

// What a loss adds to a setback, and the most that it can be. A win against
// that rival takes off half a loss, and one against another takes off 1.
const (
	SetbackPerLoss = 4
	maxSetback     = 4 * SetbackPerLoss
)

// Won notes a win against a rival.
func (c *Catalogue) Won(rival *Rival, unaided bool) {
	for id, r := range c.Rivals {
		r.Setback = max(r.Setback-1, 0)
		c.Rivals[id] = r
	}
	r := c.Rivals[rival.ID]
	r.Wins, r.Unaided, r.Setback = r.Wins+1, r.Unaided || unaided, max(r.Setback+1-SetbackPerLoss/2, 0)
	c.Rivals[rival.ID] = r
}

// Drew notes a draw against a rival.
func (c *Catalogue) Drew(rival *Rival) {
	r := c.Rivals[rival.ID]
	r.Draws++
	c.Rivals[rival.ID] = r
}

// Lost notes a loss to a rival.
func (c *Catalogue) Lost(rival *Rival) {
	r := c.Rivals[rival.ID]
	r.Losses, r.Setback = r.Losses+1, min(r.Setback+SetbackPerLoss, maxSetback)
	c.Rivals[rival.ID] = r
}

// Hold notes which of the player's cards a rival has after a trade between them.
func (c *Catalogue) Hold(rival *Rival, won, lost []ID) {
	if c.Held[rival.ID] = Strongest(append(Without(c.Held[rival.ID], won), lost...)); len(c.Held[rival.ID]) == 0 {
		delete(c.Held, rival.ID)
	}
}

// Reached returns the highest rung that the player may challenge for keeps.
func (c *Catalogue) Reached() int {
	rung := 0
	for rung < len(Ladder)-1 && c.Rivals[Ladder[rung].ID].Wins > 0 {
		rung++
	}
	return rung
}
