// Package live keeps tables in memory: it commits what happens at them, tells
// their watchers, plays their bots' turns and clocks, and follows other nodes.
//
// A change is acknowledged, and shown to others, only after the store has
// committed it. Tables in memory are a cache: any of them can be dropped and
// replayed from the store at any time.
package live

import (
	"context"
	"crypto/rand"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/background"
	"parlor/internal/cluster"
	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/think"
)

// MaxTables is how many tables one player may be at.
const MaxTables = 1000

// Store is the storage that [Tables] needs.
type Store interface {
	storage.Committer
	storage.Players
	storage.Keeps
	storage.Tables
	storage.Rounds
	storage.Results
	storage.Uptimes
	storage.MemberNames
}

// Config is what [Tables] is made of. Only Cluster and Unlimited may be left zero.
type Config struct {
	Games   game.List
	Store   Store
	Cluster cluster.Link // to the nodes that share Store
	Thinker think.Thinker
	Tasks   *background.Tasks

	// Supply, optional, adds to a round's set-up what its options refer to, or refuses the round.
	Supply func(context.Context, *game.Game, *game.Setup) error

	// Unlimited lifts the limits on each player's tables, and on their share of the thinkers.
	Unlimited bool
}

// Tables is all the tables of a room. It is safe for concurrent use.
type Tables struct {
	Config
	ctx     context.Context // of background work
	node    string          // names this process in signals
	started time.Time       // time before this is not charged to clocks

	announced atomic.Int64 // the serial of the last signal about presence
	leaving   sync.Map     // the ids of players who are being deleted

	up         uptime
	roundEnded atomic.Pointer[func(club, table string)] // see [Tables.OnTournamentRoundEnd]

	mu       sync.Mutex
	tables   map[string]*cached
	attended map[string]bool // tables at which other nodes have been thinking since the last sweep
}

// Start resumes the bot turns and clocks that are pending in the store, and goes
// on until config.Tasks is closed. What is pending then stays in the store.
func Start(config Config) *Tables {
	ts := &Tables{
		Config: config, ctx: config.Tasks.Context(), node: rand.Text(), started: storage.Now(),
		tables: map[string]*cached{}, attended: map[string]bool{},
	}
	ts.Tasks.Go(ts.sweep)
	ts.Tasks.Go(func() { ts.up.first.Do(ts.beat) })
	ts.Tasks.Every(beatEvery, ts.beat)
	if ts.Cluster != nil {
		ts.Tasks.Go(func() { ts.Cluster.Listen(ts.ctx, ts.hear) })
		ts.poll()
	}
	return ts
}

// InMemory returns how many tables are in memory.
func (ts *Tables) InMemory() int {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return len(ts.tables)
}
