package room

import (
	"context"
	"math"
	"slices"
)

// Export is everything that a room holds about one player.
type Export struct {
	Player Player          `json:"player"`
	Kept   map[string]any  `json:"kept" doc:"By game."`
	Tables []ExportedTable `json:"tables"`
}

// ExportedTable is a table as its player sees it, with its finished rounds.
type ExportedTable struct {
	Table  *View     `json:"table"`
	Rounds []*Record `json:"rounds"`
}

// Export returns a player's data.
func (r *Room) Export(ctx context.Context, id string) (*Export, error) {
	player, err := r.Player(ctx, id)
	if err != nil {
		return nil, err
	}
	export := &Export{Player: player, Kept: map[string]any{}, Tables: []ExportedTable{}}
	for _, g := range r.Games {
		if g.Keeper == nil {
			continue
		}
		if export.Kept[g.ID], err = r.Kept(ctx, id, g.ID); err != nil {
			return nil, err
		}
	}
	tables, err := r.Store.TablesOf(ctx, id, math.MaxInt32)
	if err != nil {
		return nil, stored(err)
	}
	for _, table := range tables {
		if exported, err := r.exportTable(ctx, id, table); err == nil {
			export.Tables = append(export.Tables, exported)
		} else if unlessGone(err) != nil {
			return nil, err
		}
	}
	return export, nil
}

func (r *Room) exportTable(ctx context.Context, player, id string) (ExportedTable, error) {
	view, err := r.Table(ctx, player, id)
	if err != nil {
		return ExportedTable{}, err
	}
	finished, err := r.Store.Rounds(ctx, id, math.MaxInt32, math.MaxInt32)
	if err != nil {
		return ExportedTable{}, stored(err)
	}
	exported := ExportedTable{Table: view, Rounds: []*Record{}}
	for _, round := range slices.Backward(finished) {
		record, err := r.Record(ctx, id, round.Round)
		if err != nil {
			return ExportedTable{}, err
		}
		exported.Rounds = append(exported.Rounds, record)
	}
	return exported, nil
}

// DeletePlayer leaves all of a player's tables and then forgets the player. Rounds
// at tables that others still have stay there, without the name.
func (r *Room) DeletePlayer(ctx context.Context, id string) error {
	if id == "" {
		return errNoPlayer
	}
	tables, err := r.Store.TablesOf(ctx, id, math.MaxInt32)
	if err != nil {
		return stored(err)
	}
	for _, table := range tables {
		if err := unlessGone(r.Leave(ctx, id, table)); err != nil {
			return err
		}
	}
	return stored(r.Store.Commit(ctx, &Change{DropPlayer: id}))
}
