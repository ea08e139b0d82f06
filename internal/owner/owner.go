// Package owner is what the person who hosts a room can see and do: look after its
// players, clubs and sets, and delete what nobody has touched for long.
//
// Nothing here reads a deal, a move or a view, or gives out a table's id. Only a
// backup holds the hidden cards of a round in play.
package owner

import (
	"context"
	"sync"
	"time"

	"parlor/internal/background"
	"parlor/internal/room"
	"parlor/internal/storage"
)

// Config is what an [Owner] is made of.
type Config struct {
	Room  *room.Room
	Store storage.Oversight

	// KeepDays, unless it is zero, is how long what nobody touches is kept.
	KeepDays int

	// Log is told of each action, with pairs of keys and values. They hold no name and
	// no secret, so that the log keeps nothing of a player who has been deleted.
	Log func(ctx context.Context, did string, details ...any)
}

// Owner acts on a room with no caller's limits. It is safe for concurrent use.
type Owner struct {
	Config
	tasks     *background.Tasks
	backingUp sync.Mutex
}

// Start returns a room's owner, who from now on notes the days on which it is open,
// and sweeps it if config.KeepDays says so.
func Start(config Config) *Owner {
	o := &Owner{Config: config, tasks: background.New(config.Room.Report)}
	if o.Store != nil {
		o.hourly("noting the day", func(ctx context.Context) error { return o.Store.MarkOpen(ctx, storage.Today()) })
	}
	if o.KeepDays > 0 {
		o.hourly("deleting what is idle", o.Sweep)
	}
	return o
}

// hourly runs a task in the background, now and then each hour.
func (o *Owner) hourly(doing string, task func(context.Context) error) {
	run := func() { o.tasks.Report(doing, task(o.tasks.Context())) }
	o.tasks.Go(func() {
		run()
		o.tasks.Every(time.Hour, run)
	})
}

// Close stops any sweep, and waits for it.
func (o *Owner) Close() { o.tasks.Close() }

// logged logs an action unless it failed, and returns its error.
func (o *Owner) logged(ctx context.Context, err error, did string, details ...any) error {
	if err == nil {
		o.Log(ctx, did, details...)
	}
	return err
}
