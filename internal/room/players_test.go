package room_test

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
)

func TestNames(t *testing.T) {
	inRoom(t, func(e *evening) {
		for _, name := range []string{"<b>Ada</b>", "李小龍", "مريم", "👨‍👩‍👧", "O'Brien; --", strings.Repeat("é", player.MaxNameLength)} {
			if p, err := e.Players.SetProfile(e.ctx, e.ada, player.Profile{Name: " " + name + " "}); p.Name != name {
				t.Errorf("%q became %q, %v", name, p.Name, err)
			}
		}
		for _, name := range []string{"a\nb", "a\x00", "\xff", "\u202eevil", "\u200b", "  ", strings.Repeat("a", player.MaxNameLength+1)} {
			e.refused(refusal.Invalid, errOf(e.Players.New(e.ctx, player.Profile{Name: name})))
		}
		e.refused(refusal.Invalid, errOf(e.Players.New(e.ctx, player.Profile{Avatar: "dragon"})))
		if p, _ := e.Players.New(e.ctx, player.Profile{}); !strings.HasSuffix(strings.ToLower(p.Name), " "+p.Avatar) {
			t.Errorf("a newcomer is %+v", p.Player)
		}
	})
}

func TestANewNameShowsAtOnce(t *testing.T) {
	inRoom(t, func(e *evening) {
		s := e.watch(e.Room, e.ada, e.table("tictactoe", "me", "open"))
		s.take(live.UpdateTable)
		e.ok(errOf(e.Players.SetProfile(e.ctx, e.bo, player.Profile{Name: "Grandpa"})))
		if told := s.take(live.UpdateTable); len(told) != 1 || told[0].Table.Seats[1].Name != "Grandpa" {
			t.Errorf("Ada was told %+v", told)
		}
	})
}

func TestAPlayerWhoComesBackHasTheirNewName(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.ok(e.Tables.Leave(e.ctx, e.bo, id))
		e.ok(errOf(e.Players.SetProfile(e.ctx, e.bo, player.Profile{Name: "Grandpa"})))
		if v := e.view(e.Tables.Join(e.ctx, e.bo, id, false)); v.Seats[1].Name != "Grandpa" {
			t.Errorf("the seat is %+v", v.Seats[1])
		}
	})
}

func TestTransferWorksOnceAndIsNoToken(t *testing.T) {
	inRoom(t, func(e *evening) {
		replaced, _ := e.Players.NewTransfer(e.ctx, e.ada)
		transfer, err := e.Players.NewTransfer(e.ctx, e.ada)
		e.ok(err)
		e.refused(refusal.NotFound, errOf(e.Players.Claim(e.ctx, replaced.Secret)))
		e.refused(refusal.Unauthenticated, errOf(e.Players.Identify(e.ctx, transfer.Secret)))

		identity, err := e.Players.Claim(e.ctx, transfer.Secret)
		e.ok(err)
		if id, _ := e.Players.Identify(e.ctx, identity.Token); id != e.ada {
			t.Errorf("the new token is %q's", id)
		}
		e.refused(refusal.NotFound, errOf(e.Players.Claim(e.ctx, transfer.Secret)))
		e.refused(refusal.NotFound, errOf(e.Players.Claim(e.ctx, identity.Token)))

		late, _ := e.Players.NewTransfer(e.ctx, e.ada)
		time.Sleep(player.TransferLifetime + time.Second)
		e.refused(refusal.NotFound, errOf(e.Players.Claim(e.ctx, late.Secret)))
	})
}

func TestDeletingAPlayerLeavesOthersTheirRounds(t *testing.T) {
	inRoom(t, func(e *evening) {
		shared, own := e.table("tictactoe", "me", "open"), e.table("tictactoe", "me", "bot:easy")
		e.play(shared, "a1")
		s := e.watch(e.Room, "", own)
		e.ok(e.DeletePlayer(e.ctx, e.ada))

		e.refused(refusal.Unauthenticated, errOf(e.Players.Get(e.ctx, e.ada)))
		e.refused(refusal.NotFound, errOf(e.Tables.View(e.ctx, "", own)))
		if len(s.take(live.UpdateGone)) != 1 {
			t.Error("a spectator was not told that the table is gone")
		}
		if v := e.look(e.bo, shared); !v.Host || v.Seats[0].Kind != player.SeatOpen || v.Seats[1].Tally.Wins != 1 {
			t.Errorf("Bo sees %+v", v)
		}
		rounds, err := e.Tables.Rounds(e.ctx, e.bo, shared, 0)
		if err != nil || len(rounds) != 1 || rounds[0].Players[0].Name != "A former player" {
			t.Errorf("history %+v, %v", rounds, err)
		}
	})
}
