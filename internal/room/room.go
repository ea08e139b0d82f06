// Package room is everything that Parlor does, short of speaking to a network or
// a disk: players, tables, bot turns, deadlines, reviews and watchers. The server
// and the static site's worker are both thin layers over it.
//
// A change is acknowledged, and shown to others, only after the [Store] has
// committed it. Tables in memory are a cache: any of them can be dropped and
// replayed from the store at any time.
//
// Methods take the caller as a player's id, which is empty for someone who has
// no token. Pass their errors through [refusal.Of] to show them to a player.
package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
	"parlor/internal/think"
)

// Limits on what one player, or everyone together, may ask of a room.
const (
	MaxNameLength = 40   // characters
	MaxTables     = 1000 // for each player
	MaxReviews    = 64   // being worked out at once
)

// Config is what a room is made of. Only Games and Store are required.
type Config struct {
	Games   game.List
	Store   Store
	Cluster Cluster       // links the nodes that share Store
	Thinker think.Thinker // by default, a pool sized to the machine

	// Unlimited lifts the limits on each player's tables, and on their share of the thinkers.
	Unlimited bool

	// Report is told of failures that no caller is waiting for.
	Report func(doing string, err error)
}

// Room is a game room. It is safe for concurrent use.
type Room struct {
	Config
	node    string    // names this process in signals
	started time.Time // time before this is not charged to clocks

	announced atomic.Int64 // the serial of the last signal about presence

	ctx   context.Context // of background work
	stop  context.CancelFunc
	tasks sync.WaitGroup

	mu       sync.Mutex
	tables   map[string]*live
	attended map[string]bool // tables at which other nodes have been thinking since the last sweep
	reviews  reviews
}

// Open starts a room, and resumes the bot turns and clocks that are pending in its store.
func Open(config Config) *Room {
	r := &Room{Config: config, node: rand.Text(), started: now(), tables: map[string]*live{}, attended: map[string]bool{}}
	r.ctx, r.stop = context.WithCancel(context.Background())
	if r.Thinker == nil {
		r.Thinker = think.NewPool(r.ctx, r.Games, runtime.GOMAXPROCS(0))
	}
	if r.Report == nil {
		r.Report = func(string, error) {}
	}
	r.background(r.sweep)
	if r.Cluster != nil {
		r.background(func() { r.Cluster.Listen(r.ctx, r.hear) })
		r.background(r.poll)
	}
	return r
}

// Close stops background work and waits for it. What is pending stays in the store.
func (r *Room) Close() {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	r.tasks.Wait()
}

// background runs task on a goroutine of its own, unless the room has closed.
func (r *Room) background(task func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() == nil {
		r.tasks.Go(task)
	}
}

// every calls task at each interval until the room closes.
func (r *Room) every(interval time.Duration, task func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			task()
		case <-r.ctx.Done():
			return
		}
	}
}

// report passes on a failure of background work, unless closing caused it.
func (r *Room) report(doing string, err error) {
	if err != nil && r.ctx.Err() == nil {
		r.Report(doing, cmp.Or(errors.Unwrap(refusal.Of(err)), err))
	}
}

// LiveTables returns how many tables are in memory.
func (r *Room) LiveTables() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.tables)
}

// now is the wall clock as stores keep it, so that a time reads the same from
// memory and from disk.
func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

var errNoPlayer = refusal.Unauthenticated.New(text.Untranslated("Parlor does not know who you are; reload the page, or send a player's token"))

// stored turns a failure of the store into a refusal.
func stored(err error) error {
	if _, refused := errors.AsType[*refusal.Error](err); err == nil || refused {
		return err
	}
	return refusal.Unavailable.Because(err, text.Untranslated("Parlor cannot reach its database, so nothing was changed; try again in a moment"))
}

// found is like [stored], with the given message for what is not there.
func found(err error, message string) error {
	if errors.Is(err, ErrNotFound) {
		return refusal.NotFound.New(text.Untranslated("%s", message))
	}
	return stored(err)
}

func (r *Room) game(id string, missing refusal.Kind) (*game.Game, error) {
	g, err := r.Games.Find(id)
	if err != nil {
		return nil, missing.From(err)
	}
	return g, nil
}
