package sqlstore

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"parlor/internal/storage"
	"parlor/internal/storage/storagetest"
)

func onBoth(t *testing.T, test func(*testing.T, *Store)) {
	t.Run("sqlite", func(t *testing.T) { test(t, open(t, Config{Dir: t.TempDir()})) })
	t.Run("postgres", func(t *testing.T) { test(t, open(t, Config{URL: postgres.NewDatabase(t)})) })
}

// The tests' cutoff is tomorrow, so that all is idle until it is seen on that day.
func tomorrow() time.Time { return storage.Today().Add(storage.Day) }

func addPlayer(t *testing.T, s *Store, id string) {
	storagetest.Commit(t, s, &storage.Change{NewPlayer: &storage.Player{ID: id, Name: id}, AddKey: &storage.Key{Hash: id, Player: id}})
}

func TestOfAReturnAndALockOutExactlyOneStands(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		ctx, day := t.Context(), tomorrow()
		addPlayer(t, s, "early")
		must(t, s.MarkSeen(ctx, "early", day))
		is(t, s.LockOutIdlePlayer(ctx, "early", day), storage.ErrConflict)
		addPlayer(t, s, "late")
		must(t, s.LockOutIdlePlayer(ctx, "late", day))
		is(t, s.MarkSeen(ctx, "late", day), storage.ErrConflict)

		for n := range 20 {
			id := fmt.Sprint(n)
			addPlayer(t, s, id)
			var lockedOut, returned error
			var wg sync.WaitGroup
			wg.Go(func() { lockedOut = s.LockOutIdlePlayer(ctx, id, day) })
			wg.Go(func() { returned = s.MarkSeen(ctx, id, day) })
			if wg.Wait(); (lockedOut == nil) == (returned == nil) {
				t.Fatalf("locking out gave %v, and returning %v", lockedOut, returned)
			}
		}
	})
}

func TestWhatWakesAfterItWasListedIsNotDropped(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		ctx, day := t.Context(), tomorrow()
		addPlayer(t, s, "ada")
		must(t, s.SaveClub(ctx, storage.ClubChange{
			ClubHead: storage.ClubHead{ID: "c", Version: 1, Code: "c"},
			Parts:    []storage.ClubPart{{ID: "m", Kind: "member", Player: "ada", Data: []byte("{}")}},
		}))
		waiting := storagetest.Header("t", 1, "ada")
		waiting.Updated = storage.Now()
		storagetest.Commit(t, s, &storage.Change{Table: "t", Header: waiting})
		counts, err := s.CountIdle(ctx, day)
		must(t, err)
		same(t, counts, storage.IdleCounts{Players: 1, Tables: 1, Clubs: 1})

		is(t, s.LockOutIdlePlayer(ctx, "ada", day), storage.ErrConflict) // her table and her club must go first
		storagetest.Commit(t, s, &storage.Change{Table: "t", Deal: storagetest.Deal(1)})
		is(t, s.DropIdleTable(ctx, "t", day), storage.ErrConflict)
		must(t, s.MarkSeen(ctx, "ada", day))
		is(t, s.DropIdleClub(ctx, "c", day), storage.ErrConflict)
	})
}

func TestAnUpgradeOfPostgresDatesItsPlayers(t *testing.T) {
	ctx, address := t.Context(), postgres.NewDatabase(t)
	db, err := sql.Open("pgx", address)
	must(t, err)
	defer db.Close()
	m, err := migrator(db, goose.DialectPostgres, "postgres")
	must(t, err)
	_, err = m.UpTo(ctx, 5)
	must(t, err)
	_, err = db.ExecContext(ctx, `INSERT INTO players VALUES ('old', 'Оля', 'fox'); INSERT INTO results VALUES ('old', 't', 1, 5000, '{}')`)
	must(t, err)

	before := storage.Today()
	found, err := open(t, Config{URL: address}).Residents(ctx, "ОЛЯ", storage.Place{}, 9)
	must(t, err)
	if len(found) != 1 || found[0].Created.UnixMilli() != 5000 || found[0].Seen.Before(before) || found[0].Seen.After(storage.Today()) {
		t.Errorf("found %+v, want one who came with their result and was seen today", found)
	}
}

func TestARenameThatRacesALockDoesNotUndoIt(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		addPlayer(t, s, "ada")
		must(t, s.SetName(t.Context(), "ada", "Ada", new(true)))
		is(t, s.Commit(t.Context(), &storage.Change{Profile: &storage.Player{ID: "ada", Name: "Rude"}}), storage.ErrConflict)
	})
}

