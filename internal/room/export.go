package room

import (
	"context"
	"math"
	"slices"
	"time"

	"parlor/internal/club"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/progress"
	"parlor/internal/refusal"
	"parlor/internal/sets"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// Export is everything that a room holds about one player.
type Export struct {
	Player  storage.Player       `json:"player"`
	Created time.Time            `json:"created,omitzero" doc:"When the player came. Only a server keeps this."`
	Seen    time.Time            `json:"seen,omitzero" doc:"The start of the last day on which they came. Only a server keeps this."`
	Kept    map[string]any       `json:"kept" doc:"By game."`
	Tables  []ExportedTable      `json:"tables"`
	Results []player.RoundResult `json:"results" doc:"Newest first."`

	Notebooks map[string]progress.Notebook `json:"notebooks" doc:"By game: puzzles solved, and mistakes that come back."`

	Clubs []club.ExportedClub `json:"clubs"`
	sets.ExportedSets
}

// ExportedTable is a table as its player sees it, with its finished rounds.
type ExportedTable struct {
	Table  *live.View     `json:"table"`
	Rounds []*live.Record `json:"rounds"`
	Left   bool           `json:"left,omitempty" doc:"The player has left this table, and the rounds are those in which they had a seat."`
}

// Export returns a player's data.
func (r *Room) Export(ctx context.Context, id string) (*Export, error) {
	profile, err := r.Players.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	export := &Export{Player: profile, Kept: map[string]any{}, Tables: []ExportedTable{}}
	if r.Visits != nil {
		resident, err := r.Visits.Resident(ctx, id)
		if err != nil {
			return nil, storage.RefusalOr(err, player.ErrUnknown)
		}
		export.Created, export.Seen = resident.Created, resident.Seen
	}
	if export.Results, err = r.Players.AllResults(ctx, id); err != nil {
		return nil, err
	}
	if export.Clubs, err = r.Clubs.Export(ctx, id); err != nil {
		return nil, err
	}
	if export.ExportedSets, err = r.Sets.Export(ctx, id); err != nil {
		return nil, err
	}
	if export.Notebooks, err = r.Tutor.Notebooks(ctx, id); err != nil {
		return nil, err
	}
	for _, g := range r.Games {
		if g.Keeper == nil {
			continue
		}
		if export.Kept[g.ID], err = r.Players.Kept(ctx, id, g.ID); err != nil {
			return nil, err
		}
	}
	tables, err := r.Store.TablesEverOf(ctx, id)
	if err != nil {
		return nil, storage.Refusal(err)
	}
	for _, table := range tables {
		switch exported, err := r.exportTable(ctx, id, table); {
		case err != nil && refusal.Of(err).Kind != refusal.NotFound:
			return nil, err
		case err == nil && (!exported.Left || len(exported.Rounds) > 0):
			export.Tables = append(export.Tables, exported)
		}
	}
	return export, nil
}

func (r *Room) exportTable(ctx context.Context, caller, id string) (ExportedTable, error) {
	view, err := r.Tables.View(ctx, caller, id)
	if err != nil {
		return ExportedTable{}, err
	}
	finished, err := r.Store.Rounds(ctx, id, math.MaxInt32, math.MaxInt32)
	if err != nil {
		return ExportedTable{}, storage.Refusal(err)
	}
	exported := ExportedTable{Table: view, Rounds: []*live.Record{}, Left: !view.Host && len(view.You) == 0}
	for _, round := range slices.Backward(finished) {
		if exported.Left && !slices.ContainsFunc(round.Holdings(), func(h table.Holding) bool { return h.Player == caller }) {
			continue
		}
		record, err := r.Tables.Record(ctx, caller, id, round.Round)
		if err != nil {
			return ExportedTable{}, err
		}
		exported.Rounds = append(exported.Rounds, record)
	}
	return exported, nil
}
