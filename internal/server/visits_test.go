package server

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/player"
	"parlor/internal/storage"
)

// register is the [storage.Visits] of one player.
type register struct {
	seen           time.Time
	reads, commits int
	failure        error
}

func (r *register) Resident(context.Context, string) (storage.Resident, error) {
	r.reads++
	return storage.Resident{Seen: r.seen}, nil
}

func (r *register) MarkSeen(_ context.Context, _ string, day time.Time) error {
	time.Sleep(time.Millisecond)
	if r.commits++; r.failure == nil {
		r.seen = day
	}
	return r.failure
}

func TestAVisitCostsOneCommitADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &register{}
		v := &visits{store: store, report: func(string, error) {}}
		for range 48 {
			var requests sync.WaitGroup
			for range 5 {
				requests.Go(func() { expect(t, "the refusal", v.note(t.Context(), "ada"), nil) })
			}
			requests.Wait()
			time.Sleep(time.Hour)
		}
		expect(t, "reads and commits", [2]int{store.reads, store.commits}, [2]int{2, 2})

		store.failure = errors.New("the disk is full")
		expect(t, "the refusal on a full disk", v.note(t.Context(), "ada"), nil)
		store.failure = nil
		time.Sleep(visitRetry)
		expect(t, "the refusal", v.note(t.Context(), "ada"), nil)
		expect(t, "the day", store.seen, storage.Today())

		otherNode := &visits{store: store}
		expect(t, "the refusal", otherNode.note(t.Context(), "ada"), nil)
		expect(t, "commits", store.commits, 4)

		time.Sleep(storage.Day)
		store.failure = storage.ErrConflict
		expect(t, "the refusal of someone locked out", v.note(t.Context(), "ada"), player.ErrUnknown)
	})
}
