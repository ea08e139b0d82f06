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
	if id == "" {
		return Transfer{}, ErrUnknown
	}
	token, key := newKey(id)
	key.Expires = storage.Now().Add(TransferLifetime)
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
	if err = p.Store.Commit(ctx, &storage.Change{AddKey: key, DropKey: transfer.Hash}); errors.Is(err, storage.ErrConflict) {
		return Identity{}, spent
	}
	return Identity{player, token}, storage.Refusal(err)
}
