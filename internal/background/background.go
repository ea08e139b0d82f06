// Package background runs the work that no request waits for, and stops it.
package background

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"parlor/internal/refusal"
)

// Tasks is a group of goroutines that end together. It is safe for concurrent use.
type Tasks struct {
	ctx    context.Context
	stop   context.CancelFunc
	report func(doing string, err error)

	mu      sync.Mutex // orders Go and Close
	running sync.WaitGroup
}

// New returns an open group, whose failures go to report unless that is nil.
func New(report func(doing string, err error)) *Tasks {
	t := &Tasks{report: report}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// Context ends when the group is closed.
func (t *Tasks) Context() context.Context { return t.ctx }

// Go runs task on a goroutine of its own, unless the group is closed.
func (t *Tasks) Go(task func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ctx.Err() == nil {
		t.running.Go(task)
	}
}

// Every calls task at each interval, on one goroutine, until the group is closed.
func (t *Tasks) Every(interval time.Duration, task func()) {
	t.Go(func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				task()
			case <-t.ctx.Done():
				return
			}
		}
	})
}

// Report passes on a failure, unless it is nil or closing caused it.
func (t *Tasks) Report(doing string, err error) {
	if err != nil && t.report != nil && t.ctx.Err() == nil {
		t.report(doing, cmp.Or(errors.Unwrap(refusal.Of(err)), err))
	}
}

// Close ends the context and waits for every task.
func (t *Tasks) Close() {
	t.mu.Lock()
	t.stop()
	t.mu.Unlock()
	t.running.Wait()
}
