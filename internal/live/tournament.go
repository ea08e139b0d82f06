package live

import (
	"context"
	"errors"
	"time"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// MoveLimit asks for a clock on each move.
type MoveLimit struct {
	MoveSeconds int `json:"moveSeconds" minimum:"2" maximum:"1209600" doc:"The time for each move of a person's. Running out loses."`
}

// Seconds returns 0 for no limit.
func (m *MoveLimit) Seconds() int {
	if m == nil {
		return 0
	}
	return m.MoveSeconds
}

// MoveClockView is a table's move clock at the moment when the view was made.
type MoveClockView struct {
	MoveSeconds int    `json:"moveSeconds"`
	RemainingMs *int64 `json:"remainingMs,omitempty" doc:"For the seat to move. Absent while the clock does not run, as in a bot's turn."`
	Paused      bool   `json:"paused,omitempty" doc:"The organiser has paused the tournament."`
}

// TournamentRef says whose a table is.
type TournamentRef struct {
	ID     string `json:"id"`
	Club   string `json:"club"`
	Halted bool   `json:"halted,omitempty" doc:"The organiser has paused this race, and the table takes no move."`
}

// showRules adds the table's move clock and its tournament.
func (v *View) showRules(t *table.Table) {
	if t.InTournament() {
		v.Tournament = &TournamentRef{t.Policy.Tournament, t.Policy.Club, t.IsHalted()}
	}
	if t.MoveClock.Seconds == 0 {
		return
	}
	v.MoveClock = &MoveClockView{MoveSeconds: t.MoveClock.Seconds, Paused: t.MoveClock.Held}
	if deadline := t.MoveDeadline(); !deadline.IsZero() {
		v.MoveClock.RemainingMs = new(max(time.Until(deadline), 0).Milliseconds())
	}
}

// Direct acts on a table for its tournament, and reports on its round if that is
// over. If no node has opened the table yet, it first opens what build returns.
func (ts *Tables) Direct(ctx context.Context, id string, build func() (*table.Table, error), op func(*table.Table) error) (report *table.Report, err error) {
	err = storage.RetryOnConflict(func() error {
		err := ts.with(ctx, id, latest, func(l *cached) error {
			err := ts.change(ctx, l, op)
			if err == nil {
				report = l.table.Report()
			}
			return err
		})
		if !errors.Is(err, errNoTable) {
			return err
		}
		return ts.locked(id, func(l *cached) error {
			if l.table != nil {
				return storage.ErrConflict
			}
			return ts.openLocked(ctx, l, func(string) (*table.Table, error) { return build() })
		})
	})
	return report, err
}

// OnTournamentRoundEnd has ended told of each tournament's round that this node ends.
// It is called with the table locked: it must not block, or call [Tables].
func (ts *Tables) OnTournamentRoundEnd(ended func(club, table string)) { ts.roundEnded.Store(&ended) }

func (ts *Tables) tellTournament(t *table.Table, before table.Snapshot) {
	if ended := ts.roundEnded.Load(); ended != nil && t.Policy.Finished && !before.Policy.Finished {
		(*ended)(t.Policy.Club, t.ID)
	}
}

// Sample draws one round's pairs from the set that options choose, if they choose
// one. It refuses a set that no round could be dealt from.
func (ts *Tables) Sample(ctx context.Context, g *game.Game, options game.Options) (*game.Set, error) {
	setup := game.Setup{Options: options, Seed: game.NewSeed()}
	err := ts.supply(ctx, g, &setup)
	return setup.Set, err
}

// Glance returns a table as a spectator sees it, without its events.
func (ts *Tables) Glance(ctx context.Context, id string) (view *View, err error) {
	err = ts.with(ctx, id, inMemory, func(l *cached) error {
		view = l.view("", noEvents)
		return nil
	})
	return view, err
}

// Reload brings a table that is in memory up to date with a store that has lost it.
func (ts *Tables) Reload(id string) {
	ts.Tasks.Report("dropping a table", unlessGone(ts.ifLive(id, func(l *cached) error { return ts.load(ts.ctx, l) })))
}

// lookUpAs returns a player under the name of the given member, if one is given.
// A member's name is read from the club each time, so no table keeps a copy.
func (ts *Tables) lookUpAs(ctx context.Context, id, member string) (storage.Player, error) {
	profile, err := player.LookUp(ctx, ts.Store, id)
	if err != nil || member == "" {
		return profile, err
	}
	if profile.Name, err = ts.Store.MemberName(ctx, member); profile.Name == "" {
		profile = storage.Player{}
	}
	return profile, storage.RefusalOr(err, nil)
}
