package main

import (
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/owner"
	"parlor/internal/parlortest"
	"parlor/internal/storage"
)

var ageByFortyDays = []string{`UPDATE players SET seen = seen - 3456000000`, `UPDATE tables SET updated = updated - 3456000000`}

// passFortyDays makes all that has happened so much older, while the program is stopped.
// The days on which the room was open are left as they are.
func (r *ownedRoom) passFortyDays() {
	r.Stop()
	r.exec(ageByFortyDays...)
	r.Start(r.t)
}

func (r *ownedRoom) expectIdle(days string, want storage.IdleCounts) {
	r.t.Helper()
	var got owner.Forecast
	if r.owner.Do("GET owner/idle?days="+days, nil).Expect(http.StatusOK).Into(&got); got.IdleCounts != want {
		r.t.Errorf("%s days would delete %+v, want %+v", days, got.IdleCounts, want)
	}
}

func TestKeepDaysDeletesWhatItsPreviewCounts(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		p, ids := map[string]*parlortest.Client{}, map[string]string{}
		for name := range strings.FieldsSeq("active away lost maker mid-round old-pupil old-pupil-2 old-teacher pupil waiting") {
			p[name], ids[name] = r.player(name)
		}
		active := p["active"]
		finished, inPlay := finishRound(active, p["away"]), p["mid-round"].NewTable("tictactoe", "me", "me").ID
		p["waiting"].NewTable("tictactoe", "me", "open")
		const words = `{"name":"Words","text":"a = 1\nb = 2\nc = 3\nd = 4\ne = 5\nf = 6"}`
		p["away"].Do("POST sets", words).Expect(http.StatusCreated)
		set := idOf(p["maker"].Do("POST sets", words))

		club, oldClub := idOf(active.Do("POST clubs", `{"name":"Now"}`)), idOf(p["old-teacher"].Do("POST clubs", `{"name":"Then"}`))
		p["pupil"].Do("POST clubs/"+club+"/join", `{"name":"Pupil"}`).Expect(http.StatusOK)
		for _, name := range []string{"old-pupil", "old-pupil-2"} {
			p[name].Do("POST clubs/"+oldClub+"/join", map[string]string{"name": name}).Expect(http.StatusOK)
		}
		active.Do("POST clubs/"+club+"/join", `{"name":"Teacher"}`).Expect(http.StatusOK)
		board := playTournament(t, active, club)
		playTournament(t, p["old-teacher"], oldClub)

		r.expectIdle("1", storage.IdleCounts{})
		r.passFortyDays()
		active.Do("POST tables", `{"game":"memory","seats":["me","open"],"options":{"set":"`+set+`"}}`).Expect(http.StatusCreated)
		link := secretOf(r.owner.Do("POST owner/players/"+ids["lost"]+"/recovery", nil))
		r.expectIdle("40", storage.IdleCounts{})
		r.expectIdle("39", storage.IdleCounts{Players: 5, Tables: 3, Clubs: 1, Sets: 1, Spared: 4})
		r.owner.Do("GET owner/idle?days=0", nil).Expect(http.StatusUnprocessableEntity)

		r.Stop()
		r.Args = append(r.Args, "--keep-days", "30")
		if slices.Contains(r.Args, "--database") {
			defer parlortest.Start(t, r.Args...).Stop() // a second node sweeps too
		}
		r.Start(t)
		stay := []string{"active", "lost", "maker", "mid-round", "pupil"}
		parlortest.Eventually(t, "the idle players are deleted", func() bool { return slices.Equal(r.names(""), stay) })
		r.expectIdle("", storage.IdleCounts{Spared: 4})
		r.owner.Do("GET owner/room", nil).Expect(http.StatusOK, `"tables":3,"clubs":1,"sets":1`, `"keepDays":30`)
		active.Do("GET tables/"+finished, nil).Expect(http.StatusNotFound)
		active.Do("GET me/results", nil).Expect(http.StatusOK, finished)
		active.Table(board)
		p["mid-round"].Play(p["mid-round"].Table(inPlay), "a1")
		p["away"].Do("GET me", nil).Expect(http.StatusUnauthorized)
		r.Client().Do("POST players/claim", link).Expect(http.StatusOK)
		r.expectIdle("", storage.IdleCounts{Spared: 2})
		if strings.Contains(r.Output(), "failed") {
			t.Error("the sweep reported a failure")
		}
	})
}

