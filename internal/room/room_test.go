package room_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/storage/docstore"
	"parlor/internal/table"
)

// shaky is a store that can be made to fail, before or after it commits.
type shaky struct {
	storage.Store
	full, mute atomic.Bool
	meanwhile  atomic.Pointer[storage.Change] // is stored just before the next commit
	committed  func(*storage.Change)          // is told of each commit
}

func (s *shaky) Commit(ctx context.Context, c *storage.Change) error {
	if s.full.Load() {
		return errors.New("disk full")
	}
	if rival := s.meanwhile.Swap(nil); rival != nil {
		if err := s.Store.Commit(ctx, rival); err != nil {
			return err
		}
	}
	err := s.Store.Commit(ctx, c)
	if err == nil && s.committed != nil {
		s.committed(c)
	}
	if s.mute.Load() {
		return errors.New("connection lost")
	}
	return err
}

// evening is a room with three players, in a bubble of fake time.
type evening struct {
	*room.Room
	t           *testing.T
	ctx         context.Context
	store       *shaky
	ada, bo, cy string
}

func inRoom(t *testing.T, test func(e *evening)) {
	synctest.Test(t, func(t *testing.T) {
		e := &evening{t: t, ctx: t.Context(), store: &shaky{Store: docstore.Store{Shelf: new(docstore.Memory)}}}
		e.Room = e.node(room.Config{})
		e.ada, e.bo, e.cy = e.player("Ada"), e.player("Bo"), e.player("Cy")
		test(e)
	})
}

// node opens another room on the same store.
func (e *evening) node(config room.Config) *room.Room {
	if config.Games == nil {
		config.Games = games.All()
	}
	config.Store = e.store
	r := room.Open(config)
	e.t.Cleanup(r.Close)
	return r
}

func (e *evening) ok(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e *evening) view(v *live.View, err error) *live.View {
	e.t.Helper()
	e.ok(err)
	return v
}

func (e *evening) refused(kind refusal.Kind, err error) {
	e.t.Helper()
	if err == nil || refusal.Of(err).Kind != kind {
		e.t.Errorf("got %v, want a %d", err, kind)
	}
}

func errOf[T any](_ T, err error) error { return err }

func (e *evening) player(name string) string {
	identity, err := e.Players.New(e.ctx, player.Profile{Name: name})
	e.ok(err)
	return identity.ID
}

// table opens Ada's table, at which Bo takes any open seat.
func (e *evening) table(game string, seats ...string) string {
	e.t.Helper()
	v := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: game, Seats: seats}))
	if v.Status == table.Waiting {
		e.view(e.Tables.Join(e.ctx, e.bo, v.ID, false))
	}
	return v.ID
}

// look returns the table once the bots have moved.
func (e *evening) look(player, id string) *live.View {
	e.t.Helper()
	synctest.Wait()
	return e.view(e.Tables.View(e.ctx, player, id))
}

func move(round, ply int, text string) live.Move {
	return live.Move{Place: live.Place{Round: round, Ply: ply}, Move: text}
}

// play makes each move for whichever of Ada and Bo is to move.
func (e *evening) play(id, moves string) {
	e.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		player, v := e.ada, e.look(e.ada, id)
		if len(v.Legal) == 0 {
			player = e.bo
		}
		e.view(e.Tables.Move(e.ctx, player, id, move(v.Round, v.Ply, text)))
	}
}

// screen collects a watcher's updates.
type screen struct {
	*live.Watcher
	mu      sync.Mutex
	updates []live.Update
}

func (e *evening) watch(r *room.Room, player, id string) *screen {
	s := &screen{}
	var err error
	s.Watcher, err = r.Tables.Watch(e.ctx, player, id, func(u live.Update) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.updates = append(s.updates, u)
	})
	e.ok(err)
	return s
}

// take returns the updates of one type since the last call.
func (s *screen) take(kind live.UpdateType) (updates []live.Update) {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, u := range s.updates {
		if u.Type == kind {
			updates = append(updates, u)
		}
	}
	s.updates = nil
	return updates
}

