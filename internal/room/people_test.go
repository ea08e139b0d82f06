package room_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/storage/docstore"
	"parlor/internal/table"
)

const firstWins = "a1 a2 b1 b2 c1"

func (e *evening) arrange(id, gameID string, seats ...string) *live.View {
	e.t.Helper()
	return e.view(e.Tables.Arrange(e.ctx, e.ada, id, live.Rearrangement{Arrangement: live.Arrangement{Game: gameID, Seats: seats}}))
}

func (e *evening) resign(who, id string) *live.View {
	e.t.Helper()
	return e.view(e.Tables.Resign(e.ctx, who, id, e.look(who, id).Round, nil))
}

func (e *evening) wantTallies(v *live.View, want string) {
	e.t.Helper()
	var got []string
	for _, s := range v.Seats {
		got = append(got, fmt.Sprintf("%d-%d", s.Tally.Wins, s.Tally.Losses))
	}
	if strings.Join(got, " ") != want {
		e.t.Errorf("the tallies are %v, want %s", got, want)
	}
}

func (e *evening) wantOutcomes(who, want string) {
	e.t.Helper()
	results, err := e.Players.AllResults(e.ctx, who)
	e.ok(err)
	var got []string
	for _, r := range results {
		got = append(got, string(r.Outcome))
	}
	if strings.Join(got, " ") != want {
		e.t.Errorf("the results are %v, want %q", got, want)
	}
}

func TestATallyCountsThisGameBetweenThesePlayers(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "bot:easy")
		e.wantTallies(e.resign(e.ada, id), "0-1 1-0")
		e.wantTallies(e.arrange(id, "tictactoe", "me", "me"), "0-0 0-0")
		e.wantTallies(e.arrange(id, "tictactoe", "me", "bot:medium"), "0-0 0-0")
		e.wantTallies(e.arrange(id, "gofish", "me", "bot:easy"), "0-0 0-0")
		e.wantTallies(e.arrange(id, "tictactoe", "bot:easy", "me"), "1-0 0-1")

		e.arrange(id, "tictactoe", "me", "open")
		e.view(e.Tables.Join(e.ctx, e.bo, id, false))
		e.resign(e.ada, id)
		e.ok(e.Tables.Leave(e.ctx, e.bo, id))
		e.wantTallies(e.view(e.Tables.Join(e.ctx, e.cy, id, false)), "0-0 0-0")
		e.ok(e.Tables.Leave(e.ctx, e.cy, id))
		e.wantTallies(e.view(e.Tables.Join(e.ctx, e.bo, id, false)), "0-1 1-0")
	})
}

func TestAReopenedSeatsRoundIsTheNewcomers(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "open", "me")
		e.view(e.Tables.Reissue(e.ctx, e.ada, id, 0))
		e.view(e.Tables.Join(e.ctx, e.cy, id, false))
		for i, text := range strings.Fields(firstWins) {
			e.view(e.Tables.Move(e.ctx, []string{e.cy, e.ada}[i%2], id, move(1, 2+i, text)))
		}
		rounds, err := e.Tables.Rounds(e.ctx, e.cy, id, 0)
		e.ok(err)
		record, err := e.Tables.Record(e.ctx, "", id, 1)
		e.ok(err)
		if rounds[0].Players[0].Name != "Cy" || !slices.Equal(rounds[0].You, []int{0}) || record.Players[0].Name != "Cy" || record.NamesAt(0)[0] != "Bo" {
			t.Errorf("the history is %+v, and the record %+v", rounds, record)
		}
		if text, _ := json.Marshal(record); strings.Contains(string(text), e.cy) || record.Entries[1].Time.IsZero() {
			t.Errorf("the record has a player's id, or lacks a time: %s", text)
		}
		e.wantOutcomes(e.cy, "win")
		e.wantOutcomes(e.bo, "")
	})
}

