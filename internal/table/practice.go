package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Practise returns a table at which player plays on from just before a move of a
// finished round. Bots take the other seats: those that had them, or else bot.
func Practise(id, player string, g *game.Game, from Record, ply int, bot string, now time.Time) (*Table, error) {
	if ply < 0 || ply >= len(from.Entries) || from.Entries[ply].Kind != Move {
		return nil, refusal.Invalid.New(text.New("room.notAMove", text.Args{"ply": ply}))
	}
	asked := make([]string, len(from.Seats))
	for seat, s := range from.Seats {
		switch {
		case seat == from.Entries[ply].Seat:
			asked[seat] = "me"
		case s.Bot != "":
			asked[seat] = "bot:" + s.Bot
		default:
			asked[seat] = "bot:" + bot
		}
	}
	t, err := New(id, player, g, from.Options, asked)
	if err != nil {
		return nil, err
	}
	record := Record{Game: g.ID, Round: 1, Setup: from.Setup, Holders: t.Holders(), Dealt: now}
	record.Practice = true
	for _, ply := range from.Line(ply) {
		record.Entries = append(record.Entries, from.Entries[ply])
	}
	record.PracticeFrom = len(record.Entries)
	return t, t.Deal(record, now)
}

// practiseAgain returns the record of a round that starts where r's practice did.
func (r *Record) practiseAgain(now time.Time) Record {
	again := *r
	again.Round, again.Dealt, again.Result = r.Round+1, now, nil
	again.Entries = slices.Clone(r.Entries[:r.PracticeFrom])
	return again
}
