//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/storage/sqlstore"
	"parlor/internal/table"
)

func isOver(v *live.View) bool { return v.Status == table.Over }

// faulty returns a server of the program with testdata/faulty.go built in.
func faulty(t *testing.T) *parlortest.Server {
	t.Helper()
	folder := filepath.Join(parlortest.Root(), "cmd", "parlor")
	overlay, err := json.Marshal(map[string]map[string]string{
		"Replace": {filepath.Join(folder, "faulty.go"): filepath.Join(folder, "testdata", "faulty.go")},
	})
	path := filepath.Join(t.TempDir(), "overlay.json")
	if err == nil {
		err = os.WriteFile(path, overlay, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &parlortest.Server{Binary: parlortest.Variant(t, "faulty", "-overlay", path)}
}

// intrude opens a server's database as another program would.
func intrude(t *testing.T, s *parlortest.Server) (run func(statement string), db *sql.DB) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(s.Data, sqlstore.DatabaseFile)+"?_pragma=busy_timeout(60000)")
	if err != nil {
		t.Fatal(err)
	}
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return func(statement string) {
		t.Helper()
		if _, err := db.Exec(statement); err != nil {
			t.Fatal(err)
		}
	}, db
}

// keepPlaying plays round after round at a table until the server is gone, and
// returns the last table that it was sent.
func keepPlaying(t *testing.T, c *parlortest.Client, v *live.View, played func()) *live.View {
	for {
		request, body := "/rematch", any(map[string]int{"round": v.Round})
		if !isOver(v) {
			request, body = "/moves", parlortest.Move(v, v.Legal[0])
		}
		response, err := c.Try("POST tables/"+v.ID+request, body)
		if err != nil {
			return v
		}
		if v = new(live.View); response.Status != 200 || json.Unmarshal([]byte(response.Body), v) != nil {
			t.Errorf("status %d: %s", response.Status, response.Body)
			return v
		}
		played()
	}
}

func TestKillLosesNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	s := parlortest.Start(t, "--no-rate-limit")
	ada := s.Client().NewPlayer("Ada")
	var tables []*live.View
	for _, id := range []string{"tictactoe", "fourinarow", "gofish", "triad", "tictactoe", "fourinarow", "gofish", "triad"} {
		tables = append(tables, ada.NewTable(id, "me", "me"))
	}
	for _, killAfter := range []int64{1, 30, 77, 200} {
		var moves atomic.Int64
		var players sync.WaitGroup
		for i, v := range tables {
			players.Go(func() {
				tables[i] = keepPlaying(t, ada, v, func() {
					if moves.Add(1) == killAfter {
						s.Kill()
					}
				})
			})
		}
		players.Wait()
		s.Start(t)
		for i, told := range tables {
			// The request that was in flight may have been stored too.
			v := ada.Table(told.ID)
			switch {
			case v.Round == told.Round && v.Ply == told.Ply:
				before, _ := json.Marshal(told)
				if after, _ := json.Marshal(v); !bytes.Equal(before, after) {
					t.Fatalf("the table was\n%s\nand is now\n%s", before, after)
				}
			case v.Round == told.Round && v.Ply == told.Ply+1:
				ada.Play(told, told.Legal[0]) // sent again, it counts once
			case v.Round != told.Round+1 || v.Ply != 0 || !isOver(told):
				t.Fatalf("round %d, ply %d was acknowledged, but the table is at round %d, ply %d", told.Round, told.Ply, v.Round, v.Ply)
			}
			tables[i] = ada.Table(told.ID)
		}
	}
}

func TestBotsAndClocksResumeAfterAKill(t *testing.T) {
	t.Parallel()
	s := faulty(t)
	s.Env = []string{"BOTS_DREAM=1"}
	ada := s.Start(t).Client().NewPlayer("Ada")
	duel := ada.Play(ada.NewTable("tictactoe", "me", "bot:dreamy"), "b2")
	solo := ada.Do("POST tables", `{"game":"memory","seats":["me"],"options":{"mode":"custom","seconds":2}}`).Expect(201).Table()
	if solo = ada.Play(solo, solo.Legal[0]); solo.Clock == nil {
		t.Fatal("the clock is not running")
	}
	s.Kill()
	s.Env = nil
	s.Start(t)

	// Nobody looks at either table meanwhile, which might be what woke it.
	parlortest.Eventually(t, "the server holds both tables", func() bool {
		return strings.Contains(ada.Do("GET /metrics", nil).Body, "parlor_tables 2\n")
	})
	if v := ada.Watch(duel.ID).AwaitPly(2); v.Ply != 2 || v.Turn != 0 {
		t.Errorf("ply %d and turn %d, want one move by the bot", v.Ply, v.Turn)
	}
	ada.Watch(solo.ID).Await(isOver)
	ada.Do("GET tables/"+solo.ID+"/rounds/1", nil).Expect(200, `"kind":"timeout"`, `"atMs":2000`)
}

