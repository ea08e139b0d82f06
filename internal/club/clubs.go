// Package club keeps clubs, their members and their tournaments.
//
// A club is stored as parts under one version, so a change is a transaction that
// only one node can win. A tournament acts through ordinary tables. Its pairings
// are stored first, each with the id of its table, and any node then opens what is
// missing and copies the results back. Standings follow from those.
package club

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"parlor/internal/background"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// Available is false in a browser, where no second device could join. Being a
// constant, it keeps this package out of the WebAssembly.
const Available = runtime.GOOS != "js"

// The limits.
const (
	MaxMembers     = 1000 // of a club
	MaxOrganisers  = 10   // of a club
	MaxTournaments = 1000 // of a club
	MaxClubs       = 50   // that one player is in

	// maxPeopleEver counts those who have been removed too, whose results remain.
	maxPeopleEver = 10 * MaxMembers
)

const (
	idleAfter = time.Minute          // a club that nobody uses leaves memory
	racePause = 5 * time.Millisecond // at most, before a change that lost to another node's is tried again
	raceLimit = 10 * time.Second
)

var (
	errNoClub       = refusal.NotFound.New(text.New("club.noSuchClub"))
	errNoTournament = refusal.NotFound.New(text.New("club.noSuchTournament"))
	errNoMember     = refusal.NotFound.New(text.New("club.noSuchMember"))
	errOutsider     = refusal.Forbidden.New(text.New("club.notInClub"))
	errNotOrganiser = refusal.Forbidden.New(text.New("club.notOrganiser"))
)

// Store is the storage that [Clubs] needs.
type Store interface {
	storage.Clubs
	storage.Players
}

// Config is what [Clubs] is made of.
type Config struct {
	Games  game.List
	Store  Store
	Tables *live.Tables
	Tasks  *background.Tasks
}

// Clubs is all the clubs of a room. It is safe for concurrent use.
type Clubs struct {
	Config

	mu    sync.Mutex
	slots map[string]*slot
}

// slot holds a club in memory.
type slot struct {
	// These are guarded by the mutex of [Clubs].
	users    int
	lastUsed time.Time
	playing  bool

	lock chan struct{} // holds a token while someone has club
	club *club         // nil until loaded

	// running has the ids of the tables that this node has lately seen in play.
	running sync.Map
}

// Start carries on with the tournaments in the store, until config.Tasks is closed.
func Start(config Config) *Clubs {
	cs := &Clubs{Config: config, slots: map[string]*slot{}}
	if Available {
		cs.Tables.OnTournamentRoundEnd(cs.roundEnded)
		cs.Tasks.Go(cs.directAll)
	}
	return cs
}

// slot needs the mutex.
func (cs *Clubs) slot(id string) *slot {
	if cs.slots[id] == nil {
		cs.slots[id] = &slot{lock: make(chan struct{}, 1)}
	}
	return cs.slots[id]
}

func (cs *Clubs) pin(id string) *slot {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	s := cs.slot(id)
	s.users++
	return s
}

func (cs *Clubs) unpin(id string, s *slot) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if s.users--; s.users > 0 {
		return
	}
	if s.lastUsed = time.Now(); s.club == nil {
		delete(cs.slots, id) // so that requests for made-up ids fill no memory
	}
}

// with runs do on a club that is locked and up to date, and stores what do has
// changed. If another node was quicker, it runs do again.
func (cs *Clubs) with(ctx context.Context, id string, do func(*club) error) error {
	s := cs.pin(id)
	defer cs.unpin(id, s)
	select {
	case s.lock <- struct{}{}:
		defer func() { <-s.lock }()
	case <-ctx.Done():
		return storage.Refusal(ctx.Err())
	}
	for start := time.Now(); time.Since(start) < raceLimit; time.Sleep(1 + rand.N(racePause)) {
		if err := cs.attempt(ctx, id, s, do); !errors.Is(err, storage.ErrConflict) {
			return err
		}
	}
	return refusal.Unavailable.New(text.New("room.busy"))
}

func (cs *Clubs) attempt(ctx context.Context, id string, s *slot, do func(*club) error) error {
	c := s.club
	if c == nil {
		c = newClub(id, &s.running)
	}
	s.club = nil // until it is known to be as stored
	head, parts, err := cs.Store.Club(ctx, id, c.Version)
	if err != nil {
		return storage.RefusalOr(err, errNoClub)
	}
	if head.Version < c.Version { // the database has been restored to an earlier moment
		return storage.ErrConflict
	}
	if err := c.update(head, parts); err != nil {
		return err
	}
	if err = do(c); err == nil {
		err = cs.save(ctx, c)
	}
	if len(c.changed) == 0 {
		s.club = c
		cs.mu.Lock()
		s.playing = c.Playing
		cs.mu.Unlock()
	}
	return err
}

// save stores the parts that have changed, if any have.
func (cs *Clubs) save(ctx context.Context, c *club) error {
	if len(c.changed) == 0 {
		return nil
	}
	change, err := c.change()
	if err == nil {
		// A caller who hangs up must not leave us unsure of what was stored.
		err = storage.Refusal(cs.Store.SaveClub(context.WithoutCancel(ctx), change))
	}
	if err == nil {
		c.Version, c.changed, c.erases = change.Version, nil, false
	}
	return err
}

// role is who may do something in a club.
type role int

const (
	anyone role = iota // who has its link
	insider
	organiser
)

func (c *club) allow(caller string, needed role) error {
	switch {
	case needed == anyone || c.holder(kindOrganiser, caller) != nil:
		return nil
	case c.holder(kindMember, caller) == nil:
		return errOutsider
	case needed == organiser:
		return errNotOrganiser
	}
	return nil
}

// edit makes a change for a player, and then has the club's tournament follow it.
func (cs *Clubs) edit(ctx context.Context, caller, id string, needed role, do func(*club) error) error {
	if caller == "" {
		return player.ErrUnknown
	}
	playing := false
	err := cs.with(ctx, id, func(c *club) error {
		err := c.allow(caller, needed)
		if err == nil {
			err = do(c)
		}
		playing = c.Playing && len(c.changed) > 0
		return err
	})
	if err == nil && playing {
		cs.direct(id)
	}
	return err
}

// read returns what show makes of a club, once its boards agree with their tables.
func read[T any](ctx context.Context, cs *Clubs, caller, id string, needed role, show func(*club) (T, error)) (shown T, err error) {
	if caller == "" && needed != anyone {
		return shown, player.ErrUnknown
	}
	for first := true; ; first = false {
		behind := false
		err = cs.with(ctx, id, func(c *club) (err error) {
			if err = c.allow(caller, needed); err == nil {
				if behind = first && len(c.unchecked()) > 0; !behind {
					shown, err = show(c)
				}
			}
			return err
		})
		if !behind {
			return shown, err
		}
		cs.direct(id)
	}
}
