package docstore

import (
	"math"
	"slices"

	"parlor/internal/table"
)

// upgradeAll upgrades each table of format 1. There is no one moment for that: a
// tab with the older program may be open beside this one, and store more of them.
func (s Store) upgradeAll() error {
	old := func(h table.Header) bool { return h.Format < table.HeaderFormat }
	ids, err := find(s, "table", math.MaxInt, old, func(_, _ table.Header) int { return 0 })
	for _, id := range ids {
		if err == nil {
			err = s.upgrade(id)
		}
	}
	return err
}

// upgrade brings one table up to date, with a result for each person in its finished rounds.
func (s Store) upgrade(id string) error {
	return s.edit(func(d *draft) {
		var header table.Header
		keys := d.keys(key("round", id))
		if !d.get(key("table", id), &header) || header.Format >= table.HeaderFormat {
			return
		}
		var rounds []table.Record
		for _, k := range keys {
			var record table.Record
			if d.found.decode(k, &record) == nil { // a damaged round must not hide the others
				rounds = append(rounds, record)
			}
		}
		slices.SortFunc(rounds, func(a, b table.Record) int { return a.Round - b.Round })
		upgraded := table.Upgrade(header, rounds)
		d.set(key("table", id), upgraded.Header)
		for _, join := range upgraded.Joins {
			d.editRound(id, join.Round, func(r *table.Record) { r.Entries[join.Ply].Player = join.Player })
		}
		d.need(key("result"))
		for _, r := range upgraded.Results {
			if !d.get(resultKey(r), new(table.Result)) {
				d.AddResult(r)
			}
		}
	})
}
