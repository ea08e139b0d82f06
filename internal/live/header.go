package live

import (
	"context"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

// admit refuses a change that brings someone to the table who has been deleted, or
// has too many tables. The store checks both again, so a race comes back here. It
// returns the profiles that the table then needs.
func (ts *Tables) admit(ctx context.Context, c *storage.Change, known profiles, t *table.Table, before table.Snapshot) (profiles, error) {
	present := before.Players()
	arrivals := slices.DeleteFunc(t.Players(), func(id string) bool { return slices.Contains(present, id) })
	if len(arrivals) > 0 {
		known = nil
	}
	known, err := ts.lookUpProfiles(ctx, known, t)
	if err != nil {
		return nil, err
	}
	for _, id := range arrivals {
		if _, leaving := ts.leaving.Load(id); leaving || known[id].ID == "" {
			return nil, player.ErrUnknown
		}
		if ts.Unlimited {
			continue
		}
		c.MaxTables = MaxTables
		if ids, err := ts.Store.TablesOf(ctx, id, MaxTables); err != nil {
			return nil, storage.Refusal(err)
		} else if len(ids) == MaxTables {
			return nil, refusal.TooMany.New(text.New("room.tooManyTables", text.Args{"limit": MaxTables}))
		}
	}
	return known, nil
}

// addHeader deals a round if one is due, and puts the header in c.
func (ts *Tables) addHeader(ctx context.Context, c *storage.Change, t *table.Table, before table.Snapshot) error {
	if t.Dealable() && t.Host != "" {
		if err := ts.deal(ctx, c, t); err != nil {
			return err
		}
	} else if t.Current == nil && !maps.Equal(t.Options, before.Options) {
		// The host is told now, and not whoever takes the last seat.
		if err := ts.supply(ctx, t.Rules, &game.Setup{Options: t.Options}); err != nil {
			return err
		}
	}
	if t.Current != nil && t.Current != before.Current {
		t.Current.Date(0, storage.Now())
		c.Deal = recordOf(t.Current)
	}
	if t.NewLineup() {
		if err := ts.recount(ctx, c, t); err != nil {
			return err
		}
	}
	switch open := t.OpenSeat() >= 0; {
	case open && t.Code == "":
		t.SetCode(secret.NewCode())
	case !open && t.Code != "":
		t.SetCode("")
	}
	t.Updated = storage.Now()
	c.Header, c.DropTable = new(t.Header), t.Host == ""
	if before.Version > 0 {
		c.Was = &before.Header
	}
	return nil
}

func (ts *Tables) deal(ctx context.Context, c *storage.Change, t *table.Table) error {
	record, err := t.NextRecord(game.NewSeed(), storage.Now())
	if err == nil && !record.Practice && record.Set == nil {
		err = ts.supply(ctx, t.Rules, &record.Setup)
	}
	if err == nil && !record.Practice {
		err = ts.enter(ctx, c, t.Rules, &record)
	}
	if err != nil {
		return err
	}
	return t.Deal(record, storage.Now())
}

func (ts *Tables) supply(ctx context.Context, g *game.Game, setup *game.Setup) error {
	if ts.Supply == nil {
		return nil
	}
	return ts.Supply(ctx, g, setup)
}

// recount gives a table the tallies of those who now sit there. Each person in a
// line-up has a result for each of its rounds, so any one's will do.
func (ts *Tables) recount(ctx context.Context, c *storage.Change, t *table.Table) (err error) {
	var results []table.Result
	seat := slices.IndexFunc(t.Seats, func(s table.Seat) bool { return s.Player != "" })
	if seat >= 0 && (t.Round > 1 || t.Status() == table.Over) {
		person := t.Seats[seat].Player
		if results, err = ts.Store.ResultsAt(ctx, person, t.ID); err != nil {
			return storage.Refusal(err)
		}
		for _, r := range c.Results {
			if r.Player == person {
				results = append(results, r)
			}
		}
	}
	t.Recount(results)
	return nil
}
