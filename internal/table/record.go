package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/text"
)

// Record is enough to replay a round exactly. It holds the seed, so nobody is
// shown it before the round is over.
type Record struct {
	Game  string `json:"game"`
	Round int    `json:"round"`
	game.Setup
	Holders []Holder     `json:"holders,omitempty" hidden:"true"` // who sat where at the deal
	Dealt   time.Time    `json:"dealt"`
	Entries []Entry      `json:"moves"`
	Result  *game.Result `json:"result,omitempty"`

	PracticeFrom int `json:"practiceFrom,omitempty" doc:"In a practice round, how many of the moves were taken over from the round that it plays on from."`
}

// Entry is one line of a record. Its index there is its ply.
type Entry struct {
	Kind       Kind   `json:"kind" enum:"move,timeout,resign,abandon,hint,takeback,lend,reclaim,reissue,join"`
	Seat       int    `json:"seat"`
	Move       string `json:"move,omitempty" doc:"The move played, or the one that a hint suggested."`
	AtMs       int64  `json:"atMs,omitempty" doc:"The reading of the round's clock."`
	Bot        string `json:"bot,omitempty" doc:"The bot that moved, or that a seat was lent to."`
	Considered int64  `json:"considered,omitempty" doc:"How many positions that bot searched."`

	Time   time.Time `json:"time,omitzero" doc:"When the entry was stored. Older entries have none."`
	Player string    `json:"player,omitempty" hidden:"true"` // who joined
}

// Kind says what an entry records.
type Kind string

// The kinds of entry. Only the first two reach a game's rules.
const (
	Move     Kind = "move"
	Timeout  Kind = "timeout"
	Resign   Kind = "resign"
	Abandon  Kind = "abandon"  // the round was stopped with no result
	Hint     Kind = "hint"     // the seat asked for one
	Takeback Kind = "takeback" // undoes the seat's last move and all after it
	Lend     Kind = "lend"     // a bot stands in for the seat's player
	Reclaim  Kind = "reclaim"  // the player is back
	Reissue  Kind = "reissue"  // the seat was opened to someone else
	Join     Kind = "join"     // and someone took it
)

// At returns the reading of the round's clock.
func (e Entry) At() time.Duration { return time.Duration(e.AtMs) * time.Millisecond }

// Line returns the plies of the moves and time-outs among the first n entries
// that had not been taken back by then.
func (r *Record) Line(n int) []int {
	var line []int
	for ply := range n {
		line = r.extendLine(line, ply)
	}
	return line
}

// extendLine turns the line before the entry at ply into the one after it.
func (r *Record) extendLine(line []int, ply int) []int {
	switch e := &r.Entries[ply]; e.Kind {
	case Move, Timeout:
		return append(line, ply)
	case Takeback:
		return line[:max(r.lastBy(line, e.Seat), 0)]
	default:
		return line
	}
}

// lastBy returns the index in line of the last move by one of seats, or -1.
func (r *Record) lastBy(line []int, seats ...int) int {
	for i, ply := range slices.Backward(line) {
		if slices.Contains(seats, r.Entries[ply].Seat) {
			return i
		}
	}
	return -1
}

// Has reports whether the record has an entry of one of the given kinds.
func (r *Record) Has(kinds ...Kind) bool {
	return slices.ContainsFunc(r.Entries, func(e Entry) bool { return slices.Contains(kinds, e.Kind) })
}

// Date notes when the entries from the given ply on are being stored.
func (r *Record) Date(from int, now time.Time) {
	for ply := from; ply < len(r.Entries); ply++ {
		r.Entries[ply].Time = now
	}
}

// Position replays the record up to, but not including, the given ply.
func (r *Record) Position(g *game.Game, ply int) (game.Position, error) {
	return NewReplayer(g).Seek(r, ply)
}

// Play makes the entry's move, or its time-out, in p.
func (e Entry) Play(p game.Position) ([]game.Event[any], error) {
	switch {
	case e.Kind == Timeout:
		return p.Play(game.Timeout, e.At())
	case e.Move == game.Timeout:
		return nil, text.New("room.onlyTheClock")
	}
	return p.Play(e.Move, e.At())
}
