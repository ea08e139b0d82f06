package docstore

import (
	"encoding/json"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// The methods in this file make a [draft] a [storage.Writer].

func (d *draft) has(parts ...string) bool { return d.get(key(parts...), new(json.RawMessage)) }

func (d *draft) AddPlayer(p storage.Player) {
	d.require(!d.has("player", p.ID))
	d.set(key("player", p.ID), p)
}

func (d *draft) SetProfile(p storage.Player) {
	var stored storage.Player
	d.require(d.get(key("player", p.ID), &stored) && (!stored.NameLocked || stored.Name == p.Name))
	stored.Name, stored.Avatar = p.Name, p.Avatar
	d.set(key("player", p.ID), stored)
}

func (d *draft) SetRecovered(id string, at time.Time) {
	var stored storage.Player
	d.require(d.get(key("player", id), &stored))
	stored.Recovered = at
	d.set(key("player", id), stored)
}

func (d *draft) AddKey(added storage.Key) {
	d.require(d.has("player", added.Player))
	if !added.Expires.IsZero() {
		d.dropKeys(func(k storage.Key) bool {
			return k.Player == added.Player && !k.Expires.IsZero() && k.Recovery == added.Recovery
		})
	}
	d.set(key("key", added.Hash), added)
}

func (d *draft) dropKeys(unwanted func(storage.Key) bool) {
	for _, k := range d.keys(key("key")) {
		var stored storage.Key
		if d.get(k, &stored) && unwanted(stored) {
			d.drop(k)
		}
	}
}

func (d *draft) DropKey(hash string) {
	d.require(d.has("key", hash))
	d.drop(key("key", hash))
}

func (d *draft) Keep(k storage.Kept) {
	var old storage.Kept
	d.get(key("kept", k.Player, k.Game), &old)
	d.require(d.has("player", k.Player) && old.Version == k.Version-1)
	d.set(key("kept", k.Player, k.Game), k)
}

func (d *draft) AddResult(r table.Result) {
	if d.has("player", r.Player) {
		d.set(resultKey(r), r)
	}
}

func (d *draft) DropPlayer(id string) {
	d.has("arrivals", id) // so that an arrival meanwhile undoes the swap
	tables := d.countTables(id)
	inClubs := len(d.keys(key("clubsOf", id))) > 0
	d.require(d.has("player", id) && tables == 0 && !inClubs)
	for _, kind := range []string{"player", "kept", "result", "arrivals"} {
		d.dropAll(key(kind, id))
	}
	d.dropKeys(func(k storage.Key) bool { return k.Player == id })
	d.dropSetsOf(id)
}

// countTables returns how many tables the player was at before this draft. The
// swap does not depend on them, but on the player's arrivals.
func (d *draft) countTables(player string) (n int) {
	for _, k := range d.keys(key("table")) {
		var h table.Header
		if d.found.decode(k, &h) == nil && slices.Contains(h.Players(), player) {
			n++
		}
	}
	return n
}

func (d *draft) SetHeader(h *table.Header, was int) {
	var old table.Header
	d.get(key("table", h.ID), &old)
	d.require(old.Version == was)
	d.set(key("table", h.ID), h)
	if old.Code != "" {
		d.drop(key("code", old.Code))
	}
	if h.Code != "" {
		d.require(!d.has("code", h.Code))
		d.set(key("code", h.Code), h.ID)
	}
}

func (d *draft) noteArrival(player string) {
	var arrivals int
	d.get(key("arrivals", player), &arrivals)
	d.set(key("arrivals", player), arrivals+1)
}

func (d *draft) Arrive(_, player string, limit int) {
	d.noteArrival(player)
	d.require(d.has("player", player))
	d.require(limit == 0 || d.countTables(player) < limit)
}

// Depart has nothing to note: the headers and rounds themselves are searched.
func (d *draft) Depart(_, _ string) {}

func (d *draft) SetDue(id string, due time.Time) {
	d.require(d.has("table", id))
	if due.IsZero() {
		d.drop(key("due", id))
	} else {
		d.set(key("due", id), due)
	}
}

func (d *draft) DropTable(id string) {
	var h table.Header
	d.require(d.get(key("table", id), &h))
	if h.Code != "" {
		d.drop(key("code", h.Code))
	}
	for _, kind := range []string{"table", "round", "due"} {
		d.dropAll(key(kind, id))
	}
}

func (d *draft) AddRound(id string, record *table.Record) {
	d.require(d.has("table", id))
	bare := *record
	bare.Entries, bare.Result = []table.Entry{}, nil
	d.set(roundKey(id, record.Round), bare)
}

// editRound changes a record, and reports whether there is one.
func (d *draft) editRound(id string, round int, edit func(*table.Record)) bool {
	var record table.Record
	if !d.get(roundKey(id, round), &record) {
		return false
	}
	edit(&record)
	d.set(roundKey(id, round), record)
	return true
}

func (d *draft) AddEntry(id string, round, ply int, e table.Entry) {
	d.require(d.editRound(id, round, func(r *table.Record) {
		d.require(len(r.Entries) == ply)
		r.Entries = append(r.Entries, e)
	}))
}

func (d *draft) SetResult(id string, round int, result *game.Result) {
	d.require(d.editRound(id, round, func(r *table.Record) { r.Result = result }))
}

func (d *draft) SetHolders(id string, record *table.Record) {
	d.editRound(id, record.Round, func(r *table.Record) { r.Holders = record.Holders })
}
