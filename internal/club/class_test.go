package club_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/club"
	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/storage/docstore"
	"parlor/internal/table"
)

// mortal is a store that takes only so many more writes, as one does whose node is killed.
type mortal struct {
	storage.Store
	writes atomic.Int64
}

var errKilled = errors.New("killed")

func (s *mortal) Commit(ctx context.Context, c *storage.Change) error {
	if s.writes.Add(-1) < 0 {
		return errKilled
	}
	return s.Store.Commit(ctx, c)
}

func (s *mortal) SaveClub(ctx context.Context, c storage.ClubChange) error {
	if s.writes.Add(-1) < 0 {
		return errKilled
	}
	return s.Store.SaveClub(ctx, c)
}

// class is a club with its teacher and pupils, who are called P0, P1 and so on.
type class struct {
	*room.Room
	t       testing.TB
	ctx     context.Context
	shelf   *docstore.Memory
	store   *mortal
	id      string
	teacher string
	pupils  []string          // players
	members []string          // of each pupil
	players map[string]string // by member
}

func inClass(t *testing.T, pupils int, test func(c *class)) {
	synctest.Test(t, func(t *testing.T) {
		shelf := new(docstore.Memory)
		c := newClass(t, docstore.Store{Shelf: shelf}, pupils)
		c.shelf = shelf
		test(c)
	})
}

func newClass(t testing.TB, store storage.Store, pupils int) *class {
	c := &class{t: t, ctx: t.Context(), store: &mortal{Store: store}, players: map[string]string{}}
	c.restart()
	c.teacher = c.player()
	c.id = must(c.Clubs.New(c.ctx, c.teacher, "Class 4B")).ID
	for range pupils {
		c.join()
	}
	return c
}

func (c *class) restart() {
	if c.Room != nil {
		c.Close()
	}
	c.store.writes.Store(1 << 40)
	c.Room = room.Open(room.Config{Games: games.All(), Store: c.store})
	c.t.Cleanup(c.Close)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func (c *class) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *class) refused(id string, err error) {
	c.t.Helper()
	if err == nil || refusal.Of(err).Message.ID != id {
		c.t.Errorf("got %v, want %s", err, id)
	}
}

func (c *class) same(what string, got, want any) {
	c.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		c.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (c *class) player() string {
	return must(c.Players.New(c.ctx, player.Profile{Name: "At Home"})).ID
}

func (c *class) join() string {
	id := c.player()
	member := must(c.Clubs.Join(c.ctx, id, c.id, fmt.Sprint("P", len(c.pupils)))).You
	c.pupils, c.members, c.players[member] = append(c.pupils, id), append(c.members, member), id
	return id
}

// begin plays tic-tac-toe unless the plan names a game.
func (c *class) begin(p club.Plan) *club.Tournament {
	if p.Game == "" {
		p.Game = "tictactoe"
	}
	return must(c.Clubs.Begin(c.ctx, c.teacher, c.id, p))
}

// after returns the latest tournament as a player sees it after a while.
func (c *class) after(wait time.Duration, caller string) *club.Tournament {
	time.Sleep(wait)
	synctest.Wait()
	return must(c.Clubs.Tournament(c.ctx, caller, must(c.Clubs.Lobby(c.ctx, caller, c.id)).Tournament.ID))
}

// at returns the player in one seat of a board.
func (c *class) at(b club.Board, seat int) string { return c.players[*b.Members[seat]] }

// resign gives a board to whoever starts there, unless a bot does.
func (c *class) resign(b club.Board) error {
	seat := 1
	if b.Members[1] == nil {
		seat = 0
	}
	return errOf(c.Tables.Resign(c.ctx, c.at(b, seat), b.Table, 1, nil))
}

// playOut ends each board within a second of its start, until the tournament is over.
func (c *class) playOut() *club.Tournament {
	c.t.Helper()
	for range 1000 {
		v := c.after(time.Second, c.teacher)
		if v.Status == table.Over {
			return v
		}
		for _, b := range v.Boards {
			if !b.Over {
				c.ok(c.resign(b))
			}
		}
	}
	c.t.Fatal("the tournament never ended")
	return nil
}

func (c *class) move(caller, id string, ply int, move string) {
	c.t.Helper()
	c.ok(errOf(c.Tables.Move(c.ctx, caller, id, live.Move{Place: live.Place{Round: 1, Ply: ply}, Move: move})))
}

// wantFair fails unless no pair met twice, nobody had two byes, and the points add up.
func (c *class) wantFair(v *club.Tournament, boards, byes int) {
	c.t.Helper()
	met, points := map[[2]string]bool{}, 0.0
	for _, b := range v.Boards {
		pair := [2]string{min(*b.Members[0], *b.Members[1]), max(*b.Members[0], *b.Members[1])}
		c.same("met before", met[pair], false)
		met[pair] = true
	}
	for _, s := range v.Standings {
		points += s.Points
		c.same("a second bye", s.Byes > 1, false)
	}
	c.same("boards", len(v.Boards), boards)
	c.same("points", points, boards+byes)
}
