package room

import (
	"context"
	"errors"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// TransferLifetime is how long a transfer secret can be claimed.
const TransferLifetime = 15 * time.Minute

// Identity is a player with a token, which is shown only this once.
type Identity struct {
	Player
	Token string `json:"token"`
}

// NewPlayer adds a player.
func (r *Room) NewPlayer(ctx context.Context, profile Profile) (Identity, error) {
	profile, err := profile.over(randomProfile())
	if err != nil {
		return Identity{}, err
	}
	player := Player{ID: newID(), Name: profile.Name, Avatar: profile.Avatar}
	token, key := newKey(player.ID)
	return Identity{player, token}, stored(r.Store.Commit(ctx, &Change{Player: &player, AddKey: key}))
}

// Identify returns the id of the player who has a token.
func (r *Room) Identify(ctx context.Context, token string) (string, error) {
	key, err := r.Store.Key(ctx, hash(token))
	if errors.Is(err, ErrNotFound) || !key.Expires.IsZero() {
		return "", errNoPlayer
	}
	return key.Player, stored(err)
}

// Player returns the caller.
func (r *Room) Player(ctx context.Context, id string) (Player, error) {
	player, err := r.Store.Player(ctx, id)
	if errors.Is(err, ErrNotFound) {
		return Player{}, errNoPlayer
	}
	return player, stored(err)
}

// nameOf returns a player who may since have been deleted.
func (r *Room) nameOf(ctx context.Context, id string) (Player, error) {
	player, err := r.Store.Player(ctx, id)
	if errors.Is(err, ErrNotFound) {
		return formerPlayer, nil
	}
	return player, stored(err)
}

// SetProfile changes a player's name or avatar, at every table.
func (r *Room) SetProfile(ctx context.Context, id string, profile Profile) (Player, error) {
	player, err := r.Player(ctx, id)
	if err == nil {
		profile, err = profile.over(Profile{player.Name, player.Avatar})
	}
	if err != nil {
		return Player{}, err
	}
	player.Name, player.Avatar = profile.Name, profile.Avatar
	if err := r.Store.Commit(ctx, &Change{Player: &player}); err != nil {
		return Player{}, stored(err)
	}
	r.signal(Signal{Kind: SignalRenamed, Players: []string{id}})
	r.report("showing a new name", r.showProfile(id))
	return player, nil
}

// showProfile reads a player's name afresh for those of their tables that are in memory.
func (r *Room) showProfile(id string) error {
	player, err := r.nameOf(r.ctx, id)
	if err != nil {
		return err
	}
	tables, err := r.Store.TablesOf(r.ctx, id, MaxTables)
	for _, table := range tables {
		err = errors.Join(err, r.ifLive(table, func(l *live) error {
			if _, here := l.players[id]; here {
				l.players[id] = player
				l.broadcast()
			}
			return nil
		}))
	}
	return err
}

// Transfer is a secret that makes another device the same player, once.
type Transfer struct {
	Secret  string    `json:"secret"`
	Expires time.Time `json:"expires"`
}

// NewTransfer returns a transfer of the player's identity, and cancels any earlier one.
func (r *Room) NewTransfer(ctx context.Context, player string) (Transfer, error) {
	if player == "" {
		return Transfer{}, errNoPlayer
	}
	secret, key := newKey(player)
	key.Expires = now().Add(TransferLifetime)
	return Transfer{secret, key.Expires}, stored(r.Store.Commit(ctx, &Change{AddKey: key}))
}

// Claim swaps a transfer's secret for a token of the same player. Their other
// devices keep working.
func (r *Room) Claim(ctx context.Context, secret string) (Identity, error) {
	spent := refusal.NotFound.New(text.Untranslated("this link has been used or has expired; make a new one on your other device"))
	transfer, err := r.Store.Key(ctx, hash(secret))
	if errors.Is(err, ErrNotFound) || (err == nil && now().After(transfer.Expires)) {
		return Identity{}, spent
	}
	if err != nil {
		return Identity{}, stored(err)
	}
	player, err := r.Player(ctx, transfer.Player)
	if err != nil {
		return Identity{}, err
	}
	token, key := newKey(player.ID)
	if err = r.Store.Commit(ctx, &Change{AddKey: key, DropKey: transfer.Hash}); errors.Is(err, ErrConflict) {
		return Identity{}, spent
	}
	return Identity{player, token}, stored(err)
}
