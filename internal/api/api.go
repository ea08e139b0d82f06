// Package api declares each of Parlor's routes once: its address, its types, its
// limits and what it does. The server and the static site's worker only carry
// requests to it, so both read, check and answer them alike.
//
// It imports no net/http, which would swell the WebAssembly.
package api

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/text"
)

// Routes returns every route but the [OwnerRoutes]. Each subject has its list in a file of its own.
func Routes() []Route {
	return slices.Concat(roomRoutes(), optionRoutes(), playerRoutes(), tableRoutes(), seatRoutes(), playRoutes(), roundRoutes(), puzzleRoutes(), setRoutes(), clubRoutes())
}

// Call is one request's context, its caller, and the room that answers it.
type Call struct {
	context.Context
	Room  *room.Room
	Games game.List

	Player   string // empty for someone unknown
	Language string // of the caller's page: the name of a folder in languages/
	Device   Device

	// OneDevice says that no other device can reach the room, as on the static site.
	OneDevice bool
}

// Device is what differs with the way that a caller reaches the room: a server
// keeps their identity in a cookie, and the static site in the browser's store.
type Device interface {
	// Site describes the room's place on the network.
	Site() Site

	// Unlock lets the device in from now on, if it gives the room's password.
	Unlock(password string) error

	// Remember makes the device a player's, and returns whose it then is.
	Remember(player.Identity) (player.Identity, error)

	// Renew keeps the device its player's for longer.
	Renew()

	// Forget makes the device nobody's.
	Forget() error
}

// ErrNeedsServer refuses, on the static site, what takes a second device.
var ErrNeedsServer = refusal.NotFound.New(text.New("server.needsServer"))
