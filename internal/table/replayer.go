package table

import "parlor/internal/game"

// Replayer finds positions of one round. Going forward costs only the entries
// in between; going back, or past a takeback, starts again from the deal.
type Replayer struct {
	game     *game.Game
	position game.Position
	line     []int // as [Record.Line] gives it at ply
	played   int   // how many of line are in position
	ply      int
}

// NewReplayer returns a replayer for a round of g.
func NewReplayer(g *game.Game) *Replayer { return &Replayer{game: g} }

// Seek returns the position before the given ply. It stays the replayer's: the
// caller must not play in it, or use it after the next call. Each call must pass
// the same record, or one that continues it.
func (r *Replayer) Seek(record *Record, ply int) (_ game.Position, err error) {
	if ply < r.ply {
		*r = Replayer{game: r.game}
	}
	for ; r.ply < ply; r.ply++ {
		if r.line = record.extendLine(r.line, r.ply); len(r.line) < r.played {
			r.position, r.played = nil, 0
		}
	}
	if r.position == nil {
		r.position, _, err = r.game.Start(record.Setup)
	}
	for ; r.played < len(r.line) && err == nil; r.played++ {
		_, err = record.Entries[r.line[r.played]].Play(r.position)
	}
	if err != nil {
		*r = Replayer{game: r.game}
	}
	return r.position, err
}
