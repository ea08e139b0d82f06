package triad

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// catalogues reads the catalogue of each seat that keeps one.
func catalogues(round game.Stakes, data []json.RawMessage) (kept [2]*cards.Catalogue, err error) {
	for seat, who := range round.Seats {
		if who.Bot == "" && !who.Guest {
			if kept[seat], err = cards.Read(data[seat]); err != nil {
				return kept, err
			}
		}
	}
	return kept, nil
}

// enter draws each player's hand from their catalogue and, in a round for
// keeps, stakes it at the table.
func enter(round game.Stakes, data []json.RawMessage) error {
	o := round.Options
	if o.Bool("even") || round.Practice {
		return nil
	}
	kept, err := catalogues(round, data)
	if err != nil {
		return err
	}
	dice := round.Seed.Derive("enter").Dice()
	var seats [2]brought
	for seat, c := range kept {
		if c == nil {
			continue
		}
		delete(c.Stakes, round.Table)
		seats[seat] = bring(c, o, dice)
		if rival := rivalOf(o); rival != nil {
			if reached := c.Reached(); cards.Rung(rival.ID) > reached && !o.Bool("friendly") {
				return text.New("triad.bad.locked", text.Args{"next": cards.Ladder[reached].Name, "rival": rival.Name})
			}
			seats[1-seat] = brought{Hand: c.RivalHand(rival, dice), Risk: rival.Hand}
		}
	}

	forKeeps := o.Text("trade") != tradeNone && seats[0].Note != Lent && seats[1].Note != Lent
	for seat, b := range seats {
		if b.Hand == nil {
			continue
		}
		if round.Seats[seat].Brought, err = json.Marshal(b); err != nil {
			return err
		}
		if c := kept[seat]; c != nil && forKeeps {
			c.Stakes[round.Table] = cards.Stake{Cards: b.Hand, Risk: b.Risk}
			if data[seat], err = json.Marshal(c); err != nil {
				return err
			}
		}
	}
	return nil
}

// bring chooses a player's hand. No card is staked twice: others stand in for
// those that are at another table, and if too few are left, the round is played
// with the usual hand and for nothing.
func bring(c *cards.Catalogue, o game.Options, dice *rand.Rand) brought {
	size, free := o.Int("hand"), c.Unstaked()
	draw := func(available []cards.ID) []cards.ID {
		if o.Bool("random") {
			return cards.Shuffled(available, dice)[:min(size, len(available))]
		}
		return c.Hand(available, size, o.Bool("reverse"))
	}
	switch {
	case o.Text("trade") == tradeNone:
		return brought{Hand: draw(c.Owned)}
	case len(free) < size:
		return brought{Hand: draw(c.Owned), Note: Lent}
	}
	b := brought{Hand: draw(free), Risk: due(o.Text("trade"), size, min(size, c.Spare()))}
	if !o.Bool("random") && len(cards.Without(draw(c.Owned), b.Hand)) > 0 {
		b.Note = StandIns
	}
	return b
}

// release frees one player's stake.
func release(round game.Stakes, data json.RawMessage) (json.RawMessage, error) {
	c, err := cards.Read(data)
	if err != nil {
		return nil, err
	}
	if _, staked := c.Stakes[round.Table]; !staked {
		return data, nil
	}
	delete(c.Stakes, round.Table)
	return json.Marshal(c)
}

// settle frees the stakes, moves the cards that were taken and notes the result
// on the ladder. A bot's cards come from and return to the box, but a rival
// holds those that it takes.
func settle(round game.Stakes, end game.Ending[View], data []json.RawMessage) error {
	if round.Practice || round.Options.Text("trade") == tradeNone {
		return nil
	}
	kept, err := catalogues(round, data)
	if err != nil {
		return err
	}
	// Only staked cards move, so no call can move them a second time.
	taken := finalTakings(end)
	for seat, c := range kept {
		if slices.Contains(end.Spared, seat) {
			taken[1-seat] = nil
		} else if c != nil && c.Stakes[round.Table].Cards == nil {
			taken = [2][]cards.ID{}
		}
	}
	for seat, c := range kept {
		if c == nil {
			continue
		}
		delete(c.Stakes, round.Table)
		c.Trade(taken[seat], taken[1-seat])
		if rival := rivalOf(round.Options); rival != nil {
			c.Hold(rival, taken[seat], taken[1-seat])
			if !end.Abandoned && end.Spared == nil {
				record(c, rival, end, seat)
			}
		}
		if data[seat], err = json.Marshal(c); err != nil {
			return err
		}
	}
	return nil
}

func record(c *cards.Catalogue, rival *cards.Rival, end game.Ending[View], seat int) {
	switch {
	case !slices.Contains(end.Winners, seat):
		c.Lost(rival)
	case len(end.Winners) > 1:
		c.Drew(rival)
	default:
		c.Won(rival, !end.Assisted)
	}
}