func TestTheLogIsEmptiedAfterALongReadAndNotDuringIt(t *testing.T) {
	dir := t.TempDir()
	s := open(t, Config{Dir: dir})
	logged := func() bool {
		info, err := os.Stat(filepath.Join(dir, DatabaseFile+"-wal"))
		must(t, err)
		return info.Size() > 0
	}
	addPlayer(t, s, "ada")
	end := s.engine.beginLongRead()
	storagetest.Commit(t, s, &storage.Change{DropPlayer: "ada"})
	same(t, logged(), true)
	end()
	addPlayer(t, s, "bo")
	same(t, logged(), false)
}

// crowd gives a room 100,000 players who came over 1,000 days, each with a finished
// table, its result and a place in one of 4,000 clubs.
func crowd(b *testing.B, s *Store) {
	const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000) `
	at := fmt.Sprintf(`(%d - CAST(n AS bigint) * 864000)`, storage.Now().UnixMilli())
	for _, statement := range []string{
		`INSERT INTO players (id, name, name_key, avatar, created, seen)
			SELECT 'p' || (n * 7919 % 100003), 'Brave Fox ' || n, 'brave fox ' || n, 'fox', ` + at + `, ` + at + ` / 86400000 * 86400000 FROM numbers`,
		`INSERT INTO clubs (id, version, code, latest, playing) SELECT 'c' || n, 1, 'c' || n, '', 0 FROM numbers WHERE n <= 4000`,
		`INSERT INTO club_parts (id, club, version, kind, tournament, player, name, name_key, data)
			SELECT 'm' || n, 'c' || (n % 4000 + 1), 1, 'member', '', 'p' || (n * 7919 % 100003), 'Pupil ' || n, 'pupil ' || n, '{}' FROM numbers`,
		`INSERT INTO tables (number, id, version, round, updated, header) SELECT n, 't' || n, 1, 1, ` + at + `, '{"format":2}' FROM numbers`,
		`INSERT INTO members (table_number, player) SELECT n, 'p' || (n * 7919 % 100003) FROM numbers`,
		`INSERT INTO rounds (table_number, round, deal, result) SELECT n, 1, '{}', '{}' FROM numbers`,
		`INSERT INTO results (player, table_id, round, ended, result) SELECT 'p' || (n * 7919 % 100003), 't' || n, 1, ` + at + `, '{}' FROM numbers`,
	} {
		var err error
		if pg, is := s.engine.(*postgresEngine); is { // which would give up on a commit that takes so long
			_, err = pg.db.ExecContext(b.Context(), numbers+statement+`; ANALYZE`)
		} else {
			err = s.run(b.Context(), &script{steps: []step{{query: numbers + statement}}})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkOwner(b *testing.B) {
	for _, name := range []string{"sqlite", "postgres"} {
		b.Run(name, func(b *testing.B) {
			ctx, config := b.Context(), Config{Dir: b.TempDir()}
			if name == "postgres" {
				config.URL = postgres.NewDatabase(b)
			}
			s, err := Open(ctx, config)
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			crowd(b, s)
			measure := func(name string, do func() error) {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						if err := do(); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
			search := func(text string, after storage.Place, want int) func() error {
				return func() error {
					found, err := s.Residents(ctx, text, after, 51)
					if err == nil && len(found) != want {
						err = fmt.Errorf("found %d players, want %d", len(found), want)
					}
					return err
				}
			}
			today := storage.Today()
			measure("first-page", search("", storage.Place{}, 51))
			measure("late-page", search("", storage.Place{ID: "p", Time: today.AddDate(0, 0, -990)}, 51))
			measure("common-name", search("FOX", storage.Place{}, 51))
			measure("rare-name", search("fox 99999", storage.Place{}, 1))
			measure("common-name-in-clubs", search("pupil 1", storage.Place{}, 51))
			measure("glance", func() error {
				_, totalsErr := s.Totals(ctx, today.AddDate(0, 0, -6))
				_, roundsErr := s.RoundsByDay(ctx, today.AddDate(0, 0, -29))
				_, _, err := s.InPlay(ctx, storage.Now().Add(-10*time.Minute), 30)
				return errors.Join(totalsErr, roundsErr, err)
			})
			measure("preview", func() error { _, err := s.CountIdle(ctx, today.AddDate(0, 0, -365)); return err })
			measure("sweep-batch", func() error { _, err := s.IdlePlayers(ctx, today.AddDate(0, 0, -365), "", 500); return err })
			measure("backup", func() error {
				file, _, err := s.Snapshot(ctx)
				if err != nil {
					return err
				}
				_, err = io.Copy(io.Discard, file)
				return errors.Join(err, file.Close())
			})
		})
	}
}
