package room_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/coach"
	"parlor/internal/fairshare"
	"parlor/internal/game"
	"parlor/internal/games/tictactoe"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/think"
)

const thought = time.Second

// slowRoom reopens the room on one core, with a tic-tac-toe whose bot and judge take
// a second. It returns the count of their thoughts, and a second node's configuration.
func (e *evening) slowRoom(link *wire) (*atomic.Int32, room.Config) {
	type sight = game.Sight[tictactoe.View, tictactoe.Event]
	spec, thoughts := tictactoe.Spec, new(atomic.Int32)
	ponder := func() { thoughts.Add(1); time.Sleep(thought) }
	spec.Bots = []game.Bot[tictactoe.View, tictactoe.Event]{{Name: "slow", Choose: func(s sight) game.Decision {
		ponder()
		return game.Decision{Move: s.Legal[0]}
	}}}
	spec.Judge = func(s sight, played string) game.Judgement { ponder(); return tictactoe.Spec.Judge(s, played) }
	slow := game.List{game.Define(spec)}
	config := func() room.Config {
		c := room.Config{Games: slow, Thinker: think.NewPool(e.ctx, slow, 1)}
		if link != nil {
			c.Cluster = link
		}
		return c
	}
	e.Close()
	e.Room = e.node(config())
	e.t.Cleanup(func() { e.Close(); time.Sleep(2 * thought) })
	return thoughts, config()
}

func TestOnePlayersBotsDoNotHoldUpAnothersEvenAtTheSameHostsTables(t *testing.T) {
	inRoom(t, func(e *evening) {
		const tables = 40
		e.slowRoom(nil)
		for range tables {
			e.table("tictactoe", "bot:slow", "me")
			e.table("tictactoe", "bot:slow", "bot:slow")
		}
		synctest.Wait()
		id := e.table("tictactoe", "bot:slow", "open")
		time.Sleep(thought)
		if e.look(e.bo, id).Ply != 1 {
			t.Error("Bo's bot is waiting behind Ada's")
		}
		time.Sleep(tables * thought)
		all, err := e.Tables.List(e.ctx, e.ada)
		e.ok(err)
		alone := 0
		for _, v := range all {
			if v.Seats[1].Bot != "" {
				alone += v.Ply
			} else if v.Ply != 1 {
				t.Fatal("not all of Ada's bots have moved")
			}
		}
		if alone < tables || alone > tables+1 {
			t.Errorf("the tables of bots alone made %d moves in %d seconds", alone, tables+1)
		}
	})
}

func TestOnePlayersReviewsHoldUpNobodyAndStopWhenNobodyWaits(t *testing.T) {
	inRoom(t, func(e *evening) {
		thoughts, _ := e.slowRoom(nil)
		var ids []string
		for range coach.MaxReviews + 2 {
			ids = append(ids, e.table("tictactoe", "me", "me"))
			e.play(ids[len(ids)-1], firstWins)
		}
		adas, hangUp := context.WithCancel(fairshare.WithAsker(e.ctx, e.ada))
		hangUp() // so that no request waits
		for _, id := range ids[:coach.MaxReviews] {
			e.ok(errOf(e.Tutor.Review(adas, "", id, 1, review.Page{})))
		}
		e.refused(refusal.TooMany, errOf(e.Tutor.Review(adas, "", ids[coach.MaxReviews], 1, review.Page{})))

		start := time.Now()
		for complete := false; !complete; {
			r, err := e.Tutor.Review(fairshare.WithAsker(e.ctx, e.bo), "", ids[coach.MaxReviews+1], 1, review.Page{})
			e.ok(err)
			complete = r.Complete
		}
		if took := time.Since(start); took > 6*thought {
			t.Errorf("Bo's five moves took %v", took)
		}
		time.Sleep(time.Hour)
		if n := thoughts.Load(); n > 20 {
			t.Errorf("%d moves were judged", n)
		}
	})
}

func TestABotStopsThinkingAboutATableThatIsGone(t *testing.T) {
	inRoom(t, func(e *evening) {
		thoughts, _ := e.slowRoom(nil)
		for range 10 {
			e.ok(e.Tables.Leave(e.ctx, e.ada, e.table("tictactoe", "bot:slow", "me")))
		}
		if time.Sleep(time.Minute); thoughts.Load() > 1 {
			t.Errorf("the bot thought %d times", thoughts.Load())
		}
	})
}

func TestOfTwoNodesThinkingAtOneTableOnlyTheQuickerGoesOn(t *testing.T) {
	inRoom(t, func(e *evening) {
		thoughts, second := e.slowRoom(&wire{store: e.store})
		id := e.table("tictactoe", "bot:slow", "bot:slow")
		time.Sleep(thought / 2)
		e.node(second) // which resumes whatever is due
		time.Sleep(time.Minute)
		if moves := e.look("", id).Ply; moves != 7 || int(thoughts.Load()) != moves+1 {
			t.Errorf("%d moves took %d thoughts", moves, thoughts.Load())
		}
	})
}

func TestABotsTurnIsOverdueHoweverFarTheClockIsSetBack(t *testing.T) {
	inRoom(t, func(e *evening) {
		e.slowRoom(nil)
		id := e.table("tictactoe", "bot:slow", "me")
		if ids, err := e.store.Overdue(e.ctx, storage.Now().AddDate(-1, 0, 0), 9); !slices.Equal(ids, []string{id}) {
			t.Errorf("got %v, %v", ids, err)
		}
	})
}
