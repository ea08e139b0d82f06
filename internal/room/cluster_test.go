package room_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/cluster"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage"
)

// wire is a cluster inside one process, which can be made to lose every signal.
type wire struct {
	store storage.Store
	cut   atomic.Bool
	ears  sync.Map
	last  atomic.Pointer[cluster.Signal]
}

func (w *wire) Send(s cluster.Signal) {
	if w.last.Store(&s); !w.cut.Load() {
		for ear := range w.ears.Range {
			(*ear.(*func(cluster.Signal)))(s)
		}
	}
}

func (w *wire) Listen(_ context.Context, hear func(cluster.Signal)) { w.ears.Store(&hear, nil) }

func (w *wire) Heads(ctx context.Context, ids []string) (map[string]cluster.Head, error) {
	heads := map[string]cluster.Head{}
	for _, id := range ids {
		if header, record, err := w.store.Table(ctx, id, 0, 0); err == nil {
			heads[id] = cluster.Head{Version: header.Version, Ply: len(record.Entries)}
		}
	}
	return heads, nil
}

func inCluster(t *testing.T, test func(e *evening, other *room.Room, w *wire)) {
	inRoom(t, func(e *evening) {
		w := &wire{store: e.store}
		e.Close()
		e.Room = e.node(room.Config{Cluster: w})
		other := e.node(room.Config{Cluster: w})
		synctest.Wait()
		test(e, other, w)
	})
}

func TestNodesShareMovesPresenceAndReactions(t *testing.T) {
	inCluster(t, func(e *evening, other *room.Room, w *wire) {
		id := e.table("tictactoe", "me", "open")
		ada := e.watch(e.Room, e.ada, id)
		synctest.Wait()
		bo := e.watch(other, e.bo, id)
		if told := bo.take(live.UpdatePresence); len(told) != 1 || !told[0].Connected[0] {
			t.Errorf("Bo was told %+v", told)
		}
		e.play(id, "a1")
		if told := bo.take(live.UpdateTable); len(told) != 1 || told[0].Table.Ply != 1 {
			t.Errorf("Bo was told %+v", told)
		}
		e.ok(other.Tables.React(e.ctx, e.bo, id, "clap"))
		if told := ada.take(live.UpdateReaction); len(told) != 1 || told[0].Reaction.Seat != 1 {
			t.Errorf("Ada was told %+v", told)
		}

		time.Sleep(time.Minute)
		if !e.look(e.ada, id).Seats[1].Connected {
			t.Error("Bo came to look absent while connected")
		}
		w.cut.Store(true)
		time.Sleep(time.Minute)
		if e.look(e.ada, id).Seats[1].Connected {
			t.Error("Bo still looks connected through a silent node")
		}
	})
}

func TestOldNewsOfWhoIsHereIsIgnored(t *testing.T) {
	inCluster(t, func(e *evening, other *room.Room, w *wire) {
		id := e.table("tictactoe", "me", "open")
		e.watch(other, e.bo, id).Close()
		left := *w.last.Load()
		e.watch(other, e.bo, id)
		synctest.Wait()
		w.Send(left)
		if !e.look(e.ada, id).Seats[1].Connected {
			t.Error("Bo reloaded the page, and looks absent")
		}
	})
}

func TestANodeThatIsNewToATableLendsNoSeatInUse(t *testing.T) {
	inCluster(t, func(e *evening, other *room.Room, _ *wire) {
		id := e.table("tictactoe", "me", "open")
		bo := e.watch(e.Room, e.bo, id)
		synctest.Wait()
		e.refused(refusal.Conflict, errOf(other.Tables.Lend(e.ctx, e.ada, id, 1)))
		bo.Close()
		e.view(other.Tables.Lend(e.ctx, e.ada, id, 1))
	})
}

func TestLostSignalsHeal(t *testing.T) {
	inCluster(t, func(e *evening, other *room.Room, w *wire) {
		w.cut.Store(true)
		id := e.table("tictactoe", "me", "open")
		bo := e.watch(other, e.bo, id)
		e.play(id, "a1")
		e.refused(refusal.Conflict, errOf(other.Tables.Move(e.ctx, e.ada, id, move(1, 0, "c3"))))
		e.play(id, "b2 c3")
		e.ok(bo.Move(e.ctx, move(1, 3, "b1")))

		e.play(id, "b3")
		time.Sleep(4 * time.Second)
		var plies []int
		for _, u := range bo.take(live.UpdateTable) {
			for _, event := range u.Table.Events {
				plies = append(plies, event.Ply)
			}
		}
		if len(plies) != 5 || plies[4] != 5 {
			t.Errorf("Bo saw the events of plies %v, want each of five once", plies)
		}
	})
}

func TestANewNameArrivesWithoutItsSignal(t *testing.T) {
	inCluster(t, func(e *evening, other *room.Room, w *wire) {
		bo := e.watch(other, e.bo, e.table("tictactoe", "me", "open"))
		for name, heal := range map[string]func(){
			"Adele":    func() { time.Sleep(6 * time.Minute) },
			"Adelaide": func() { w.Send(cluster.Signal{Kind: cluster.Gap}) },
		} {
			bo.take(live.UpdateTable)
			w.cut.Store(true)
			e.ok(errOf(e.Players.SetProfile(e.ctx, e.ada, player.Profile{Name: name})))
			w.cut.Store(false)
			heal()
			if told := bo.take(live.UpdateTable); len(told) != 1 || told[0].Table.Seats[0].Name != name {
				t.Errorf("Bo was told %+v of %s", told, name)
			}
		}
	})
}

func TestABotsTurnIsLeftToItsNodeWhileThatLives(t *testing.T) {
	inCluster(t, func(e *evening, other *room.Room, w *wire) {
		e.Close()
		time.Sleep(time.Second / 2) // so that the nodes sweep at different moments
		e.Room = e.node(room.Config{Cluster: w, Thinker: daydreamer{}})
		id := e.table("tictactoe", "me", "bot:easy")
		e.play(id, "b2")
		time.Sleep(time.Minute)
		if v := e.view(other.Tables.View(e.ctx, e.ada, id)); v.Ply != 1 {
			t.Errorf("ply %d: the other node took a turn that was in hand", v.Ply)
		}
		e.Close()
		time.Sleep(3 * time.Second)
		if v := e.view(other.Tables.View(e.ctx, e.ada, id)); v.Ply != 2 {
			t.Errorf("ply %d: the other node left a turn stranded", v.Ply)
		}
	})
}
