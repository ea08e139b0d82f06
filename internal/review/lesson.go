package review

import (
	"cmp"
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/table"
)

// DefaultLevel is assumed of a player whose level is not known.
const DefaultLevel = 5

// horizon returns how many plies ahead a player of a level can learn to look.
func horizon(level int) int { return 4 + level }

// Teach fits a complete review to its reader, who had the given seats and is of
// a level from 1 to [game.MaxLevel]. It changes nothing for one who had no seat.
func (r *Review) Teach(seats []int, level int) {
	if !r.Complete || len(seats) == 0 {
		return
	}
	r.Lesson = lesson(r.Judged, seats, level)
	for _, seat := range seats {
		r.Lessons[seat] = -1
		if ply := lesson(r.Judged, []int{seat}, level); ply != nil {
			r.Lessons[seat] = *ply
		}
	}
}

// teachAll gives each seat its lesson. The review's own is for the first of
// these that erred: people who did not win, any people, bots that did not win.
func (r *Review) teachAll(record *table.Record) {
	r.Lessons = make([]int, len(record.Seats))
	var groups [4][]int
	for seat, s := range record.Seats {
		r.Teach([]int{seat}, DefaultLevel)
		rank := 0
		if s.Bot != "" {
			rank += 2
		}
		if slices.Equal(record.Result.Winners, []int{seat}) {
			rank++
		}
		groups[rank] = append(groups[rank], seat)
	}
	r.Lesson = nil
	for _, seats := range groups[:3] {
		r.Lesson = cmp.Or(r.Lesson, lesson(r.Judged, seats, DefaultLevel))
	}
}

// lesson returns the ply of the error that the player of seats can learn most
// from. Within the player's horizon a blunder goes before a mistake, and then the
// one that was easier to see. With none so near, it is the nearest of the rest.
func lesson(moves []Move, seats []int, level int) *int {
	// A bot that stood in for the player made its own errors.
	byPerson := slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return !playedByPerson(moves, seat) })
	var errs []*Move
	for i, m := range moves {
		if m.Erred() && slices.Contains(seats, m.Seat) && (m.Bot == "" || !slices.Contains(byPerson, m.Seat)) {
			errs = append(errs, &moves[i])
		}
	}
	if len(errs) == 0 {
		return nil
	}
	depth := func(m *Move) int { return cmp.Or(m.Depth, math.MaxInt) }
	rank := func(m *Move) int {
		switch {
		case depth(m) > horizon(level):
			return 2
		case m.Verdict == game.Mistake:
			return 1
		}
		return 0
	}
	best := slices.MinFunc(errs, func(a, b *Move) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(depth(a), depth(b)), cmp.Compare(b.Cost, a.Cost), b.Ply-a.Ply)
	})
	return &best.Ply
}

func playedByPerson(moves []Move, seat int) bool {
	return slices.ContainsFunc(moves, func(m Move) bool { return m.Seat == seat && m.Bot == "" })
}
