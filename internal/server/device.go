package server

import (
	"parlor/internal/api"
	"parlor/internal/player"
)

// device is the [api.Device] of a caller over the network, which is known by its cookies.
type device struct {
	server *Server
	caller *caller
}

// Site implements [api.Device].
func (d device) Site() api.Site {
	s, r := d.server, d.caller.request
	return api.Site{
		Version: s.config.Version, Build: s.client.build, Address: s.address(r), Locked: d.caller.locked, Owner: s.hasOwner(),
		Loopback: s.config.Loopback && s.config.PublicURL == nil && isThisComputer(s.host(r)),
	}
}

// Unlock implements [api.Device].
func (d device) Unlock(password string) error { return d.server.unlock(d.caller, password) }

// Remember implements [api.Device].
func (d device) Remember(identity player.Identity) (player.Identity, error) {
	if err := d.server.visits.note(d.caller.request.Context(), identity.ID); err != nil {
		return player.Identity{}, err
	}
	d.server.keepToken(d.caller, identity.Token)
	return identity, nil
}

// Renew implements [api.Device].
func (d device) Renew() {
	if d.caller.cookie != "" {
		d.server.keepToken(d.caller, d.caller.cookie)
	}
}

// Forget implements [api.Device].
func (d device) Forget() error {
	if d.caller.cookie != "" {
		d.server.keepToken(d.caller, "")
	}
	return nil
}
