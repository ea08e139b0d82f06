package sqlstore

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/cluster"
	"parlor/internal/storage"
	"parlor/internal/storage/sqlstore/pgtest"
	"parlor/internal/storage/storagetest"
)

func TestBothDatabasesHaveTheSameSchema(t *testing.T) {
	names := func(folder string) []string {
		sub, err := fs.Sub(migrations, "migrations/"+folder)
		must(t, err)
		names, err := fs.Glob(sub, "*")
		must(t, err)
		return names
	}
	same(t, names("postgres"), names("sqlite"))

	lite, err := collect(t.Context(), open(t, Config{Dir: t.TempDir()}).reader, scanText, `
		SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name <> 'sqlite_sequence' ORDER BY 1`)
	must(t, err)
	pg, err := collect(t.Context(), open(t, Config{URL: postgres.NewDatabase(t)}).reader, scanText, `
		SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1`)
	must(t, err)
	same(t, pg, lite)
}

func TestStoresThatOpenTogetherMigrateOnce(t *testing.T) {
	url := postgres.NewDatabase(t)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			s, err := Open(t.Context(), Config{URL: url})
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	repeats, err := collect(t.Context(), open(t, Config{URL: url}).reader, scanText,
		`SELECT version_id::text FROM goose_db_version GROUP BY version_id HAVING count(*) > 1`)
	must(t, err)
	same(t, repeats, []string{})
}

func TestOpeningPostgresFailsInOneLineWithoutThePassword(t *testing.T) {
	newer := postgres.NewDatabase(t)
	must(t, open(t, Config{URL: newer}).Close())
	pgtest.Exec(t, newer, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)")
	for url, message := range map[string]string{
		newer:                                    "a newer version of Parlor",
		strings.Replace(newer, "/test", "/x", 1): "does not exist",
		"postgres://parlor@/x?host=" + t.TempDir(): "no such file",
		"postgres://parlor@:port/x":                "must look like",
		"mysql://parlor@/x":                        "must look like",
	} {
		_, err := Open(t.Context(), Config{URL: strings.Replace(url, "parlor@", "parlor:sesame@", 1)})
		says(t, err, message)
		same(t, strings.Contains(err.Error(), "sesame"), false)
	}
}

