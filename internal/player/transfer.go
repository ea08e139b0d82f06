package player

import (
	"context"
	"errors"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// TransferLifetime is how long a transfer secret can be claimed.
const TransferLifetime = 15 * time.Minute

// Transfer is a secret that makes another device the same player, once.
type Transfer struct {
	Secret  string    `json:"secret"`
	Expires time.Time `json:"expires"`
}

// NewTransfer returns a transfer of the player's identity, and cancels any earlier one.
func (p *Players) NewTransfer(ctx context.Context, id string) (Transfer, error) {
	return p.newTransfer(ctx, id, false)
}

// NewRecovery returns a transfer that the room's owner hands on. It cancels only an
// earlier recovery, and its use shows in the player's Recovered.
func (p *Players) NewRecovery(ctx context.Context, id string) (Transfer, error) {
	return p.newTransfer(ctx, id, true)
}

func (p *Players) newTransfer(ctx context.Context, id string, recovery bool) (Transfer, error) {
	if id == "" {
		return Transfer{}, ErrUnknown
	}
	token, key := newKey(id)
	key.Expires, key.Recovery = storage.Now().Add(TransferLifetime), recovery
	return Transfer{token, key.Expires}, p.commitFor(ctx, &storage.Change{AddKey: key})
}

// Claim swaps a transfer's secret for a token of the same player. Their other
// devices keep working.
func (p *Players) Claim(ctx context.Context, given string) (Identity, error) {
	spent := refusal.NotFound.New(text.New("room.linkSpent"))
	transfer, err := p.Store.Key(ctx, secret.Hash(given))
	if err != nil {
		return Identity{}, storage.RefusalOr(err, spent)
	}
	if storage.Now().After(transfer.Expires) {
		return Identity{}, spent
	}
	player, err := p.Get(ctx, transfer.Player)
	if err != nil {
		return Identity{}, err
	}
	token, key := newKey(player.ID)
	c := &storage.Change{AddKey: key, DropKey: transfer.Hash}
	if transfer.Recovery {
		player.Recovered, c.Recovered = storage.Now(), &player
	}
	if err = p.Store.Commit(ctx, c); errors.Is(err, storage.ErrConflict) {
		return Identity{}, spent
	}
	return Identity{player, token}, storage.Refusal(err)
}
