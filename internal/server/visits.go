package server

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"parlor/internal/player"
	"parlor/internal/storage"
)

// visitRetry is how long a visit goes unrecorded after the store has failed to take it.
const visitRetry = time.Minute

// visits keeps the day on which each player was last seen. A player's first request
// of a day costs a read, and a commit unless the store has that day already. The
// rest cost neither.
type visits struct {
	store  storage.Visits // nil to keep none
	report func(doing string, err error)

	recording singleflight.Group

	mu    sync.Mutex
	day   time.Time
	noted map[string]time.Time // until when each of the day's players needs no more
}

// note records that a player is here. It refuses one whom a sweep has just locked
// out, and nobody else: a room whose disk is full can still be looked at.
func (v *visits) note(ctx context.Context, id string) error {
	now := storage.Now()
	if v.store == nil || v.isNoted(id, now) {
		return nil
	}
	_, err, _ := v.recording.Do(id, func() (any, error) {
		today := now.Truncate(storage.Day)
		until := today.Add(storage.Day)
		switch err := v.record(context.WithoutCancel(ctx), id, today); {
		case errors.Is(err, storage.ErrNotFound), errors.Is(err, storage.ErrConflict):
			return nil, player.ErrUnknown
		case err != nil:
			v.report("noting a visit", err)
			until = now.Add(visitRetry)
		}
		v.mu.Lock()
		defer v.mu.Unlock()
		v.noted[id] = until
		return nil, nil
	})
	return err
}

func (v *visits) isNoted(id string, now time.Time) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if today := now.Truncate(storage.Day); today.After(v.day) {
		v.day, v.noted = today, map[string]time.Time{}
	}
	return now.Before(v.noted[id])
}

func (v *visits) record(ctx context.Context, id string, today time.Time) error {
	resident, err := v.store.Resident(ctx, id)
	if err != nil || !resident.Seen.Before(today) {
		return err
	}
	return v.store.MarkSeen(ctx, id, today)
}
