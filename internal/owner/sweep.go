package owner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parlor/internal/storage"
)

// MaxDays is the longest time, a hundred years, after which what is idle can be deleted.
const MaxDays = 36_500

const (
	sweepBatch = 500 // ids read at a time

	// After each deletion a sweep rests so many times as long as that took. It so
	// leaves the store alone for most of the time, and slows down when the store is busy.
	restFactor = 4
)

// cutoff returns the start of the first day that a number of days spares. It counts
// back from yesterday, and only the days on which a server ran, so that neither a long
// break nor a clock that jumps ahead makes everything idle. Before the first such day
// on record, every day counts.
func (o *Owner) cutoff(ctx context.Context, days int) (time.Time, error) {
	first := storage.Today()
	open, err := o.Store.OpenDays(ctx, first.Add(-storage.Day), days)
	if len(open) > 0 {
		first = open[len(open)-1]
	}
	return first.AddDate(0, 0, len(open)-days), err
}

// Forecast is what a sweep would delete now.
type Forecast struct {
	Days int `json:"days"`
	storage.IdleCounts
}

// Preview counts what keeping so many days would delete, and deletes nothing.
func (o *Owner) Preview(ctx context.Context, days int) (Forecast, error) {
	before, err := o.cutoff(ctx, days)
	if err != nil {
		return Forecast{}, storage.Refusal(err)
	}
	counts, err := o.Store.CountIdle(ctx, before)
	return Forecast{days, counts}, storage.Refusal(err)
}

// Sweep deletes what has been [storage.Idle] for KeepDays, one thing at a time.
// Players go last, when no table or club has them.
//
// The store checks each thing again in the commit that deletes it, so any number of
// nodes may sweep at once, and whoever comes back meanwhile keeps what is left.
func (o *Owner) Sweep(ctx context.Context) error {
	before, err := o.cutoff(ctx, o.KeepDays)
	if err != nil {
		return err
	}
	tables, tablesErr := sweepEach(ctx, before, o.Store.IdleTables, o.dropTable)
	clubs, clubsErr := sweepEach(ctx, before, o.Store.IdleClubs, o.Store.DropIdleClub)
	players, playersErr := sweepEach(ctx, before, o.Store.IdlePlayers, o.dropPlayer)
	if tables+clubs+players > 0 {
		o.Log(ctx, "deleted what was idle", "days", o.KeepDays, "players", players, "tables", tables, "clubs", clubs)
	}
	return cmp.Or(tablesErr, clubsErr, playersErr)
}

func (o *Owner) dropTable(ctx context.Context, id string, before time.Time) error {
	defer o.Room.Tables.Reload(id)
	return o.Store.DropIdleTable(ctx, id, before)
}

func (o *Owner) dropPlayer(ctx context.Context, id string, before time.Time) error {
	if err := o.Store.LockOutIdlePlayer(ctx, id, before); err != nil {
		return err
	}
	return o.Room.DeletePlayer(context.WithoutCancel(ctx), id)
}

// sweepEach drops each thing that list returns, and counts those that were still idle.
// One that cannot be dropped does not keep the others: its error is returned at the end.
func sweepEach(ctx context.Context, before time.Time,
	list func(ctx context.Context, before time.Time, after string, limit int) ([]string, error),
	drop func(ctx context.Context, id string, before time.Time) error,
) (dropped int, failure error) {
	for after := ""; ; {
		ids, err := list(ctx, before, after, sweepBatch)
		if err != nil || len(ids) == 0 {
			return dropped, cmp.Or(failure, err)
		}
		for _, id := range ids {
			start := time.Now()
			if err := drop(ctx, id, before); err == nil {
				dropped++
			} else if !errors.Is(err, storage.ErrConflict) {
				failure = cmp.Or(failure, err)
			}
			select {
			case <-time.After(restFactor * time.Since(start)):
			case <-ctx.Done():
				return dropped, ctx.Err()
			}
		}
		after = ids[len(ids)-1]
	}
}