func TestAResultStaysWithTheOneWhoLeft(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.play(id, firstWins)
		e.ok(e.Tables.Leave(e.ctx, e.ada, id))
		if v := e.look(e.bo, id); v.Players[0].Name != "Ada" || v.Seats[0].Kind != player.SeatOpen {
			t.Errorf("Bo sees %+v", v)
		}
		if v := e.view(e.Tables.Join(e.ctx, e.cy, id, false)); v.Players[0].Name != "Ada" || !v.Seats[0].Waiting || v.Viewer != game.Spectator {
			t.Errorf("Cy sees %+v", v)
		}
		export, err := e.Export(e.ctx, e.ada)
		e.ok(err)
		if len(export.Tables) != 1 || !export.Tables[0].Left || len(export.Tables[0].Rounds) != 1 || len(export.Results) != 1 {
			t.Errorf("Ada's export is %+v", export)
		}
		e.ok(e.Tables.Leave(e.ctx, e.bo, id))
		e.ok(e.Tables.Leave(e.ctx, e.cy, id))
		e.wantOutcomes(e.ada, "win")
		e.wantOutcomes(e.bo, "loss")
		e.wantOutcomes(e.cy, "")
	})
}

func TestSomeoneWhoTakesAResignedSeatComesInFromTheNextRound(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("gofish", "me", "open", "bot:easy")
		e.play(id, e.look(e.ada, id).Legal[0])
		e.ok(e.Tables.Leave(e.ctx, e.bo, id))
		if v := e.view(e.Tables.Join(e.ctx, e.bo, id, false)); !v.Seats[1].Waiting {
			t.Errorf("Bo, who has come back, sees %+v", v)
		}
		e.ok(e.Tables.Leave(e.ctx, e.bo, id))
		v := e.view(e.Tables.Join(e.ctx, e.cy, id, false))
		if s := v.Seats[1]; v.Status != table.Playing || !s.Waiting || s.Resigned || v.Viewer != game.Spectator || v.CanChange {
			t.Fatalf("Cy sees %+v", v)
		}
		e.refused(refusal.Forbidden, errOf(e.Tables.Resign(e.ctx, e.cy, id, 1, nil)))
		e.view(e.Tables.Rematch(e.ctx, e.cy, id, 1))
		e.resign(e.ada, id)
		e.wantOutcomes(e.cy, "")
		e.wantOutcomes(e.bo, "loss")
		if v := e.view(e.Tables.Rematch(e.ctx, e.ada, id, 1)); v.Round != 2 || v.Seats[1].Waiting {
			t.Errorf("the next round is %+v", v)
		}
	})
}

func TestASharedScreenSaysWhoResigns(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("gofish", "me", "me", "me", "open")
		e.refused(refusal.Forbidden, errOf(e.Tables.Resign(e.ctx, e.ada, id, 1, new(3))))
		for range 2 {
			v := e.view(e.Tables.Resign(e.ctx, e.ada, id, 1, new(2)))
			if v.Ply != 1 || !v.Seats[2].Resigned || v.Viewer != 0 {
				t.Errorf("got %+v", v)
			}
		}
	})
}

func TestAnArrangementMadeBeforeAFriendSatDownIsRefused(t *testing.T) {
	inRoom(t, func(e *evening) {
		v := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: "gofish", Seats: []string{"me", "open", "bot:easy"}}))
		form := live.Rearrangement{Arrangement: live.Arrangement{Game: "tictactoe", Seats: []string{"me", "open"}}, Version: v.Version}
		form.Version, v = v.Version, e.view(e.Tables.Join(e.ctx, e.bo, v.ID, false))
		if _, err := e.Tables.Arrange(e.ctx, e.ada, v.ID, form); err == nil || !strings.Contains(err.Error(), "Bo has just sat down") {
			t.Errorf("got %v", err)
		}

		form.Version = v.Version
		e.play(v.ID, e.look(e.ada, v.ID).Legal[0])
		e.resign(e.ada, v.ID)
		if _, err := e.Tables.Arrange(e.ctx, e.ada, v.ID, form); err == nil || !strings.Contains(err.Error(), "wait until it ends") {
			t.Errorf("having resigned, the host is told %v", err)
		}
		e.resign(e.bo, v.ID)
		e.view(e.Tables.Arrange(e.ctx, e.ada, v.ID, form))
	})
}

