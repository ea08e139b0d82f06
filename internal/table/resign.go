package table

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Resign gives up one of the player's seats in the given round. If seat is nil,
// that is the one to move if it is theirs, or else the first still playing.
func (t *Table) Resign(player string, round int, seat *int) error {
	seats := t.SeatsOf(player)
	if len(seats) == 0 {
		return errNotSeated
	}
	if seat != nil {
		if err := t.checkOwnSeat(player, *seat); err != nil {
			return err
		}
		seats = []int{*seat}
	}
	if round == t.Round && t.Current != nil {
		if t.Status() == Playing && t.Waits(seats[0]) {
			return refusal.Forbidden.New(text.New("room.nextRound"))
		}
		if seats = slices.DeleteFunc(seats, t.Current.Resigned); len(seats) == 0 {
			return nil
		}
	}
	if err := t.expectRound(round); err != nil {
		return err
	}
	resigner := seats[max(slices.Index(seats, t.Current.Turn()), 0)]
	if winners, decided := t.Current.position.Decided(); decided && slices.Contains(winners, resigner) {
		return t.finishIfWon(player)
	}
	return t.record(Entry{Kind: Resign, Seat: resigner})
}

// giveUp resigns all of the player's seats in any round in play. If no person
// has moved yet, nobody loses: the round is abandoned.
func (t *Table) giveUp(player string) error {
	if err := t.finishIfWon(player); err != nil {
		return err
	}
	for _, seat := range t.SeatsOf(player) {
		if t.Status() != Playing || t.Current.Resigned(seat) {
			continue
		}
		kind := Resign
		if !t.begun() {
			kind = Abandon
		}
		if err := t.record(Entry{Kind: kind, Seat: seat}); err != nil {
			return err
		}
	}
	return nil
}

// finishIfWon makes the last choices of a round that the player has already won,
// such as of a prize, so that going away does not turn the win into a loss.
func (t *Table) finishIfWon(player string) error {
	if t.Status() != Playing {
		return nil
	}
	winners, decided := t.Current.position.Decided()
	if !decided || !slices.ContainsFunc(winners, func(seat int) bool { return t.Seats[seat].Player == player }) {
		return nil
	}
	for t.Current.Turn() != game.Nobody {
		choice := t.Current.position.Choose(standIn, t.Ply())
		if err := t.record(Entry{Kind: Move, Seat: t.Current.Turn(), Move: choice.Move, AtMs: t.lastReading().Milliseconds()}); err != nil {
			return err
		}
	}
	return nil
}
