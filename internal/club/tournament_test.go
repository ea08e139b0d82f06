package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/club"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/room"
	"parlor/internal/storage/sqlstore"
	"parlor/internal/table"
)

func TestASwissAndARoundRobinMakeASeason(t *testing.T) {
	inClass(t, 5, func(c *class) {
		first := c.begin(club.Plan{Format: club.Swiss, Rounds: 5})
		c.refused("club.alreadyPlaying", errOf(c.Clubs.Begin(c.ctx, c.teacher, c.id, club.Plan{Game: "tictactoe", Format: club.Arena})))
		c.same("the odd one's reason", c.after(0, c.players[first.Standings[0].Member]).Waiting, club.WaitBye)
		c.wantFair(c.playOut(), 10, 5)
		c.begin(club.Plan{Format: club.RoundRobin})
		c.wantFair(c.playOut(), 10, 0)

		c.restart()
		c.same("boards of the first", len(must(c.Clubs.Tournament(c.ctx, c.pupils[0], first.ID)).Boards), 10)
		must(c.Clubs.Correct(c.ctx, c.teacher, first.ID, first.Boards[0].Table, club.Correction{Points: []float64{0, 0}}))
		points := 0.0
		for _, row := range must(c.Clubs.Get(c.ctx, c.pupils[0], c.id)).Season {
			points += row.Points
		}
		c.same("the season's points", points, 24)
		time.Sleep(time.Second)
		c.same("a new season", len(must(c.Clubs.Set(c.ctx, c.teacher, c.id, club.Settings{NewSeason: true})).Season), 0)
		c.same("tables on a pupil's list", len(must(c.Tables.List(c.ctx, c.pupils[0]))), 0)
	})
}

func TestATournamentsTableAllowsOnlyPlay(t *testing.T) {
	inClass(t, 2, func(c *class) {
		b := c.begin(club.Plan{Format: club.Swiss, Rounds: 1}).Boards[0]
		id, p := b.Table, c.at(b, 0)
		v := must(c.Tables.View(c.ctx, p, id))
		c.same("name, clock, hint and change", []any{v.Seats[0].Name[:1], v.MoveClock.MoveSeconds, v.CanHint, v.CanChange}, []any{"P", 30, false, false})
		for _, err := range []error{
			errOf(c.Tables.Hint(c.ctx, p, id, live.Place{Round: 1})), errOf(c.Tables.TakeBack(c.ctx, p, id, live.Place{Round: 1})),
			errOf(c.Tables.Rematch(c.ctx, p, id, 1)), errOf(c.Tables.Agree(c.ctx, p, id, true)), errOf(c.Tables.Lend(c.ctx, p, id, 1)),
		} {
			c.refused("club.notInTournament", err)
		}
		c.refused("room.notHost", errOf(c.Tables.Reissue(c.ctx, p, id, 1)))
		c.refused("club.noAnalysis", c.Clubs.CheckNotPlaying(c.ctx, p))
		c.ok(c.Clubs.CheckNotPlaying(c.ctx, c.teacher))

		for seat := range 2 {
			c.ok(c.Tables.Leave(c.ctx, c.at(b, seat), id))
		}
		c.same("points after leaving", c.after(0, p).Boards[0].Points, []int{0, 1})
		c.ok(c.Clubs.CheckNotPlaying(c.ctx, p))
		c.same("the record's name", must(c.Tables.Record(c.ctx, "", id, 1)).Players[0].Name, v.Seats[0].Name)
	})
}

func TestEveryGameCanBePlayedAndTriadIsEven(t *testing.T) {
	inClass(t, 2, func(c *class) {
		for _, g := range games.All() {
			v := c.begin(club.Plan{Game: g.ID, Format: club.RoundRobin})
			if g.ID == "triad" {
				options := must(c.Tables.View(c.ctx, "", v.Boards[0].Table)).Options
				c.same("even and trade", []any{options["even"], options["trade"]}, []any{true, "none"})
			}
			c.wantFair(c.playOut(), 1, 0)
		}
	})
}