func TestAnAbsentHostsSeatCanBeLent(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.refused(refusal.Forbidden, errOf(e.Tables.Lend(e.ctx, e.cy, id, 0)))
		e.view(e.Tables.Lend(e.ctx, e.bo, id, 0))
		if v := e.look(e.bo, id); len(v.Legal) != 8 {
			t.Errorf("Bo may play %v", v.Legal)
		}
	})
}

func (e *evening) catalogue(id string) *cards.Catalogue {
	kept, err := e.store.Kept(e.ctx, id, "triad")
	e.ok(err)
	c, err := cards.Read(kept.Data)
	e.ok(err)
	return c
}

func TestASeatThatOthersPlayCanWinCardsButLosesNone(t *testing.T) {
	takeOver := map[string]func(e *evening, id string){
		"lent":     func(e *evening, id string) { e.view(e.Tables.Lend(e.ctx, e.ada, id, 1)) },
		"reopened": func(e *evening, id string) { e.view(e.Tables.Reissue(e.ctx, e.ada, id, 1)) },
	}
	for how, takeOver := range takeOver {
		for _, hostLoses := range []bool{true, false} {
			inRoom(t, func(e *evening) {
				id := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: "triad", Seats: []string{"me", "open"}, Options: game.Options{"trade": "one"}})).ID
				e.view(e.Tables.Join(e.ctx, e.bo, id, true))
				had := len(e.catalogue(e.bo).Owned)
				e.play(id, e.look(e.ada, id).Legal[0])
				takeOver(e, id)
				if staked := len(e.catalogue(e.bo).Stakes); !e.look(e.ada, id).Seats[1].Spared || (staked == 0) != (how == "reopened") {
					t.Errorf("%s: Bo has %d stakes", how, staked)
				}
				loser, want := e.bo, had
				if hostLoses {
					loser, want = e.ada, had+1
				} else if how == "reopened" {
					loser = e.cy
					e.view(e.Tables.Join(e.ctx, e.cy, id, false))
				}
				e.resign(loser, id)
				if ada, bo := e.catalogue(e.ada), e.catalogue(e.bo); len(bo.Owned) != want || len(ada.Owned) != 2*had-want || len(ada.Stakes)+len(bo.Stakes) > 0 {
					t.Errorf("%s, and the host loses: %v. Ada has %+v and Bo %+v", how, hostLoses, ada, bo)
				}
			})
		}
	}
}

func TestADeletedPlayerLeavesNoNameWhateverRacesIt(t *testing.T) {
	inRoom(t, func(e *evening) {
		for range 20 {
			di := e.player("Lovelace")
			shared := e.view(e.Tables.Open(e.ctx, di, live.Arrangement{Game: "gofish", Seats: []string{"me", "me", "open"}})).ID
			e.view(e.Tables.NameGuest(e.ctx, di, shared, 1, player.Profile{Name: "Lovelace's gran"}))
			e.view(e.Tables.Join(e.ctx, e.bo, shared, false))
			e.ok(e.Tables.Leave(e.ctx, di, shared))
			open := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: "tictactoe", Seats: []string{"me", "open"}})).ID

			var wg sync.WaitGroup
			wg.Go(func() { _, _ = e.Players.SetProfile(e.ctx, di, player.Profile{Name: "Lovelace II"}) })
			wg.Go(func() { _, _ = e.Tables.Join(e.ctx, di, open, false) })
			e.ok(e.DeletePlayer(e.ctx, di))
			wg.Wait()
			if tables, _ := e.store.TablesOf(e.ctx, di, 9); len(tables) > 0 {
				t.Fatalf("the deleted player is at %v", tables)
			}
			if text, _ := json.Marshal(e.look(e.bo, shared)); strings.Contains(string(text), "Lovelace") {
				t.Fatalf("Bo sees %s", text)
			}
		}
		all, err := e.store.Store.(docstore.Store).Shelf.Read("")
		e.ok(err)
		for key, text := range all {
			if strings.Contains(text, "Lovelace") {
				t.Errorf("%s is %s", key, text)
			}
		}
	})
}

