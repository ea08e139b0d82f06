package live

import (
	"context"
	"time"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

// listedTables is how many of a player's tables [Tables.List] returns.
const listedTables = 100

// Arrangement says what a table plays, and with whom.
type Arrangement struct {
	Game    string       `json:"game"`
	Seats   []string     `json:"seats" doc:"Each is me, open or bot:NAME. When a table is rearranged, seat:N keeps the player who has seat N."`
	Options game.Options `json:"options,omitempty"`
	Clock   *MoveLimit   `json:"clock,omitempty"`
}

// Open opens a table with the caller as its host, and deals if no seat is open.
func (ts *Tables) Open(ctx context.Context, caller string, a Arrangement) (*View, error) {
	return ts.OpenBuilt(ctx, caller, func(id string) (*table.Table, error) {
		g, err := ts.Games.Find(a.Game)
		if err != nil {
			return nil, refusal.Invalid.From(err)
		}
		t, err := table.New(id, caller, g, a.Options, a.Seats)
		t.SetMoveClock(a.Clock.Seconds())
		return t, err
	})
}

// OpenBuilt stores the table that build makes, with the caller as its host.
func (ts *Tables) OpenBuilt(ctx context.Context, caller string, build func(id string) (*table.Table, error)) (view *View, err error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	err = storage.RetryOnConflict(func() error {
		view, err = ts.tryOpen(ctx, caller, build)
		return err
	})
	return view, err
}

func (ts *Tables) tryOpen(ctx context.Context, caller string, build func(id string) (*table.Table, error)) (view *View, err error) {
	err = ts.locked(secret.NewID(), func(l *cached) error {
		err := ts.openLocked(ctx, l, build)
		view = l.view(caller, everything)
		return err
	})
	return view, err
}

func (ts *Tables) openLocked(ctx context.Context, l *cached, build func(id string) (*table.Table, error)) (err error) {
	l.lastUsed = time.Now()
	if l.table, err = build(l.id); err == nil {
		l.table.Downtime = ts.Downtime
		err = ts.commit(ctx, l, table.Snapshot{}, time.Time{})
	}
	if err != nil {
		l.table = nil
	}
	return err
}

// View returns a table as the caller may see it. It never takes a seat.
func (ts *Tables) View(ctx context.Context, caller, id string) (*View, error) {
	return ts.look(ctx, caller, id, everything)
}

func (ts *Tables) look(ctx context.Context, caller, id string, since int) (view *View, err error) {
	err = ts.with(ctx, id, latest, func(l *cached) error {
		if err := ts.catchUpClock(ctx, l); err != nil {
			return err
		}
		if since == everything { // a list only glances at its tables
			if err := ts.redealIfChanged(ctx, l, caller); err != nil {
				return err
			}
		}
		view = l.view(caller, since)
		return nil
	})
	return view, err
}

// catchUpClock keeps a view from showing downtime as time lost. A table can still
// be looked at while the store cannot be written, so a failure is only reported,
// unless it leaves no table to look at.
func (ts *Tables) catchUpClock(ctx context.Context, l *cached) error {
	if !l.table.Timed() {
		return nil
	}
	err := ts.change(ctx, l, nothing)
	if l.table == nil {
		return err
	}
	ts.Tasks.Report("keeping a clock", err)
	return nil
}

// List returns the caller's latest tables, without their events.
func (ts *Tables) List(ctx context.Context, caller string) ([]*View, error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	ids, err := ts.Store.TablesOf(ctx, caller, listedTables)
	if err != nil {
		return nil, storage.Refusal(err)
	}
	views := []*View{}
	for _, id := range ids {
		switch view, err := ts.look(ctx, caller, id, noEvents); {
		case err == nil:
			views = append(views, view)
		case refusal.Of(err).Kind == refusal.Unavailable:
			return nil, err
		default: // one broken table must not hide the others
			ts.Tasks.Report("listing a table", unlessGone(err))
		}
	}
	return views, nil
}

// FindCode returns the id of the table that has a short code. The caller must
// limit attempts, since codes are few enough to guess.
func (ts *Tables) FindCode(ctx context.Context, code string) (string, error) {
	id, err := ts.Store.TableByCode(ctx, secret.TidyCode(code))
	return id, storage.RefusalOr(err, refusal.NotFound.New(text.New("room.noSuchCode")))
}

// Rearrangement is a new [Arrangement] for a table.
type Rearrangement struct {
	Arrangement
	Version int `json:"version,omitempty" doc:"The table's version when this was chosen. If someone has sat down since, it is refused with 409."`
}

// Arrange lets the host change a table's game, options or seats, for a new round.
func (ts *Tables) Arrange(ctx context.Context, caller, id string, a Rearrangement) (*View, error) {
	l := ts.pin(id)
	defer ts.unpin(l)
	return ts.act(ctx, caller, id, func(t *table.Table) error {
		g, err := ts.Games.Find(a.Game)
		if err != nil {
			return refusal.Invalid.From(err)
		}
		if newcomer := t.JoinedSince(a.Version); a.Version > 0 && newcomer != "" && caller == t.Host {
			return refusal.Conflict.New(text.New("room.joinedMeanwhile", text.Args{"name": l.known()[newcomer].Name}))
		}
		if err := t.Arrange(caller, g, a.Options, a.Seats); err != nil {
			return err
		}
		t.SetMoveClock(a.Clock.Seconds())
		return nil
	})
}