func TestEveryGamePlaysToItsEndAndIsReviewed(t *testing.T) {
	for _, g := range games.All() {
		if g.ID == "fourinarow" {
			continue // exact judgements of random play are too slow here; its own tests cover them
		}
		t.Run(g.ID, func(t *testing.T) {
			inRoom(t, func(e *evening) {
				id := e.table(g.ID, "bot:medium", "bot:easy")
				if v := e.look("", id); v.Status != table.Over || len(v.Winners) == 0 {
					t.Fatalf("the round is %s with winners %v", v.Status, v.Winners)
				}
				r, err := e.Tutor.Review(e.ctx, "", id, 1, review.Page{})
				e.ok(err)
				if !r.Complete || len(r.Moves) != e.look("", id).Ply {
					t.Errorf("%d of %d moves judged", len(r.Moves), r.Total)
				}
			})
		})
	}
}

func TestWatchersGetEachMoveOnceWithOnlyItsEvents(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.play(id, "a1")
		s := e.watch(e.Room, e.bo, id)
		if first := s.take(live.UpdateTable); len(first) != 1 || first[0].Table.Events[0].Ply != 1 {
			t.Fatalf("on connecting: %+v", first)
		}
		for range 2 {
			e.ok(s.Move(e.ctx, move(1, 1, "b2")))
		}
		got := s.take(live.UpdateTable)
		if len(got) != 1 || len(got[0].Table.Events) != 1 || got[0].Table.Events[0].Ply != 2 {
			t.Errorf("after a move sent twice: %+v", got)
		}
	})
}

func TestTheLastMoveCanBeRepeatedAfterARematch(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "me")
		e.play(id, "a1 a2 b1 b2 c1")
		e.view(e.Tables.Rematch(e.ctx, e.ada, id, 1))
		if v := e.view(e.Tables.Move(e.ctx, e.ada, id, move(1, 4, "c1"))); v.Round != 2 || v.Ply != 0 {
			t.Errorf("round %d, ply %d", v.Round, v.Ply)
		}
		e.refused(refusal.Conflict, errOf(e.Tables.Move(e.ctx, e.ada, id, move(1, 4, "c3"))))
	})
}

func TestARecordIsSecretUntilItsRoundIsOver(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("gofish", "me", "open")
		e.refused(refusal.Conflict, errOf(e.Tables.Record(e.ctx, "", id, 1)))
		e.refused(refusal.Conflict, errOf(e.Tutor.Review(e.ctx, "", id, 1, review.Page{})))
		e.refused(refusal.Conflict, errOf(e.Coach.Frames(e.ctx, id, 1, review.Window{Eyes: -2})))
		e.refused(refusal.Conflict, errOf(e.Coach.Practise(e.ctx, e.ada, id, 1, coach.PracticeStart{})))
		e.refused(refusal.NotFound, errOf(e.Tables.Record(e.ctx, "", id, 2)))
		export, err := e.Export(e.ctx, e.ada)
		e.ok(err)
		if len(export.Tables) != 1 || len(export.Tables[0].Rounds) != 0 {
			t.Errorf("exported %+v", export.Tables)
		}

		e.view(e.Tables.Resign(e.ctx, e.bo, id, 1, nil))
		record, err := e.Tables.Record(e.ctx, "", id, 1)
		e.ok(err)
		if record.Holders != nil || record.Players[1].Name != "Bo" || record.Entries[0].Kind != table.Resign {
			t.Errorf("got %+v", record)
		}
	})
}

func TestHintIsNotedAndPracticeStartsBeforeTheMove(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "me")
		e.play(id, "a1 a2 b1 b2")
		advice, err := e.Tables.Hint(e.ctx, e.ada, id, live.Place{Round: 1, Ply: 4})
		e.ok(err)
		if events := advice.Table.Events; advice.Move != "c1" || events[len(events)-1].Type != table.Hint {
			t.Errorf("hint %q with events %+v", advice.Move, events)
		}
		e.play(id, "c1")

		v := e.view(e.Coach.Practise(e.ctx, e.cy, id, 1, coach.PracticeStart{Ply: 3}))
		if !v.Practice || v.Ply != 3 || v.Turn != 1 || len(v.Legal) != 6 || v.Seats[0].Bot != "hard" {
			t.Errorf("practice table: %+v", v)
		}
		e.refused(refusal.Invalid, errOf(e.Coach.Practise(e.ctx, e.cy, id, 1, coach.PracticeStart{Ply: 4})))
	})
}

