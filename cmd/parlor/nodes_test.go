package main

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/storage"
	"parlor/internal/storage/sqlstore"
	"parlor/internal/storage/sqlstore/pgtest"
	"parlor/internal/table"
)

var postgres pgtest.Server

func TestMain(m *testing.M) {
	defer postgres.Close()
	m.Run()
}

// cluster is real nodes on a real PostgreSQL.
type cluster struct {
	t        *testing.T
	database string
	nodes    []*parlortest.Server
}

// startCluster starts its nodes all at once on an empty database, so each test
// also shows that they migrate it safely.
func startCluster(t *testing.T, size int) *cluster {
	c := &cluster{t: t, database: postgres.NewDatabase(t), nodes: make([]*parlortest.Server, size)}
	binary := parlortest.Binary(t)
	var starting sync.WaitGroup
	for n := range c.nodes {
		c.nodes[n] = &parlortest.Server{Binary: binary, Args: []string{"--database", c.database}}
		starting.Go(func() { c.nodes[n].Start(t) })
	}
	if starting.Wait(); t.Failed() {
		t.FailNow()
	}
	c.awaitListeners()
	return c
}

// awaitSessions waits until at least so many of the database's sessions meet a condition.
func (c *cluster) awaitSessions(count int, condition string) {
	c.t.Helper()
	conn := pgtest.Connect(c.t, c.database)
	parlortest.Eventually(c.t, condition, func() bool {
		var found int
		err := conn.QueryRow(c.t.Context(), `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND `+condition).Scan(&found)
		return err == nil && found >= count
	})
}

func (c *cluster) awaitListeners() {
	c.awaitSessions(len(c.nodes), `query LIKE 'LISTEN %' AND state = 'idle'`)
}

// pair seats two players at tic-tac-toe, each through a node of their own.
func (c *cluster) pair() (ada, bo *parlortest.Client, v *live.View) {
	ada, bo = c.nodes[0].Client().NewPlayer("Ada"), c.nodes[1].Client().NewPlayer("Bo")
	return ada, bo, bo.Join(ada.NewTable("tictactoe", "me", "open").ID)
}

// kindsOf returns the kind of each entry of a finished first round.
func kindsOf(player *parlortest.Client, id string) string {
	var record live.Record
	player.Do("GET tables/"+id+"/rounds/1", nil).Expect(http.StatusOK).Into(&record)
	var kinds []string
	for _, e := range record.Entries {
		kinds = append(kinds, strings.TrimSpace(e.Bot+" "+string(e.Kind)))
	}
	return strings.Join(kinds, ", ")
}

func TestPlayersOnDifferentNodesShareATable(t *testing.T) {
	t.Parallel()
	ada, bo, v := startCluster(t, 2).pair()
	sockets := []*parlortest.Socket{ada.Watch(v.ID), bo.Watch(v.ID)}

	// Presence and reactions are not stored, so these show that signals arrive.
	for !sockets[0].Next(live.UpdatePresence).Connected[1] {
		t.Log("Bo is not connected yet")
	}
	bo.Do("POST tables/"+v.ID+"/reactions", `{"name":"wow"}`)
	if got := *sockets[0].Next(live.UpdateReaction).Reaction; got.Seat != 1 || got.Name != "wow" {
		t.Errorf("got the reaction %+v", got)
	}

	for ply, move := range []string{"a1", "b1", "a2", "b2", "a3"} {
		sockets[ply%2].Move(v, move)
		v = sockets[1-ply%2].AwaitPly(ply + 1)
	}
	if !slices.Equal(v.Winners, []int{0}) || v.Seats[1].Tally.Losses != 1 {
		t.Errorf("Bo sees the winners %v and the seats %+v", v.Winners, v.Seats)
	}
}

func TestOfTwoMovesThatRaceOnTwoNodesOneStands(t *testing.T) {
	t.Parallel()
	c := startCluster(t, 2)
	ada, _, v := c.pair()
	devices, moves := []*parlortest.Client{ada, ada.At(c.nodes[1].URL)}, []string{"a1", "c3"}

	// Each node accepts its move before either can store it.
	release := c.holdMoves("true")
	statuses := make([]int, len(devices))
	var racing sync.WaitGroup
	for n, device := range devices {
		racing.Go(func() {
			if response, err := device.Try("POST tables/"+v.ID+"/moves", parlortest.Move(v, moves[n])); err == nil {
				statuses[n] = response.Status
			}
		})
	}
	c.awaitSessions(2, `wait_event = 'advisory'`)
	release()
	racing.Wait()

	winner := slices.Index(statuses, http.StatusOK)
	if winner < 0 || statuses[1-winner] != http.StatusConflict {
		t.Fatalf("statuses %v, want one 200 and one 409", statuses)
	}
	for _, node := range c.nodes {
		node.Client().Do("GET tables/"+v.ID, nil).Expect(http.StatusOK, `"ply":1,`)
	}
	ada.Do("POST tables/"+v.ID+"/resign", `{"round":1}`).Expect(http.StatusOK)
	devices[1-winner].Do("GET tables/"+v.ID+"/rounds/1", nil).Expect(http.StatusOK, `"move":"`+moves[winner]).Without(`"move":"` + moves[1-winner])
}

