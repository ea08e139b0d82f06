package shelf

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"parlor/internal/room"
	"parlor/internal/table"
)

// Commit implements [room.Store]. It works out the change from the documents as
// it finds them, and starts again if another tab has changed one meanwhile.
func (s Store) Commit(_ context.Context, c *room.Change) error {
	for {
		found, err := s.Shelf.Read(touchedBy(c)...)
		if err != nil {
			return err
		}
		d := &draft{found: found, expect: Documents{}, put: Documents{}}
		d.changePlayers(c)
		if c.Table != "" {
			d.changeTable(c)
		}
		if d.err != nil {
			return d.err
		}
		if done, err := s.Shelf.Swap(d.expect, d.put); done || err != nil {
			return err
		}
	}
}

// touchedBy returns the prefixes of all that a draft of c looks at.
func touchedBy(c *room.Change) []string {
	prefixes := []string{key("table", c.Table), roundKey(c.Table, c.Round)}
	for _, k := range c.Kept {
		prefixes = append(prefixes, key("kept", k.Player, k.Game))
	}
	if c.Header != nil && c.Header.Code != "" {
		prefixes = append(prefixes, key("code", c.Header.Code))
	}
	if c.DropTable {
		prefixes = append(prefixes, key("round", c.Table))
	}
	if c.AddKey != nil || c.DropKey != "" || c.DropPlayer != "" {
		prefixes = append(prefixes, key("key"), key("kept", c.DropPlayer))
	}
	return prefixes
}

// draft is a swap in the making. It keeps the first error that it meets.
type draft struct {
	found, expect, put Documents
	err                error
}

// get reads a document if it is there, and makes the swap depend on it.
func (d *draft) get(key string, value any) (exists bool) {
	d.expect[key] = d.found[key]
	d.err = cmp.Or(d.err, unlessAbsent(d.found.decode(key, value)))
	return d.found[key] != ""
}

func (d *draft) set(key string, value any) {
	text, err := json.Marshal(value)
	d.put[key], d.err = string(text), cmp.Or(d.err, err)
}

func (d *draft) require(holds bool) {
	if !holds {
		d.err = cmp.Or(d.err, room.ErrConflict)
	}
}

// drop deletes the documents under a prefix, both those found and those drafted.
func (d *draft) drop(prefix string) {
	d.put[prefix] = ""
	for _, documents := range []Documents{d.found, d.put} {
		for k := range documents {
			if strings.HasPrefix(k, prefix) {
				d.put[k] = ""
			}
		}
	}
}

func (d *draft) dropKeys(unwanted func(room.Key) bool) {
	for k := range d.found {
		var stored room.Key
		if strings.HasPrefix(k, key("key")) && d.get(k, &stored) && unwanted(stored) {
			d.drop(k)
		}
	}
}

func (d *draft) changePlayers(c *room.Change) {
	if c.Player != nil {
		d.set(key("player", c.Player.ID), c.Player)
	}
	if added := c.AddKey; added != nil {
		if !added.Expires.IsZero() {
			d.dropKeys(func(k room.Key) bool { return k.Player == added.Player && !k.Expires.IsZero() })
		}
		d.set(key("key", added.Hash), added)
	}
	if c.DropKey != "" {
		d.require(d.get(key("key", c.DropKey), new(room.Key)))
		d.drop(key("key", c.DropKey))
	}
	for _, k := range c.Kept {
		var old room.Kept
		d.get(key("kept", k.Player, k.Game), &old)
		d.require(old.Version == k.Version-1)
		d.set(key("kept", k.Player, k.Game), k)
	}
	if id := c.DropPlayer; id != "" {
		d.drop(key("player", id))
		d.drop(key("kept", id))
		d.dropKeys(func(k room.Key) bool { return k.Player == id })
	}
}

func (d *draft) changeTable(c *room.Change) {
	var old table.Header
	exists := d.get(key("table", c.Table), &old)
	d.require(exists || c.Header != nil)
	if old.Code != "" && (c.Header != nil || c.DropTable) {
		d.drop(key("code", old.Code))
	}
	if h := c.Header; h != nil {
		d.require(old.Version == c.Was)
		d.set(key("table", c.Table), h)
		if h.Code != "" && !c.DropTable {
			var owner string
			d.require(!d.get(key("code", h.Code), &owner) || owner == c.Table)
			d.set(key("code", h.Code), c.Table)
		}
	}
	if len(c.Entries) > 0 || c.Result != nil {
		var record table.Record
		d.require(d.get(roundKey(c.Table, c.Round), &record) && (len(c.Entries) == 0 || len(record.Entries) == c.Ply))
		record.Entries, record.Result = append(record.Entries, c.Entries...), cmp.Or(c.Result, record.Result)
		d.set(roundKey(c.Table, c.Round), record)
	}
	if c.Deal != nil {
		d.set(roundKey(c.Table, c.Deal.Round), c.Deal)
	}
	if c.Due != nil && c.Due.IsZero() {
		d.drop(key("due", c.Table))
	} else if c.Due != nil {
		d.set(key("due", c.Table), c.Due)
	}
	if c.DropTable {
		for _, kind := range []string{"table", "round", "due"} {
			d.drop(key(kind, c.Table))
		}
	}
}