func TestCodeFindsATableOnlyWhileASeatIsOpen(t *testing.T) {
	inRoom(t, func(e *evening) {
		v := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: "tictactoe", Seats: []string{"me", "open"}}))
		if id, err := e.Tables.FindCode(e.ctx, " "+strings.ToLower(v.Code[:3])+"-"+v.Code[3:]); id != v.ID {
			t.Errorf("found %q, %v", id, err)
		}
		if seen := e.look(e.bo, v.ID); len(seen.You) != 0 || seen.Status != table.Waiting {
			t.Errorf("looking took a seat: %+v", seen)
		}
		e.view(e.Tables.Join(e.ctx, e.bo, v.ID, false))
		e.refused(refusal.NotFound, errOf(e.Tables.FindCode(e.ctx, v.Code)))
		e.refused(refusal.NotFound, errOf(e.Tables.FindCode(e.ctx, "")))
	})
}

func TestOnlyAnAbsentPlayersSeatCanBeLent(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.play(id, "b2")
		ada, bo := e.watch(e.Room, e.ada, id), e.watch(e.Room, e.bo, id)
		e.refused(refusal.Conflict, errOf(e.Tables.Lend(e.ctx, e.ada, id, 1)))
		e.refused(refusal.Conflict, errOf(e.Tables.Reissue(e.ctx, e.ada, id, 1)))
		bo.Close()
		if got := ada.take(live.UpdatePresence); len(got) != 2 || !got[0].Connected[1] || got[1].Connected[1] {
			t.Errorf("Ada was told %+v", got)
		}
		e.view(e.Tables.Lend(e.ctx, e.ada, id, 1))
		if v := e.look(e.ada, id); v.Ply != 3 || !v.Seats[1].Lent || v.Seats[1].Name != "Bo" {
			t.Errorf("ply %d, seat %+v", v.Ply, v.Seats[1])
		}
	})
}

func TestATableThatIsDeletedInARoundFreesItsStakes(t *testing.T) {
	inRoom(t, func(e *evening) {
		v := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: "triad", Seats: []string{"open", "bot:easy"}, Options: game.Options{"trade": "one"}}))
		e.view(e.Tables.Join(e.ctx, e.bo, v.ID, true))
		e.view(e.Tables.Reissue(e.ctx, e.ada, v.ID, 0))
		e.ok(e.Tables.Leave(e.ctx, e.ada, v.ID))
		if kept, err := e.store.Kept(e.ctx, e.bo, "triad"); err != nil || kept.Data == nil || strings.Contains(string(kept.Data), v.ID) {
			t.Errorf("Bo keeps %s, %v", kept.Data, err)
		}
	})
}

func TestIdleTablesLeaveMemory(t *testing.T) {
	inRoom(t, func(e *evening) {
		idle, watched := e.table("tictactoe", "me", "me"), e.table("tictactoe", "me", "me")
		e.play(idle, "a1")
		e.watch(e.Room, e.ada, watched)
		e.refused(refusal.NotFound, errOf(e.Tables.View(e.ctx, "", "made-up")))
		time.Sleep(2 * time.Minute)
		if n := e.Tables.InMemory(); n != 1 {
			t.Errorf("%d tables in memory, want the watched one", n)
		}
		if v := e.look(e.ada, idle); v.Ply != 1 {
			t.Errorf("the idle table came back at ply %d", v.Ply)
		}
	})
}

func TestTablesPerPlayerAreLimited(t *testing.T) {
	inRoom(t, func(e *evening) {
		solo := live.Arrangement{Game: "tictactoe", Seats: []string{"me", "me"}}
		lavish := e.node(room.Config{Unlimited: true})
		var last *live.View
		for range live.MaxTables {
			last = e.view(lavish.Tables.Open(e.ctx, e.ada, solo))
		}
		e.refused(refusal.TooMany, errOf(e.Tables.Open(e.ctx, e.ada, solo)))
		e.view(e.Tables.Join(e.ctx, e.ada, last.ID, false))
		invited := e.view(e.Tables.Open(e.ctx, e.bo, live.Arrangement{Game: "tictactoe", Seats: []string{"me", "open"}}))
		e.refused(refusal.TooMany, errOf(e.Tables.Join(e.ctx, e.ada, invited.ID, false)))
		e.ok(e.Tables.Leave(e.ctx, e.ada, last.ID))
		e.view(e.Tables.Open(e.ctx, e.ada, solo))
	})
}
