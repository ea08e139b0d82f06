// Package room puts together everything that Parlor does, short of speaking to a
// network or a disk, and holds what concerns all of it: a player's export and
// their deletion.
//
// Methods here and below take the caller as a player's id, which is empty for
// someone who has no token. Pass their errors through [refusal.Of] to show them
// to a player.
package room

import (
	"context"
	"runtime"

	"parlor/internal/background"
	"parlor/internal/club"
	"parlor/internal/cluster"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/sets"
	"parlor/internal/storage"
	"parlor/internal/think"
)

// Config is what a room is made of. Only Games and Store are required.
type Config struct {
	Games   game.List
	Store   storage.Store
	Cluster cluster.Link  // to the nodes that share Store
	Thinker think.Thinker // by default, a pool sized to the machine

	// Visits, which only a server has, adds their dates to a player's export.
	Visits storage.Visits

	// Unlimited lifts the limits on each player's tables, and on their share of the thinkers.
	Unlimited bool

	// NoPhotos keeps photos out of sets.
	NoPhotos bool

	// Report is told of failures that no caller is waiting for.
	Report func(doing string, err error)
}

// Room is a game room. It is safe for concurrent use.
type Room struct {
	Config
	Players *player.Players
	Tables  *live.Tables
	Coach   *coach.Coach
	Tutor   *coach.Tutor
	Sets    *sets.Sets
	Clubs   *club.Clubs

	tasks *background.Tasks
}

// Open starts a room, and resumes the bot turns and clocks that are pending in its store.
func Open(config Config) *Room {
	r := &Room{Config: config, tasks: background.New(config.Report)}
	if r.Thinker == nil {
		r.Thinker = think.NewPool(r.tasks.Context(), r.Games, runtime.GOMAXPROCS(0))
	}
	r.Sets = &sets.Sets{Store: r.Store, NoPhotos: r.NoPhotos}
	r.Tables = live.Start(live.Config{
		Games: r.Games, Store: r.Store, Cluster: r.Cluster, Thinker: r.Thinker, Tasks: r.tasks, Unlimited: r.Unlimited,
		Supply: r.Sets.Supply,
	})
	r.Players = &player.Players{Games: r.Games, Store: r.Store, ProfileChanged: r.Tables.ShowProfile}
	r.Coach = &coach.Coach{Games: r.Games, Tables: r.Tables, Thinker: r.Thinker, Tasks: r.tasks}
	r.Tutor = &coach.Tutor{Coach: r.Coach, Store: r.Store}
	r.Clubs = club.Start(club.Config{Games: r.Games, Store: r.Store, Tables: r.Tables, Tasks: r.tasks})
	return r
}

// Close stops background work and waits for it. What is pending stays in the store.
func (r *Room) Close() { r.tasks.Close() }

// DeletePlayer leaves all of a player's clubs and tables and then forgets the player. Rounds
// at tables that others still have stay there, without the name.
func (r *Room) DeletePlayer(ctx context.Context, id string) error {
	if id == "" {
		return player.ErrUnknown
	}
	if err := r.Clubs.Forget(ctx, id); err != nil {
		return err
	}
	return r.Tables.Remove(ctx, id)
}