func TestAGuestNamedAfterTheDealHasThatNameInTheHistory(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "me")
		e.view(e.Tables.NameGuest(e.ctx, e.ada, id, 1, player.Profile{Name: "Gran"}))
		e.play(id, firstWins)
		if rounds, err := e.Tables.Rounds(e.ctx, e.ada, id, 0); err != nil || rounds[0].Players[1].Name != "Gran" {
			t.Errorf("got %+v, %v", rounds, err)
		}
		e.wantOutcomes(e.ada, "win")
	})
}

func TestResultsComeInPages(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "bot:easy")
		for round := 1; round <= 5; round++ {
			e.resign(e.ada, id)
			e.view(e.Tables.Rematch(e.ctx, e.ada, id, round))
			time.Sleep(time.Duration(round%2) * time.Second)
		}
		var rounds []int
		for next, more := "", true; more; more = next != "" {
			page, err := e.Players.Results(e.ctx, e.ada, next, 2)
			e.ok(err)
			for _, r := range page.Results {
				rounds = append(rounds, r.Round)
			}
			next = page.Next
		}
		if !slices.Equal(rounds, []int{5, 4, 3, 2, 1}) {
			t.Errorf("got rounds %v", rounds)
		}
		e.refused(refusal.Invalid, errOf(e.Players.Results(e.ctx, e.ada, "yesterday", 2)))
	})
}

func TestPlayingAgainAtAPracticeTableIsTheSamePractice(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "me")
		e.play(id, firstWins)
		first := e.view(e.Coach.Practise(e.ctx, e.ada, id, 1, coach.PracticeStart{Ply: 4}))
		e.play(first.ID, "c1")
		again := e.view(e.Tables.Rematch(e.ctx, e.ada, first.ID, 1))
		if !again.Practice || again.Round != 2 || !slices.Equal(again.Legal, first.Legal) {
			t.Errorf("got %+v", again)
		}
	})
}

func TestAnAttendedClockRunsOnlyWhileItsPageIsInTouch(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("memory", "me")
		e.play(id, "begin")
		attendFor := func(seconds int) {
			for range seconds / 2 {
				time.Sleep(2 * time.Second)
				e.ok(e.Tables.Attend(e.ctx, e.ada, id))
			}
		}
		attendFor(58)
		time.Sleep(time.Hour)
		if v := e.look(e.ada, id); v.Status != table.Playing || *v.Clock != (live.ClockView{RemainingMs: 2000, Paused: true}) {
			t.Fatalf("after the cut the round is %s, with the clock at %+v", v.Status, v.Clock)
		}
		e.view(e.Tables.Pause(e.ctx, e.ada, id, false))
		attendFor(2)
		e.wantOutcomes(e.ada, "loss")
	})
}

func TestATableOfALaterFormatIsLeftAlone(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "me")
		was, _, err := e.store.Table(e.ctx, id, 0, 0)
		e.ok(err)
		later := was
		later.Format, later.Version = table.HeaderFormat+1, was.Version+1
		e.ok(e.store.Commit(e.ctx, &storage.Change{Table: id, Header: &later, Was: &was}))
		e.refused(refusal.Unavailable, errOf(e.Tables.Resign(e.ctx, e.ada, id, 1, nil)))
	})
}
