package live

import (
	"context"
	"maps"
	"slices"

	"parlor/internal/cluster"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// profiles holds, by id, those whom a table shows: its players, and whoever had a
// seat in its current round. It is replaced, never changed.
type profiles map[string]storage.Player

// known returns the table's profiles. It needs no lock.
func (l *cached) known() profiles {
	if p := l.profiles.Load(); p != nil {
		return *p
	}
	return nil
}

// lookUpProfiles returns the profiles that t needs, and reads those that known lacks.
func (ts *Tables) lookUpProfiles(ctx context.Context, known profiles, t *table.Table) (_ profiles, err error) {
	ids := t.Players()
	if t.Current != nil {
		for _, h := range t.Current.Holdings() {
			if h.Player != "" && !slices.Contains(ids, h.Player) {
				ids = append(ids, h.Player)
			}
		}
	}
	stranger := func(id string) bool { _, ok := known[id]; return !ok }
	if len(ids) == len(known) && !slices.ContainsFunc(ids, stranger) {
		return known, nil
	}
	found := make(profiles, len(ids))
	for _, id := range ids {
		if !stranger(id) {
			found[id] = known[id]
		} else if found[id], err = ts.lookUpAs(ctx, id, t.MemberOf(id)); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// ShowProfile tells the tables that show a player, on every node, that the
// player has been renamed or deleted.
func (ts *Tables) ShowProfile(id string) {
	ts.signal(cluster.Signal{Kind: cluster.Renamed, Players: []string{id}})
	ts.refreshProfiles(func(known profiles) bool { _, shown := known[id]; return shown })
}

// refreshProfiles reads the profiles afresh for each table in memory that is stale.
func (ts *Tables) refreshProfiles(stale func(profiles) bool) {
	var ids []string
	ts.mu.Lock()
	for id, l := range ts.tables {
		if stale(l.known()) {
			ids = append(ids, id)
		}
	}
	ts.mu.Unlock()
	for _, id := range ids {
		ts.Tasks.Report("showing a new name", unlessGone(ts.ifLive(id, func(l *cached) error {
			fresh, err := ts.lookUpProfiles(ts.ctx, nil, l.table)
			if err == nil && !maps.Equal(fresh, l.known()) {
				l.profiles.Store(&fresh)
				l.broadcast()
			}
			return err
		})))
	}
}

func (ts *Tables) refreshAllProfiles() { ts.refreshProfiles(func(profiles) bool { return true }) }
