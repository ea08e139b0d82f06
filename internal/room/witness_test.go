package room_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/storage"
	"parlor/internal/table"
)

type place struct {
	table string
	round int
}

// witness works out whose each result is from the seats in the stored headers
// alone, without the records' holdings or the stored results.
func (p *party) witness(c *storage.Change) {
	if c.Result != nil && !c.Result.Abandoned {
		for seat, who := range p.holders {
			outcome, key := "loss", tallyKey(c.Table, c.Was.Game, p.holders, seat)
			tally := p.tallies[key]
			switch won := slices.Contains(c.Result.Winners, seat); {
			case won && len(c.Result.Winners) > 1:
				outcome, tally.Draws = "draw", tally.Draws+1
			case won:
				outcome, tally.Wins = "win", tally.Wins+1
			default:
				tally.Losses++
			}
			p.tallies[key] = tally
			if p.outcomes[who] != nil && (slices.Index(p.holders, who) == seat || p.lastJoined == seat) {
				p.outcomes[who][p.round] = outcome
			}
		}
	}
	if c.Was != nil && c.Deal == nil && len(c.Was.Seats) == len(c.Header.Seats) {
		_, round, _ := p.store.Table(p.ctx, c.Table, 0, 0)
		for seat, s := range c.Header.Seats {
			if c.Was.Seats[seat].Open() && !s.Open() { // in play, only a seat that has resigned is taken with no entry
				p.satOut[seat] = round != nil && round.Result == nil && len(c.Entries) == 0
			}
		}
	}
	if c.Deal != nil {
		p.satOut = map[int]bool{}
		p.round, p.holders, p.lastJoined = place{c.Table, c.Deal.Round}, sitting(c.Header), -1
	} else if slices.ContainsFunc(c.Entries, func(e table.Entry) bool { return e.Kind == table.Join }) {
		for seat, s := range c.Header.Seats {
			if c.Was.Seats[seat].Open() && !s.Open() {
				p.holders[seat], p.lastJoined = s.Player, seat
			}
		}
	}
}

func sitting(h *table.Header) (all []string) {
	for _, s := range h.Seats {
		if s.Player == "" {
			s.Player = "bot " + s.Bot
		}
		all = append(all, s.Player)
	}
	return all
}

func tallyKey(id, game string, holders []string, seat int) string {
	earlier := 0
	for _, who := range holders[:seat] {
		if who == holders[seat] {
			earlier++
		}
	}
	return fmt.Sprint(id, game, slices.Sorted(slices.Values(holders)), holders[seat], earlier)
}

// checkSeats compares the names and tallies on a table with what the witness has seen.
func (p *party) checkSeats(v *live.View) {
	header, _, err := p.store.Table(p.ctx, v.ID, 0, 0)
	p.ok(err)
	for seat, s := range v.Seats {
		if want := p.tallies[tallyKey(v.ID, v.Game, sitting(&header), seat)]; header.OpenSeat() < 0 && s.Tally != want {
			p.t.Fatalf("seat %d has the tally %+v, want %+v", seat, s.Tally, want)
		}
		if v.Status == table.Waiting {
			continue
		}
		shown := s.Appearance
		if v.Players != nil {
			shown = v.Players[seat]
		}
		if want, err := p.store.Player(p.ctx, p.holders[seat]); err == nil && shown.Kind != player.SeatGuest && shown.Name != want.Name {
			p.t.Fatalf("seat %d of the round is shown as %q's, want %q's", seat, shown.Name, want.Name)
		}
		if late := header.Seats[seat].Player != "" && (header.Seats[seat].Player != p.holders[seat] || p.satOut[seat]); s.Waiting != late {
			p.t.Fatalf("seat %d is waiting: %v, want %v", seat, s.Waiting, late)
		}
	}
}

func (p *party) checkResults() {
	for _, id := range slices.Sorted(maps.Keys(p.outcomes)) {
		results, err := p.Players.AllResults(p.ctx, id)
		p.ok(err)
		got := map[place]string{}
		for _, r := range results {
			got[place{r.Table, r.Round}] = string(r.Outcome)
		}
		if diff := cmp.Diff(p.outcomes[id], got); diff != "" || len(got) != len(results) {
			p.t.Errorf("%d results (-want +got):\n%s", len(results), diff)
		}
	}
}
