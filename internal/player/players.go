// Package player knows people: who they are, what they are called, what they keep
// between rounds and how their rounds ended.
//
// Here and in the packages above, a caller is a player's id, which is empty for
// someone who has no token.
package player

import (
	"context"
	"errors"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// ErrUnknown refuses a caller who is no player, or is one no longer.
var ErrUnknown = refusal.Unauthenticated.New(text.New("room.unknownPlayer"))

// Store is the storage that [Players] needs.
type Store interface {
	storage.Committer
	storage.Players
	storage.Keeps
	storage.Results
}

// Players is everyone in a room. It is safe for concurrent use.
type Players struct {
	Games game.List
	Store Store

	// ProfileChanged is called once a player's new name or avatar is stored.
	ProfileChanged func(id string)
}

// Identity is a player with a token, which is shown only this once.
type Identity struct {
	storage.Player
	Token string `json:"token"`
}

// New adds a player.
func (p *Players) New(ctx context.Context, profile Profile) (Identity, error) {
	profile, err := profile.Over(randomProfile())
	if err != nil {
		return Identity{}, err
	}
	player := storage.Player{ID: secret.NewID(), Name: profile.Name, Avatar: profile.Avatar}
	token, key := newKey(player.ID)
	return Identity{player, token}, storage.Refusal(p.Store.Commit(ctx, &storage.Change{NewPlayer: &player, AddKey: key}))
}

// newKey returns a secret, and the key under which it is stored.
func newKey(player string) (string, *storage.Key) {
	token := secret.NewToken()
	return token, &storage.Key{Hash: secret.Hash(token), Player: player}
}

// Identify returns the id of the player who has a token.
func (p *Players) Identify(ctx context.Context, token string) (string, error) {
	key, err := p.Store.Key(ctx, secret.Hash(token))
	if !key.Expires.IsZero() {
		return "", ErrUnknown
	}
	return key.Player, storage.RefusalOr(err, ErrUnknown)
}

// Get returns a player.
func (p *Players) Get(ctx context.Context, id string) (storage.Player, error) {
	player, err := p.Store.Player(ctx, id)
	return player, storage.RefusalOr(err, ErrUnknown)
}

// LookUp returns a player, or the zero one for someone who has been deleted.
func LookUp(ctx context.Context, store storage.Players, id string) (storage.Player, error) {
	player, err := store.Player(ctx, id)
	return player, storage.RefusalOr(err, nil)
}

// SetProfile changes a player's name or avatar, at every table.
func (p *Players) SetProfile(ctx context.Context, id string, profile Profile) (player storage.Player, err error) {
	err = storage.RetryOnConflict(func() error {
		if player, err = p.Get(ctx, id); err != nil {
			return err
		}
		chosen, err := profile.Over(Profile{player.Name, player.Avatar})
		if err != nil {
			return err
		}
		if player.NameLocked && chosen.Name != player.Name {
			return refusal.Forbidden.New(text.New("room.nameLocked"))
		}
		player.Name, player.Avatar = chosen.Name, chosen.Avatar
		return storage.Refusal(p.Store.Commit(ctx, &storage.Change{Profile: &player}))
	})
	if err != nil {
		return storage.Player{}, err
	}
	p.ProfileChanged(id)
	return player, nil
}

// commitFor commits a change that can conflict only with its player's deletion.
func (p *Players) commitFor(ctx context.Context, c *storage.Change) error {
	err := p.Store.Commit(ctx, c)
	if errors.Is(err, storage.ErrConflict) {
		return ErrUnknown
	}
	return storage.Refusal(err)
}