func TestAnArenaPairsAgainSoonButNotTheSameTwo(t *testing.T) {
	inClass(t, 4, func(c *class) {
		first := c.begin(club.Plan{Format: club.Arena, Minutes: 1, NoClock: true}).Boards
		c.ok(c.resign(first[0]))
		v := c.after(5*time.Second, c.at(first[0], 0))
		c.same("while the others play", []any{len(v.Boards), v.Waiting}, []any{2, club.WaitOpponent})
		c.ok(c.resign(first[1]))
		second := c.after(5*time.Second, c.teacher).Boards[2:]
		for seat := range 2 { // the winners meet, and so do the losers
			got, want := []string{c.at(second[seat], 0), c.at(second[seat], 1)}, []string{c.at(first[0], seat), c.at(first[1], seat)}
			c.same("a new pair", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
		}

		late := c.join()
		v = c.after(11*time.Second, late)
		c.same("the latecomer's opponent", must(c.Tables.View(c.ctx, late, v.Table)).Seats[1].Bot, "easy")

		v = c.after(time.Minute, c.teacher)
		c.same("at the bell", []any{v.Status, *v.RemainingMs, v.InPlay}, []any{table.Playing, 0, 3})
		v = c.playOut()
		c.same("boards, and the leader's points", []any{len(v.Boards), v.Standings[0].Points}, []any{5, 2})
	})
}

func TestSomeoneWhoDoesNotTurnUpLosesOnce(t *testing.T) {
	inClass(t, 2, func(c *class) {
		v := c.begin(club.Plan{Format: club.Arena, Clock: &live.MoveLimit{MoveSeconds: 20}})
		absent, other := c.at(v.Boards[0], 0), c.at(v.Boards[0], 1)
		v = c.after(30*time.Second, absent)
		c.same("boards and reason", []any{len(v.Boards), v.Table, v.Waiting}, []any{2, "", club.WaitAway})
		must(c.Tables.Resign(c.ctx, other, v.Boards[1].Table, 1, nil))
		must(c.Clubs.Return(c.ctx, absent, v.ID))
		v = c.after(5*time.Second, absent)
		c.same("paired again", v.Table != "" && v.Table == c.after(0, other).Table, true)
	})
}

func TestAPauseStopsEveryClockAndAnEndEveryRound(t *testing.T) {
	inClass(t, 4, func(c *class) {
		v := c.begin(club.Plan{Format: club.Arena, Minutes: 2})
		c.refused("club.notOrganiser", errOf(c.Clubs.Pause(c.ctx, c.pupils[0], v.ID, true)))
		time.Sleep(20 * time.Second)
		must(c.Clubs.Pause(c.ctx, c.teacher, v.ID, true))
		time.Sleep(time.Hour / 10)
		must(c.Clubs.Pause(c.ctx, c.teacher, v.ID, false))
		v = c.after(10*time.Second, c.teacher)
		c.same("time and boards", []any{*v.RemainingMs, v.InPlay, len(v.Boards)}, []any{90_000, 2, 2})

		c.refused("club.badResult", errOf(c.Clubs.Correct(c.ctx, c.teacher, v.ID, v.Boards[0].Table, club.Correction{Points: []float64{1, 1}})))
		must(c.Clubs.Correct(c.ctx, c.teacher, v.ID, v.Boards[0].Table, club.Correction{Points: []float64{0.5, 0.5}}))
		v = must(c.Clubs.End(c.ctx, c.teacher, v.ID))
		c.same("status and points", []any{v.Status, v.Boards[0].Points, v.Boards[1].Points}, "[over [0.5 0.5] []]")
		c.same("the table", must(c.Tables.View(c.ctx, "", v.Boards[1].Table)).Abandoned, true)
	})
}

func TestAManualTournamentWaitsAfterEachRound(t *testing.T) {
	inClass(t, 4, func(c *class) {
		v := c.begin(club.Plan{Format: club.Swiss, Rounds: 2, Manual: true})
		c.ok(c.resign(v.Boards[0]))
		c.ok(c.resign(v.Boards[1]))
		c.same("reason", c.after(time.Minute, c.pupils[0]).Waiting, club.WaitPaused)
		c.same("round", must(c.Clubs.Pause(c.ctx, c.teacher, v.ID, false)).Round, 2)
		c.wantFair(c.playOut(), 4, 0)
	})
}

// clearBoard plays a racer's round of Memory to its end, in no time.
func (c *class) clearBoard(p, id string) {
	_, record, err := c.store.Table(c.ctx, id, 0, 0)
	c.ok(err)
	g := must(c.Games.Find("memory"))
	round := must(table.Replay(g, *record))
	for position := must(round.Position(g, round.Ply())); position.Turn() != game.Nobody; {
		move := position.Choose("hard", 0).Move
		must(position.Play(move, 0))
		c.move(p, id, must(c.Tables.View(c.ctx, p, id)).Ply, move)
	}
}

func TestAPausedRaceTakesNoTimeAndNoMove(t *testing.T) {
	for seconds, first := range map[int]string{20: "begin", 0: "1"} {
		inClass(t, 1, func(c *class) {
			v := c.begin(club.Plan{Game: "memory", Format: club.Race, Options: game.Options{"mode": "custom", "faces": 3, "seconds": seconds}})
			p, id := c.pupils[0], v.Boards[0].Table
			pause := func(ply int, move string) {
				must(c.Clubs.Pause(c.ctx, c.teacher, v.ID, true))
				time.Sleep(time.Minute)
				at := must(c.Tables.View(c.ctx, p, id))
				c.same("halted, and legal", []any{at.Tournament.Halted, at.Legal}, "[true []]")
				c.refused("club.waitPaused", errOf(c.Tables.Move(c.ctx, p, id, live.Move{Place: live.Place{Round: 1, Ply: ply}, Move: move})))
				must(c.Clubs.Pause(c.ctx, c.teacher, v.ID, false))
			}
			pause(0, first)
			c.move(p, id, 0, first)
			time.Sleep(3 * time.Second)
			pause(1, "2")
			time.Sleep(4 * time.Second)
			c.clearBoard(p, id)
			c.same("the time", c.after(0, p).Standings[0].TookMs, 7000)
		})
	}
}

func TestARaceIsRankedByTime(t *testing.T) {
	inClass(t, 2, func(c *class) {
		c.refused("club.noRace", errOf(c.Clubs.Begin(c.ctx, c.teacher, c.id, club.Plan{Game: "tictactoe", Format: club.Race})))
		c.begin(club.Plan{Game: "memory", Format: club.Race, Options: game.Options{"mode": "custom", "faces": 3}})
		late := c.join()
		for i, p := range []string{c.pupils[0], late} {
			id := c.after(0, p).Table
			c.move(p, id, 0, "begin")
			c.refused("club.notInTournament", errOf(c.Tables.Pause(c.ctx, p, id, true)))
			time.Sleep(time.Duration(9-i) * time.Second)
			c.clearBoard(p, id)
		}
		v := c.after(time.Minute, c.teacher)
		c.same("status", v.Status, table.Over)
		c.same("the file", string(must(c.Clubs.StandingsCSV(c.ctx, c.teacher, v.ID))), "\ufeffplace,name,points,tiebreak,wins,draws,losses,byes,seconds\r\n"+
			"1,P2,1,0,1,0,0,0,8\r\n2,P0,1,0,1,0,0,0,9\r\n3,P1,0,0,0,0,1,0,\r\n")
	})
}

func TestTheWallShowsNoHand(t *testing.T) {
	inClass(t, 2, func(c *class) {
		v := c.begin(club.Plan{Game: "gofish", Format: club.Arena})
		c.refused("club.notInClub", errOf(c.Clubs.Wall(c.ctx, c.player(), c.id, 0)))
		wall := must(c.Clubs.Wall(c.ctx, c.pupils[0], c.id, 7))
		c.same("the wall's view", wall.Tables[0].View, must(c.Tables.View(c.ctx, "", v.Boards[0].Table)).View)
		c.same("its viewer", wall.Tables[0].Viewer, game.Spectator)
	})
}

func TestAKillAfterAnyWriteLosesAndDoublesNothing(t *testing.T) {
	for writes, killed := int64(0), true; killed; writes++ {
		inClass(t, 3, func(c *class) {
			c.store.writes.Store(1 + writes)
			id := c.begin(club.Plan{Format: club.Swiss, Rounds: 3}).ID
			for range 20 {
				for _, b := range must(c.Clubs.Tournament(c.ctx, c.teacher, id)).Boards {
					_ = c.resign(b) // fails once the node is dead
				}
				time.Sleep(time.Second)
			}
			killed = c.store.writes.Load() < 0
			c.restart()
			c.wantFair(c.playOut(), 3, 3)
		})
	}
}

func TestTwoNodesMakeEachPairingOnce(t *testing.T) {
	inClass(t, 6, func(c *class) {
		other := room.Open(room.Config{Games: games.All(), Store: c.store})
		defer other.Close()
		c.begin(club.Plan{Format: club.RoundRobin})
		must(other.Clubs.Get(c.ctx, c.teacher, c.id))
		c.wantFair(c.playOut(), 15, 0)
		synctest.Wait()
		tables := must(c.shelf.Read("table/"))
		c.same("tables", len(tables), 15)
	})
}

func TestAnArenaIsNotChargedForDowntime(t *testing.T) {
	inClass(t, 2, func(c *class) {
		c.begin(club.Plan{Format: club.Arena, Minutes: 1, NoClock: true})
		time.Sleep(21 * time.Second)
		c.Close()
		time.Sleep(time.Hour)
		c.restart()
		c.same("left", *c.after(0, c.teacher).RemainingMs, 40_000)
	})
}

func TestANameInTheFileStaysText(t *testing.T) {
	inClass(t, 2, func(c *class) {
		v := c.begin(club.Plan{Format: club.Arena})
		c.refused("club.notOrganiser", errOf(c.Clubs.StandingsCSV(c.ctx, c.pupils[0], v.ID)))
		for name, want := range map[string]string{"=1+1": ",'=1+1,", "@A, B": `,"'@A, B",`, "a;-1": ",a;'-1,", "Anne-Zoë": ",Anne-Zoë,"} {
			must(c.Clubs.Rename(c.ctx, c.teacher, c.id, c.members[0], name))
			c.same(name, strings.Contains(string(must(c.Clubs.StandingsCSV(c.ctx, c.teacher, v.ID))), want), true)
		}
	})
}

// BenchmarkArenaStart pairs a whole club and opens its tables, on SQLite.
func BenchmarkArenaStart(b *testing.B) {
	for _, members := range []int{50, 500} {
		b.Run(fmt.Sprint(members), func(b *testing.B) {
			store := must(sqlstore.Open(b.Context(), sqlstore.Config{Dir: b.TempDir()}))
			b.Cleanup(func() { _ = store.Close() })
			c := newClass(b, store, members)
			for b.Loop() {
				v := c.begin(club.Plan{Format: club.Arena})
				b.StopTimer()
				c.same("boards", len(slices.DeleteFunc(v.Boards, func(b club.Board) bool { return b.Over })), members/2)
				must(c.Clubs.End(c.ctx, c.teacher, v.ID))
				b.StartTimer()
			}
		})
	}
}
