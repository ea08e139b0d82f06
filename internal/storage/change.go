package storage

import (
	"cmp"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Change is one transaction. Every part is optional. [Change.WriteTo] is the only
// code that reads one, and [Writer] says what each part does and when it conflicts.
type Change struct {
	NewPlayer *Player
	Profile   *Player
	Recovered *Player // only its ID and Recovered count
	AddKey    *Key
	DropKey   string // a hash
	Kept      []Kept

	// Table is the id of the table that the parts from here to DropTable are about.
	Table string

	// Header takes the place of Was, which is nil for a new table. Whoever arrives
	// with it may be at MaxTables tables at most, unless that is zero.
	Header, Was *table.Header
	MaxTables   int

	// Entries are appended to round Round from ply Ply on, and may end it with Result.
	Round, Ply int
	Entries    []table.Entry
	Result     *game.Result

	Deal      *table.Record // a new round, with any entries that it starts with
	Due       *time.Time
	DropTable bool

	Results    []table.Result
	Renamed    []Renamed
	DropPlayer string // an id
}

// Renamed is a stored round whose guests have new names, or none.
type Renamed struct {
	Table  string
	Record *table.Record // only its Holders differ from what is stored
}

// Writer is how a store takes a [Change], step by step. Where a step conflicts,
// none of the change stands and Commit returns [ErrConflict].
type Writer interface {
	PlayerWriter
	TableWriter
	RoundWriter
}

// PlayerWriter writes what belongs to a player.
type PlayerWriter interface {
	AddPlayer(Player)

	// SetProfile sets a name and an avatar. It conflicts if there is no such player,
	// so it revives nobody, or if it would change a name that is locked.
	SetProfile(Player)

	// SetRecovered conflicts if there is no such player.
	SetRecovered(id string, at time.Time)

	// AddKey conflicts if there is no such player. A transfer key replaces their
	// earlier one, and a recovery key likewise; neither replaces the other.
	AddKey(Key)

	// DropKey conflicts if there is no such key.
	DropKey(hash string)

	// Keep conflicts unless the player exists and the stored version is one less.
	Keep(Kept)

	// AddResult does nothing for a player who has been deleted.
	AddResult(table.Result)

	// DropPlayer takes their keys, results and all that they keep with them, and
	// leaves no copy in a log. It conflicts if they are at a table, or are gone.
	DropPlayer(id string)
}

// TableWriter writes tables. Each step conflicts if its table is not there.
type TableWriter interface {
	// SetHeader conflicts unless the stored version is was, which is 0 for a new
	// table, or if another table has the same code.
	SetHeader(h *table.Header, was int)

	// Arrive notes that the header now lists a player. It conflicts if there is no
	// such player, or if a limit is given and they are at that many other tables.
	Arrive(id, player string, limit int)

	// Depart notes that the header no longer lists a player.
	Depart(id, player string)

	// SetDue says when the table needs a bot's move or a look at its clock. The
	// zero time says that it needs neither.
	SetDue(id string, due time.Time)

	// DropTable takes the table's rounds with it, but not their results.
	DropTable(id string)
}

// RoundWriter writes records.
type RoundWriter interface {
	// AddRound stores a record without its entries and result.
	AddRound(id string, record *table.Record)

	// AddEntry conflicts unless ply is the round's next. This settles every race between moves.
	AddEntry(id string, round, ply int, e table.Entry)

	SetResult(id string, round int, result *game.Result)

	// SetHolders does nothing if the round is gone.
	SetHolders(id string, record *table.Record)
}

// WriteTo passes each part of the change to w. Players come in order of id, and a
// table before any of its plies, so that racing changes seldom deadlock.
func (c *Change) WriteTo(w Writer) {
	if c.NewPlayer != nil {
		w.AddPlayer(*c.NewPlayer)
	}
	if c.Profile != nil {
		w.SetProfile(*c.Profile)
	}
	if c.Recovered != nil {
		w.SetRecovered(c.Recovered.ID, c.Recovered.Recovered)
	}
	if c.AddKey != nil {
		w.AddKey(*c.AddKey)
	}
	if c.DropKey != "" {
		w.DropKey(c.DropKey)
	}
	byPlayer := func(a, b Kept) int { return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Game, b.Game)) }
	for _, kept := range slices.SortedFunc(slices.Values(c.Kept), byPlayer) {
		w.Keep(kept)
	}
	if c.Header != nil {
		c.writeHeader(w)
	}
	if c.Due != nil {
		w.SetDue(c.Table, *c.Due)
	}
	c.writeEntries(w, c.Round, c.Ply, c.Entries, c.Result)
	if c.Deal != nil {
		w.AddRound(c.Table, c.Deal)
		c.writeEntries(w, c.Deal.Round, 0, c.Deal.Entries, c.Deal.Result)
	}
	for _, renamed := range c.Renamed {
		w.SetHolders(renamed.Table, renamed.Record)
	}
	for _, result := range c.Results {
		w.AddResult(result)
	}
	if c.DropTable {
		w.DropTable(c.Table)
	}
	if c.DropPlayer != "" {
		w.DropPlayer(c.DropPlayer)
	}
}

func (c *Change) writeHeader(w Writer) {
	was := cmp.Or(c.Was, &table.Header{})
	w.SetHeader(c.Header, was.Version)
	before, after := was.Players(), c.Header.Players()
	for _, player := range after {
		if !slices.Contains(before, player) {
			w.Arrive(c.Table, player, c.MaxTables)
		}
	}
	for _, player := range before {
		if !slices.Contains(after, player) {
			w.Depart(c.Table, player)
		}
	}
}

func (c *Change) writeEntries(w Writer, round, ply int, entries []table.Entry, result *game.Result) {
	for i, e := range entries {
		w.AddEntry(c.Table, round, ply+i, e)
	}
	if result != nil {
		w.SetResult(c.Table, round, result)
	}
}
