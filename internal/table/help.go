package table

import (
	"slices"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Agree says whether player accepts hints and takebacks at this table. Between
// people they are off unless everyone does.
func (t *Table) Agree(player string, agrees bool) error {
	seats := t.SeatsOf(player)
	if len(seats) == 0 {
		return errNotSeated
	}
	if t.InTournament() {
		return errInTournament
	}
	t.edit()
	for _, seat := range seats {
		t.Seats[seat].Agrees = agrees
	}
	return nil
}

// helped reports whether player may have hints and takebacks.
func (t *Table) helped(player string) bool {
	if t.InTournament() {
		return false
	}
	for seat, s := range t.Seats {
		if t.personPlays(seat) && !s.Agrees {
			return t.alone(player)
		}
	}
	return true
}

func (t *Table) errNoHelp() error {
	if t.InTournament() {
		return errInTournament
	}
	return refusal.Forbidden.New(text.New("room.noHelp"))
}

// CanHint reports whether player may ask for a hint now.
func (t *Table) CanHint(player string) bool { return t.TurnOf(player) && t.helped(player) }

// CheckHint says why player may not have a hint at the given round and ply, if not.
func (t *Table) CheckHint(player string, round, ply int) error {
	if len(t.SeatsOf(player)) == 0 {
		return errNotSeated
	}
	if err := t.expectTurn(player, round, ply); err != nil {
		return err
	}
	if !t.helped(player) {
		return t.errNoHelp()
	}
	return nil
}

// NoteHint records that player was given a hint.
func (t *Table) NoteHint(player string, round, ply int, move string) error {
	if err := t.CheckHint(player, round, ply); err != nil {
		return err
	}
	return t.record(Entry{Kind: Hint, Seat: t.Current.Turn(), Move: move})
}

// CanTakeBack reports whether player may take a move back now.
func (t *Table) CanTakeBack(player string) bool {
	if t.Status() != Playing || !t.helped(player) {
		return false
	}
	_, err := t.seatToTakeBack(player)
	return err == nil
}

// TakeBack undoes the player's last move and every move after it.
func (t *Table) TakeBack(player string, round, ply int) error {
	if len(t.SeatsOf(player)) == 0 {
		return errNotSeated
	}
	if err := t.expect(round, ply); err != nil {
		return err
	}
	if !t.helped(player) {
		return t.errNoHelp()
	}
	seat, err := t.seatToTakeBack(player)
	if err != nil {
		return err
	}
	return t.record(Entry{Kind: Takeback, Seat: seat})
}

var (
	errWouldReveal = refusal.Forbidden.New(text.New("room.wouldReveal"))
	errNoMoveYet   = refusal.Conflict.New(text.New("room.nothingToTakeBack"))
)

func (t *Table) seatToTakeBack(player string) (int, error) {
	if _, traits := t.Terms(); traits.NoTakebacks {
		return 0, errWouldReveal
	}
	line := t.Current.line
	last := t.Current.lastBy(line, slices.DeleteFunc(t.SeatsOf(player), t.Current.Resigned)...)
	if last < 0 {
		return 0, errNoMoveYet
	}
	return t.Current.Entries[line[last]].Seat, nil
}