func TestKeepDaysCountsOnlyTheDaysOnWhichTheRoomWasOpen(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		ada, _ := r.player("Ada")
		bo, _ := r.player("Bo")
		finishRound(ada, bo)
		parlortest.Eventually(t, "the day is noted", func() bool {
			return r.db.QueryRowContext(t.Context(), `SELECT day FROM open_days`).Scan(new(int)) == nil
		})
		r.Stop()
		// The room ran for two more days, and then was off. Once, its clock was years ahead.
		r.exec(`UPDATE open_days SET day = day - 40`,
			`INSERT INTO open_days SELECT day + n FROM open_days, (SELECT 1 AS n UNION SELECT 2 UNION SELECT 9000) later`)
		r.exec(ageByFortyDays...)
		r.Args = append(r.Args, "--keep-days", "30")
		r.Start(t)
		for _, days := range []string{"30", "3"} {
			r.expectIdle(days, storage.IdleCounts{})
		}
		r.expectIdle("2", storage.IdleCounts{Players: 2, Tables: 1})
	})
}

// playTournament starts one between a club's two members, ends it, and returns its table.
func playTournament(t *testing.T, organiser *parlortest.Client, club string) string {
	id := idOf(organiser.Do("POST clubs/"+club+"/tournaments", `{"game":"tictactoe","format":"round-robin"}`).Expect(http.StatusCreated))
	var tournament struct {
		Status string
		Boards []struct{ Table string }
	}
	organiser.Do("GET tournaments/"+id, nil).Expect(http.StatusOK)
	organiser.Do("POST tournaments/"+id+"/end", nil)
	parlortest.Eventually(t, "the tournament is over", func() bool {
		organiser.Do("GET tournaments/"+id, nil).Into(&tournament)
		return tournament.Status == "over"
	})
	return tournament.Boards[0].Table
}

func TestThePlayersOfAnEarlierVersionCountAsSeenAtTheUpgrade(t *testing.T) {
	t.Parallel()
	server, _ := openOldRoom(t, filepath.Join(oldRooms, "room-1.db"))
	server.Stop()
	server.Args = []string{"--owner-password", ownerPassword}
	var page owner.PlayerPage
	host := server.Start(t).Client().With(ownerHeader, ownerPassword)
	host.Do("GET owner/players", nil).Expect(http.StatusOK).Into(&page)
	host.Do("GET owner/players?name="+url.QueryEscape(strings.ToUpper(page.Players[0].Name)), nil).Expect(http.StatusOK, page.Players[0].ID)
	for _, p := range page.Players {
		if storage.Today().Sub(p.Seen) > storage.Day || p.Created.Year() < 2020 || p.Created.After(storage.Now()) {
			t.Errorf("%s came at %v and was seen at %v", p.Name, p.Created, p.Seen)
		}
	}
	host.Do("GET owner/idle?days=1", nil).Expect(http.StatusOK, `"players":0`, `"spared":0`)
}

// BenchmarkMovesDuringASweep times moves in a room with 20,000 idle things, which
// are kept or are being deleted.
func BenchmarkMovesDuringASweep(b *testing.B) {
	const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20000) `
	const players = `INSERT INTO players (id, name, name_key, avatar, created, seen) SELECT 'p' || n, 'Fox', 'fox', 'fox', 1, 0 FROM numbers`
	const tables = `INSERT INTO tables (id, version, round, updated, header) SELECT 't' || n, 1, 1, 1, '{"format":2}' FROM numbers`
	for _, driver := range []string{"sqlite", "pgx"} {
		for _, c := range []struct{ name, fill, days string }{{"kept", players, "0"}, {"players", players, "30"}, {"tables", tables, "30"}} {
			b.Run(driver+"/"+c.name, func(b *testing.B) {
				r := startOwned(b, driver)
				r.Stop()
				r.exec(numbers + c.fill)
				r.Args = append(r.Args, "--keep-days", c.days, "--no-rate-limit")
				ada := r.Start(b).Client().NewPlayer("Ada")
				var delays []time.Duration
				for b.Loop() {
					v := ada.NewTable("tictactoe", "me", "me")
					for _, move := range []string{"a1", "a2", "b1", "b2"} {
						time.Sleep(2 * time.Millisecond) // so that moves fall anywhere in the sweep's rhythm
						start := time.Now()
						v = ada.Play(v, move)
						delays = append(delays, time.Since(start))
					}
				}
				var left owner.Forecast
				r.owner.Do("GET owner/idle?days=30", nil).Into(&left)
				slices.Sort(delays)
				b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
				b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
				b.ReportMetric(float64(20000-left.Players-left.Tables)/b.Elapsed().Seconds(), "deleted/s")
			})
		}
	}
}