func TestAPanicInOneRoundHarmsNoOther(t *testing.T) {
	t.Parallel()
	s := faulty(t).Start(t)
	ada := s.Client().NewPlayer("Ada")
	other := ada.Play(ada.NewTable("fourinarow", "me", "me"), "4")
	watching := ada.Watch(other.ID)

	v := ada.Do("POST tables", `{"game":"tictactoe","seats":["me","me"],"options":{"width":4,"height":4}}`).Expect(201).Table()
	socket := ada.Watch(v.ID)
	ada.Do("POST tables/"+v.ID+"/moves", parlortest.Move(v, "d4")).Without("goroutine").Refused(500, "nothing was changed")
	socket.Move(v, "d4")
	if m := socket.Next("error"); m.Status != 500 {
		t.Errorf("the socket says %s", m.Text)
	}
	socket.Move(v, "a1")
	if v = socket.AwaitPly(1); len(v.Legal) != 15 {
		t.Errorf("after the panic and one move these are legal: %v", v.Legal)
	}
	ada.PlayOut(ada.NewTable("tictactoe", "me", "bot:panicky").ID)

	ada.Play(other, "4")
	watching.AwaitPly(2)
	s.Stop()
	for _, fault := range []string{"a fault in the rules", "a fault in a bot"} {
		if !strings.Contains(s.Output(), fault) {
			t.Errorf("the log lacks %q", fault)
		}
	}
	if strings.Contains(s.Output(), ada.Token) {
		t.Error("the log holds a token")
	}
}

// outage checks that moves are refused from begin until end, and then go on.
func outage(t *testing.T, s *parlortest.Server, reason string, begin, end func()) {
	t.Helper()
	ada := s.Client().NewPlayer("Ada")
	v := ada.Play(ada.NewTable("tictactoe", "me", "me"), "a1")
	socket := ada.Watch(v.ID)
	socket.AwaitPly(1)

	begin()
	ada.Do("POST tables/"+v.ID+"/moves", parlortest.Move(v, "b2")).Refused(503, reason)
	ada.Do("GET /healthz", nil).Refused(503, "database")
	ada.Do("GET tables/"+v.ID, nil).Expect(200, `"ply":1,"version"`)
	end()

	ada.Do("GET /healthz", nil).Expect(200)
	ada.Play(v, "c3")
	if m := socket.Next("table"); m.Table.Ply != 2 || strings.Contains(m.Text, `"c3",`) || !strings.Contains(m.Text, `"b2",`) {
		t.Errorf("the watcher was sent %s", m.Text)
	}
	s.Kill()
	s.Start(t)
	ada.Play(ada.Table(v.ID), "b2")
}

func TestALockedDatabaseRefusesMovesUntilItIsFree(t *testing.T) {
	t.Parallel()
	s := parlortest.Start(t)
	run, _ := intrude(t, s)
	outage(t, s, "locked", func() { run("BEGIN IMMEDIATE") }, func() { run("ROLLBACK") })
}

func TestSIGTERMClosesCleanly(t *testing.T) {
	t.Parallel()
	s := parlortest.Start(t)
	ada := s.Client().NewPlayer("Ada")
	v := ada.Play(ada.NewTable("fourinarow", "me", "me"), "4", "4")
	ada.Watch(v.ID) // never answers the goodbye
	socket, goodbye := ada.Watch(v.ID), make(chan websocket.StatusCode, 1)
	go func() { goodbye <- socket.End() }()

	if status := s.Stop(); status != 0 || strings.Contains(s.Output(), "ERROR") {
		t.Errorf("exit status %d", status)
	}
	if status := <-goodbye; status != websocket.StatusGoingAway {
		t.Errorf("the socket ended with %v", status)
	}
	if _, err := os.Stat(filepath.Join(s.Data, sqlstore.DatabaseFile+"-wal")); !os.IsNotExist(err) {
		t.Errorf("the database was left with a log beside it: %v", err)
	}
	if kept, err := os.ReadFile(filepath.Join(s.Data, sqlstore.DatabaseFile)); err != nil || bytes.Contains(kept, []byte(ada.Token)) {
		t.Errorf("the database holds a token, or cannot be read: %v", err)
	}
	s.Start(t)
	ada.Play(v, "3")
}

func TestAClientThatStopsReadingStallsNobody(t *testing.T) {
	t.Parallel()
	s := parlortest.Start(t, "--no-rate-limit")
	ada := s.Client().NewPlayer("Ada")
	v := ada.NewTable("tictactoe", "me", "me")
	stalled, reading := ada.Watch(v.ID), ada.Watch(v.ID)

	// A refusal quotes its move, so long ones soon fill the system's buffers.
	long := []byte(`{"type":"move","round":1,"ply":0,"move":"` + strings.Repeat("z", 4000) + `"}`)
	for sent := 0; stalled.Conn.Write(t.Context(), websocket.MessageText, long) == nil; sent++ {
		if sent > 100_000 {
			t.Fatal("the client was never dropped")
		}
		if sent%50 == 0 {
			ada.Do("POST tables/"+v.ID+"/reactions", `{"name":"clap"}`).Expect(204)
			reading.Next("reaction")
		}
	}
	ada.Do("GET /metrics", nil).Expect(200, "parlor_sockets_dropped_total 1\n")
	ada.Play(v, "b2")
	reading.AwaitPly(1)
	ada.Watch(v.ID).AwaitPly(1)
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	s := parlortest.Start(t)
	s.Client().NewPlayer("Ada")
	s.Stop()
	run, db := intrude(t, s)
	run("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, 1)")
	db.Close()
	read := func() []byte {
		data, err := os.ReadFile(filepath.Join(s.Data, sqlstore.DatabaseFile))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	before := read()
	failsInOneLine(t, "newer", "--addr", "127.0.0.1:0", "--data", s.Data)
	if !bytes.Equal(before, read()) {
		t.Error("the database was changed")
	}
}