// holdMoves makes the storing of each move that meets a condition wait for release.
func (c *cluster) holdMoves(condition string) (release func()) {
	conn := pgtest.Connect(c.t, c.database)
	_, err := conn.Exec(c.t.Context(), `
		CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END';
		CREATE TRIGGER hold BEFORE INSERT ON moves FOR EACH ROW WHEN (`+condition+`) EXECUTE FUNCTION hold();
		SELECT pg_advisory_lock(1)`)
	if err != nil {
		c.t.Fatal(err)
	}
	return func() { _ = conn.Close(c.t.Context()) }
}

func TestANodeKilledInABotsTurnStrandsNothing(t *testing.T) {
	t.Parallel()
	c := startCluster(t, 3)
	release := c.holdMoves(`NEW.bot <> ''`)
	ada := c.nodes[0].Client().NewPlayer("Ada")
	v := ada.Play(ada.NewTable("tictactoe", "me", "bot:easy"), "b2")
	c.awaitSessions(1, `wait_event = 'advisory'`)
	c.nodes[0].Kill()

	// Both survivors take up the turn unasked, so that they race for it too.
	c.awaitSessions(3, `wait_event_type = 'Lock'`)
	release()
	ada = ada.At(c.nodes[1].URL)
	ada.Watch(v.ID).AwaitPly(2)
	ada.Do("POST tables/"+v.ID+"/resign", `{"round":1}`).Expect(http.StatusOK)
	if got := kindsOf(ada.At(c.nodes[2].URL), v.ID); got != "move, easy move, resign" {
		t.Errorf("the record has: %s", got)
	}
}

func TestANodeKilledWhileAClockRunsStrandsNothing(t *testing.T) {
	t.Parallel()
	c := startCluster(t, 2)
	ada := c.nodes[0].Client().NewPlayer("Ada")
	v := ada.Do("POST tables", live.Arrangement{
		Game: "memory", Seats: []string{"me"}, Options: game.Options{"mode": "custom", "seconds": 3},
	}).Expect(http.StatusCreated).Table()
	elsewhere := ada.At(c.nodes[1].URL)
	socket := elsewhere.Watch(v.ID)
	ada.Play(v, "begin")
	c.nodes[0].Kill()

	socket.AwaitPly(2)
	if got := kindsOf(elsewhere, v.ID); got != "move, timeout" {
		t.Errorf("the record has: %s", got)
	}
}

func TestALostNotificationHeals(t *testing.T) {
	t.Parallel()
	c := startCluster(t, 2)
	_, bo, v := c.pair()
	socket := bo.Watch(v.ID)
	socket.AwaitPly(0)

	// This is a node that stores a move and dies before it can tell the others.
	silent, err := sqlstore.Open(t.Context(), sqlstore.Config{URL: c.database})
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	if err := silent.Commit(t.Context(), &storage.Change{Table: v.ID, Round: 1, Entries: []table.Entry{{Kind: table.Move, Move: "b2"}}}); err != nil {
		t.Fatal(err)
	}
	if v = socket.AwaitPly(1); len(v.Legal) != 8 || slices.Contains(v.Legal, "b2") {
		t.Errorf("Bo may play %v", v.Legal)
	}
}

// This test is not parallel, since the others share its PostgreSQL.
func TestARestartOfPostgresHeals(t *testing.T) {
	c := startCluster(t, 2)
	ada, bo, v := c.pair()
	socket := ada.Watch(v.ID)
	v = ada.Play(v, "b2")
	postgres.Crash(t, func() {
		bo.Do("POST tables/"+v.ID+"/moves", parlortest.Move(v, "a1")).Refused(http.StatusServiceUnavailable, "database")
		ada.Do("GET /healthz", nil).Expect(http.StatusServiceUnavailable)
	})
	c.awaitListeners()
	for _, player := range []*parlortest.Client{ada, bo} {
		parlortest.Eventually(t, "the node is healthy", func() bool { return player.Do("GET /healthz", nil).Status == http.StatusOK })
	}
	bo.Play(v, "c3")
	if v = socket.AwaitPly(2); len(v.Legal) != 7 || !slices.Contains(v.Legal, "a1") {
		t.Errorf("Ada may play %v", v.Legal)
	}
	bo.Do("POST tables/"+v.ID+"/reactions", `{"name":"clap"}`)
	socket.Next(live.UpdateReaction)
}
