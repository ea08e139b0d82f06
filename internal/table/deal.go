package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Rematch says that player wants the round after the given one, which is dealt
// once every player does. Asked of a round in play, it is a restart, unless the
// player is out of it and others play on.
func (t *Table) Rematch(player string, round int) error {
	seats := t.SeatsOf(player)
	switch {
	case len(seats) == 0 && player != t.Host:
		return errNotSeated
	case t.InTournament():
		return errInTournament
	case round == t.Round-1:
		return nil // asked twice, or someone else was quicker
	case round != t.Round || t.Status() == Waiting:
		return t.expectRound(round)
	}
	if !t.CanStop(player) && len(seats) > 0 && !slices.ContainsFunc(seats, t.personPlays) {
		t.setReady(seats)
		return nil
	}
	if err := t.stop(player); err != nil {
		return err
	}
	t.setReady(seats)
	if t.OpenSeat() >= 0 || !slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Player != "" }) {
		t.await()
		t.presumeReady()
	}
	return nil
}

// CanStop reports whether player may restart or rearrange the table now, which
// they may unless others are in the middle of a round.
func (t *Table) CanStop(player string) bool {
	return !t.InTournament() && (t.Status() != Playing || t.alone(player) || !t.begun())
}

// stop ends any round in play.
func (t *Table) stop(player string) error {
	if t.Status() != Playing {
		return nil
	}
	if !t.CanStop(player) {
		if slices.ContainsFunc(t.SeatsOf(player), t.personPlays) {
			return refusal.Conflict.New(text.New("room.finishFirst"))
		}
		return refusal.Conflict.New(text.New("room.othersPlayOn"))
	}
	if err := t.finishIfWon(player); err != nil || t.Status() != Playing {
		return err
	}
	if _, traits := t.Terms(); traits.ForKeeps && t.begun() {
		if err := t.giveUp(player); err != nil {
			return err
		}
	}
	return t.note(Entry{Kind: Abandon, Seat: max(slices.Index(t.Holders(), Holder{Player: player}), 0)})
}

// begun reports whether a person has moved in the current round.
func (t *Table) begun() bool {
	return slices.ContainsFunc(t.Current.Entries[t.Current.PracticeFrom:], func(e Entry) bool { return e.Kind == Move && e.Bot == "" })
}

// await leaves a finished round behind.
func (t *Table) await() {
	t.edit()
	if t.Current != nil {
		t.Round, t.Current = t.Round+1, nil
	}
}

// presumeReady follows await. Play starts when the last seat fills, so those who
// are seated are not asked, unless the round is for keeps.
func (t *Table) presumeReady() {
	if _, traits := t.nextTerms(); !traits.ForKeeps {
		for seat, s := range t.Seats {
			t.Seats[seat].Ready = s.Player != ""
		}
	}
}

func (t *Table) setReady(seats []int) {
	for _, seat := range seats {
		if !t.Seats[seat].Ready {
			t.edit()
			t.Seats[seat].Ready = true
		}
	}
}

// Dealable reports whether the next round should be dealt now: every seat is
// taken and every player is ready. A stand-in speaks for an absent player,
// unless the round is for keeps.
func (t *Table) Dealable() bool {
	if t.Status() == Playing || t.OpenSeat() >= 0 {
		return false
	}
	asked := t.Status() == Waiting
	for _, s := range t.Seats {
		asked = asked || s.Ready
		if s.Player != "" && !s.Ready {
			if !s.Lent() {
				return false
			}
			if _, traits := t.nextTerms(); traits.ForKeeps {
				return false
			}
		}
	}
	return asked
}

// NextRecord returns the record of the round to be dealt, for [Table.Deal].
// Seat 0 starts round 1, and later rounds rotate the start.
func (t *Table) NextRecord(seed game.Seed, now time.Time) (Record, error) {
	if t.Current != nil && t.Current.Practice {
		return t.Current.practiseAgain(now), nil
	}
	round, seats := t.Round, t.gameSeats()
	if t.Current != nil {
		round++
	}
	options, err := t.Rules.Prepare(t.Options, seats)
	if err != nil {
		return Record{}, refusal.Invalid.From(err)
	}
	setup := game.Setup{Version: t.Rules.Version, Options: options, Seats: seats, First: (round - 1) % len(seats), Seed: seed, Set: t.Sample}
	return Record{Game: t.Game, Round: round, Setup: setup, Holders: t.Holders(), Dealt: now}, nil
}

// Deal starts the round that record describes.
func (t *Table) Deal(record Record, now time.Time) error {
	round, err := Replay(t.Rules, record)
	if err != nil {
		return refusal.Invalid.From(err)
	}
	t.edit()
	t.Round, t.Current, t.Clock = record.Round, round, nil
	for seat := range t.Seats {
		t.Seats[seat].Ready, t.Seats[seat].Late, t.Seats[seat].PutAway = false, false, false
	}
	t.syncClock(now)
	return nil
}
