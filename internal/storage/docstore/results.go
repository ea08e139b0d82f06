package docstore

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"parlor/internal/storage"
	"parlor/internal/table"
)

func resultKey(r table.Result) string { return key("result", r.Player, r.Table, strconv.Itoa(r.Round)) }

// Results implements [storage.Results].
func (s Store) Results(_ context.Context, player string, after storage.ResultKey, limit int) ([]table.Result, error) {
	if err := s.upgradeAll(); err != nil {
		return nil, err
	}
	results, err := s.results(key("result", player))
	if !after.Ended.IsZero() {
		last := table.Result{Ended: after.Ended, Table: after.Table, Round: after.Round}
		results = slices.DeleteFunc(results, func(r table.Result) bool { return byAge(r, last) >= 0 })
	}
	slices.Reverse(results)
	return results[:min(limit, len(results))], err
}

// ResultsAt implements [storage.Results].
func (s Store) ResultsAt(_ context.Context, player, tableID string) ([]table.Result, error) {
	return s.results(key("result", player, tableID))
}

// results returns those under a prefix, oldest first.
func (s Store) results(prefix string) ([]table.Result, error) {
	found, err := s.Shelf.Read(prefix)
	results := make([]table.Result, 0, len(found))
	for k := range found {
		var r table.Result
		if err := found.decode(k, &r); err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	slices.SortFunc(results, byAge)
	return results, err
}

func byAge(a, b table.Result) int {
	return cmp.Or(a.Ended.Compare(b.Ended), cmp.Compare(a.Table, b.Table), cmp.Compare(a.Round, b.Round))
}
