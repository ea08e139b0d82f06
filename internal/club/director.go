package club

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// Every node takes each tournament's next step every second. It hears at once of
// the rounds that end on it, and now and then it looks at all the others, so that
// a node that dies between a last move and its result loses nothing.
const (
	stepEvery    = time.Second
	recheckEvery = 4 * time.Second

	// tablesAtOnce lets a store commit many of a round's tables together.
	tablesAtOnce = 64
)

func (cs *Clubs) directAll() {
	var stepping sync.Map // so that one slow club holds up no other
	step := func() {
		for _, id := range cs.playingHere() {
			if _, busy := stepping.LoadOrStore(id, true); !busy {
				cs.Tasks.Go(func() { defer stepping.Delete(id); cs.direct(id) })
			}
		}
	}
	cs.recheck()
	step()
	cs.Tasks.Every(recheckEvery, cs.recheck)
	cs.Tasks.Every(stepEvery, step)
}

// recheck has the next step look at every table of every tournament under way.
func (cs *Clubs) recheck() {
	ids, err := cs.Store.PlayingClubs(cs.Tasks.Context())
	cs.Tasks.Report("looking for tournaments", err)
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for _, id := range ids {
		s := cs.slot(id)
		s.playing = true
		s.running.Clear()
	}
}

// playingHere returns the clubs in memory that have a tournament under way, having dropped the idle ones.
func (cs *Clubs) playingHere() (ids []string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for id, s := range cs.slots {
		if s.playing {
			ids = append(ids, id)
		} else if s.users == 0 && time.Since(s.lastUsed) > idleAfter {
			delete(cs.slots, id)
		}
	}
	return ids
}

// roundEnded is called with the table locked.
func (cs *Clubs) roundEnded(club, tableID string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if s := cs.slots[club]; s != nil {
		s.running.Delete(tableID)
	}
	cs.Tasks.Go(func() { cs.step(club, false) })
}

// direct takes the next step of a club's tournament.
func (cs *Clubs) direct(id string) { cs.step(id, true) }

// step does nothing, unless always is set, if another has already seen to every table.
func (cs *Clubs) step(id string, always bool) {
	ctx := cs.Tasks.Context()
	err := cs.with(ctx, id, func(c *club) error {
		if !c.Playing || (!always && len(c.unchecked()) == 0) {
			return nil
		}
		cs.checkTables(ctx, c)
		boards := len(c.boards)
		cs.advance(c, c.latest())
		if err := cs.save(ctx, c); err != nil || len(c.boards) == boards {
			return err
		}
		cs.checkTables(ctx, c)
		return nil
	})
	if !errors.Is(err, errNoClub) {
		cs.Tasks.Report("running a tournament", err)
	}
}

// unchecked returns the unfinished boards whose tables this node has not lately seen in play.
func (c *club) unchecked() (boards []*board) {
	for _, b := range c.boards {
		if b.over() {
			continue
		}
		if _, seen := c.running.Load(b.ID); !seen {
			boards = append(boards, b)
		}
	}
	return boards
}

// checkTables makes tables agree with their boards, which must be as stored, and
// copies the results of those that have ended.
func (cs *Clubs) checkTables(ctx context.Context, c *club) {
	t, boards := c.latest(), c.unchecked()
	reports, errs := make([]*table.Report, len(boards)), make([]error, len(boards))
	var group errgroup.Group
	group.SetLimit(tablesAtOnce)
	for i, b := range boards {
		c.running.Store(b.ID, true) // first, so that an ending meanwhile is not forgotten
		group.Go(func() error {
			reports[i], errs[i] = cs.Tables.Direct(ctx, b.ID,
				func() (*table.Table, error) { return cs.tableFor(c, t, b) },
				func(at *table.Table) error { return c.instruct(at, t, b) })
			return nil
		})
	}
	_ = group.Wait() // failures are in errs
	for i, b := range boards {
		switch err := errs[i]; {
		case reports[i] != nil:
			c.finish(b, reports[i])
		case errors.Is(err, errNoMember):
			c.finish(b, &table.Report{})
		case err != nil && refusal.Of(err).Kind == refusal.Invalid:
			// No round can be dealt any more, as when the tournament's set has been deleted.
			c.finish(b, &table.Report{})
			t.Closing = true
			c.touch(t)
		case err != nil && refusal.Of(err).Kind < refusal.Broken:
			// The table can never open. Pausing its members keeps them from being paired for another such.
			c.finish(b, &table.Report{Absent: []int{0, len(b.Members) - 1}})
		default:
			cs.Tasks.Report("running a tournament's table", err) // the next recheck tries again
		}
	}
}

func (cs *Clubs) tableFor(c *club, t *tournament, b *board) (*table.Table, error) {
	holders := make([]table.Holder, len(b.Members))
	for seat, member := range b.Members {
		if member == "" {
			holders[seat].Bot = b.Bot
		} else if holders[seat] = (table.Holder{Player: c.playerOf(member), Member: member}); holders[seat].Player == "" {
			return nil, errNoMember
		}
	}
	g, err := cs.Games.Find(t.Game)
	if err != nil {
		return nil, err
	}
	at := table.ForTournament(b.ID, table.Policy{Club: c.ID, Tournament: t.ID}, g, t.Options, holders, t.Clock.Seconds())
	at.Sample = t.Sample
	return at, nil
}

// instruct does at a table whatever the club has decided since it opened.
func (c *club) instruct(at *table.Table, t *tournament, b *board) error {
	if t.Stopped || b.Corrected {
		return at.Stop()
	}
	if gone := slices.IndexFunc(b.Members, func(m string) bool { return m != "" && c.playerOf(m) == "" }); gone >= 0 {
		return at.Forfeit(gone)
	}
	for seat, member := range b.Members {
		if err := at.PassSeat(seat, c.playerOf(member)); err != nil {
			return err
		}
	}
	at.Hold(t.Paused, storage.Now())
	return nil
}

var points = map[game.Outcome]float64{game.Win: 1, game.Draw: 0.5}

func (c *club) finish(b *board, report *table.Report) {
	b.Ended = storage.Now()
	c.touch(b)
	c.running.Delete(b.ID)
	for _, seat := range report.Absent {
		c.setAway(b.Members[seat], true)
	}
	if b.Corrected {
		return
	}
	for _, outcome := range report.Outcomes {
		b.Points = append(b.Points, points[outcome])
	}
	if len(b.Points) == 1 {
		if b.Score = report.Scores[0]; b.Points[0] == 1 {
			b.TookMs = max(report.Took.Milliseconds(), 1)
		}
	}
}