func TestSignalsReachOtherNodesInOrder(t *testing.T) {
	url := postgres.NewDatabase(t)
	sender, listener := open(t, Config{URL: url}), open(t, Config{URL: url})
	heard := make(chan cluster.Signal, 1000)
	ctx, stop := context.WithCancel(t.Context())
	var wg sync.WaitGroup
	defer wg.Wait()
	defer stop()
	wg.Go(func() { listener.Cluster().Listen(ctx, func(s cluster.Signal) { heard <- s }) })
	same(t, (<-heard).Kind, cluster.Gap)

	pgtest.Exec(t, url, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'")
	same(t, (<-heard).Kind, cluster.Gap)

	// These fill several notifications, and closing must not lose the last of them.
	signal := func(ply int) cluster.Signal { return cluster.Signal{Kind: cluster.Changed, Table: "t", Ply: ply} }
	for ply := range cap(heard) {
		sender.Cluster().Send(signal(ply))
	}
	must(t, sender.Close())
	for ply := range cap(heard) {
		same(t, <-heard, signal(ply))
	}
}

func TestEveryPayloadFitsANotification(t *testing.T) {
	for size := range 40 {
		signals := make([]cluster.Signal, 400)
		for i := range signals {
			signals[i].Table = strings.Repeat("t", size)
		}
		payloads, err := pack(signals)
		must(t, err)
		total := 0
		for _, payload := range payloads {
			var some []json.RawMessage
			must(t, json.Unmarshal([]byte(payload), &some))
			same(t, len(payload) <= maxPayload, true)
			total += len(some)
		}
		same(t, total, len(signals))
	}
}

func TestHeadsSayHowFarTablesHaveGot(t *testing.T) {
	s := open(t, Config{URL: postgres.NewDatabase(t)})
	storagetest.Commit(t, s, storagetest.NewTable("t", "ada"), storagetest.Move("t", 0, "a1", "b2"), &storage.Change{Table: "waiting", Header: storagetest.Header("waiting", 3, "ada")})
	heads, err := s.Cluster().Heads(t.Context(), []string{"t", "waiting", "none", "\x00", "\xff"})
	must(t, err)
	same(t, heads, map[string]cluster.Head{"t": {Version: 1, Ply: 2}, "waiting": {Version: 3}})
}

func TestCopyToPostgres(t *testing.T) {
	ctx, dir, url := t.Context(), t.TempDir(), postgres.NewDatabase(t)
	_, err := CopyToPostgres(ctx, filepath.Join(dir, "typo"), url)
	says(t, err, "there is no room in")

	from := open(t, Config{Dir: dir})
	for n := range 3 {
		id := fmt.Sprint(n)
		c := storagetest.NewTable(id, id)
		c.NewPlayer, c.AddKey = &storage.Player{ID: id, Name: "名前\\\t🦊"}, &storage.Key{Hash: id, Player: id}
		c.Kept, c.Due = []storage.Kept{{Player: id, Game: "g", Version: 1, Data: json.RawMessage(`{}`)}}, new(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC))
		storagetest.Commit(t, from, c, storagetest.Move(id, 0, "a1", "b2"))
	}
	_, err = CopyToPostgres(ctx, dir, url)
	says(t, err, "stop it first")
	must(t, from.Close())

	// A copy that does not read back the same leaves the target empty.
	to := open(t, Config{URL: url})
	pgtest.Exec(t, url, `
		CREATE FUNCTION garble() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.move = upper(NEW.move); RETURN NEW; END';
		CREATE TRIGGER garble BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION garble()`)
	_, err = CopyToPostgres(ctx, dir, url)
	says(t, err, "did not read back the same")
	pgtest.Exec(t, url, "DROP TRIGGER garble ON moves")

	counts, err := CopyToPostgres(ctx, dir, url)
	must(t, err)
	same(t, counts, Counts{Players: 3, Tables: 3, Rounds: 3, Moves: 6})
	storagetest.Commit(t, to, storagetest.Move("2", 2, "c3"), storagetest.NewTable("new", "2"))
	record, err := to.Round(ctx, "2", 1)
	must(t, err)
	same(t, record, storagetest.Deal(1, storagetest.Entries("a1", "b2", "c3")...))
	_, err = CopyToPostgres(ctx, dir, url)
	says(t, err, "already holds a room")
}

func TestTheSecondHostIsTriedInTimeWhenTheFirstIsSilent(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer silent.Close()
	config, err := pgx.ParseConfig(postgres.NewDatabase(t))
	must(t, err)
	_, port, _ := net.SplitHostPort(silent.Addr().String())
	s := open(t, Config{URL: fmt.Sprintf("postgres:///%s?user=%s&password=%s&host=127.0.0.1,%s&port=%s,%d",
		config.Database, config.User, config.Password, config.Host, port, config.Port)})
	storagetest.Commit(t, s, storagetest.NewTable("t", "ada"))
}

func TestAConflictInAGroupSendsEachChangeBackToGoAlone(t *testing.T) {
	s := open(t, Config{URL: postgres.NewDatabase(t)})
	storagetest.Commit(t, s, storagetest.NewTable("a", "ada"), storagetest.NewTable("b", "ada"))
	for _, want := range []error{nil, errAlone} {
		g := &group{errs: make([]error, 2)}
		for _, c := range []*storage.Change{storagetest.Move("a", 0, "a1"), storagetest.Move("b", 0, "b2")} {
			planned, err := plan(c)
			must(t, err)
			g.changes = append(g.changes, planned)
		}
		s.engine.(*postgresEngine).writeGroup(g)
		is(t, g.errs[1], want)
	}
	record, err := s.Round(t.Context(), "b", 1)
	must(t, err)
	same(t, record.Entries, storagetest.Entries("b2"))
}

func TestASurveyLeavesNoPlanForTheNextToReuse(t *testing.T) {
	s := open(t, Config{URL: postgres.NewDatabase(t)})
	prepared, err := survey(t.Context(), s, scanText, `SELECT name FROM pg_prepared_statements WHERE statement LIKE $1`, "%pg_prepared_statements%")
	must(t, err)
	same(t, len(prepared), 0)
}
