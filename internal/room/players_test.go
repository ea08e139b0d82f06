package room_test

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/room"
)

func TestNames(t *testing.T) {
	inRoom(t, func(e *evening) {
		for _, name := range []string{"<b>Ada</b>", "李小龍", "مريم", "👨‍👩‍👧", "O'Brien; --", strings.Repeat("é", room.MaxNameLength)} {
			if p, err := e.SetProfile(e.ctx, e.ada, room.Profile{Name: " " + name + " "}); p.Name != name {
				t.Errorf("%q became %q, %v", name, p.Name, err)
			}
		}
		for _, name := range []string{"a\nb", "a\x00", "\xff", "\u202eevil", "\u200b", "  ", strings.Repeat("a", room.MaxNameLength+1)} {
			e.refused(refusal.Invalid, errOf(e.NewPlayer(e.ctx, room.Profile{Name: name})))
		}
		e.refused(refusal.Invalid, errOf(e.NewPlayer(e.ctx, room.Profile{Avatar: "dragon"})))
		if p, _ := e.NewPlayer(e.ctx, room.Profile{}); !strings.HasSuffix(strings.ToLower(p.Name), " "+p.Avatar) {
			t.Errorf("a newcomer is %+v", p.Player)
		}
	})
}

func TestANewNameShowsAtOnce(t *testing.T) {
	inRoom(t, func(e *evening) {
		s := e.watch(e.Room, e.ada, e.table("tictactoe", "me", "open"))
		s.take(room.UpdateTable)
		e.ok(errOf(e.SetProfile(e.ctx, e.bo, room.Profile{Name: "Grandpa"})))
		if told := s.take(room.UpdateTable); len(told) != 1 || told[0].Table.Seats[1].Name != "Grandpa" {
			t.Errorf("Ada was told %+v", told)
		}
	})
}

func TestAPlayerWhoComesBackHasTheirNewName(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.ok(e.Leave(e.ctx, e.bo, id))
		e.ok(errOf(e.SetProfile(e.ctx, e.bo, room.Profile{Name: "Grandpa"})))
		if v := e.view(e.Join(e.ctx, e.bo, id, false)); v.Seats[1].Name != "Grandpa" {
			t.Errorf("the seat is %+v", v.Seats[1])
		}
	})
}

func TestTransferWorksOnceAndIsNoToken(t *testing.T) {
	inRoom(t, func(e *evening) {
		replaced, _ := e.NewTransfer(e.ctx, e.ada)
		transfer, err := e.NewTransfer(e.ctx, e.ada)
		e.ok(err)
		e.refused(refusal.NotFound, errOf(e.Claim(e.ctx, replaced.Secret)))
		e.refused(refusal.Unauthenticated, errOf(e.Identify(e.ctx, transfer.Secret)))

		identity, err := e.Claim(e.ctx, transfer.Secret)
		e.ok(err)
		if id, _ := e.Identify(e.ctx, identity.Token); id != e.ada {
			t.Errorf("the new token is %q's", id)
		}
		e.refused(refusal.NotFound, errOf(e.Claim(e.ctx, transfer.Secret)))
		e.refused(refusal.NotFound, errOf(e.Claim(e.ctx, identity.Token)))

		late, _ := e.NewTransfer(e.ctx, e.ada)
		time.Sleep(room.TransferLifetime + time.Second)
		e.refused(refusal.NotFound, errOf(e.Claim(e.ctx, late.Secret)))
	})
}

func TestDeletingAPlayerLeavesOthersTheirRounds(t *testing.T) {
	inRoom(t, func(e *evening) {
		shared, own := e.table("tictactoe", "me", "open"), e.table("tictactoe", "me", "bot:easy")
		e.play(shared, "a1")
		s := e.watch(e.Room, "", own)
		e.ok(e.DeletePlayer(e.ctx, e.ada))

		e.refused(refusal.Unauthenticated, errOf(e.Player(e.ctx, e.ada)))
		e.refused(refusal.NotFound, errOf(e.Table(e.ctx, "", own)))
		if len(s.take(room.UpdateGone)) != 1 {
			t.Error("a spectator was not told that the table is gone")
		}
		if v := e.look(e.bo, shared); !v.Host || v.Seats[0].Kind != room.SeatOpen || v.Seats[1].Tally.Wins != 1 {
			t.Errorf("Bo sees %+v", v)
		}
		rounds, err := e.Rounds(e.ctx, shared, 0)
		if err != nil || len(rounds) != 1 || rounds[0].Players[0].Name != "A former player" {
			t.Errorf("history %+v, %v", rounds, err)
		}
	})
}
