package owner

import (
	"cmp"
	"context"
	"errors"
	"math"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

var errNoPlayer = refusal.NotFound.New(text.New("owner.noSuchPlayer"))

// PlayerPage is a page of the room's players.
type PlayerPage struct {
	Players []storage.Resident `json:"players" doc:"The newest first."`
	Next    string             `json:"next,omitempty" doc:"Send it as before, for more."`
}

// Players lists the room's players.
func (o *Owner) Players(ctx context.Context, p Paging) (found PlayerPage, err error) {
	found.Players, found.Next, err = page(ctx, p, o.Store.Residents,
		func(r storage.Resident) storage.Place { return storage.Place{Time: r.Created, ID: r.ID} })
	return found, err
}

// PlayerDetail is a player with what tells them from another of the same name, and
// what their deletion would take along.
type PlayerDetail struct {
	storage.Resident
	Tables int          `json:"tables" doc:"How many they are at."`
	Sets   int          `json:"sets" doc:"How many they have made."`
	Clubs  []PlayerClub `json:"clubs"`
}

// PlayerClub is a club that a player is in.
type PlayerClub struct {
	ID            string `json:"id"`
	Name          string `json:"name"`
	OnlyOrganiser bool   `json:"onlyOrganiser,omitempty" doc:"The club would be deleted with the player."`
}

// Player returns one player.
func (o *Owner) Player(ctx context.Context, id string) (*PlayerDetail, error) {
	resident, err := o.resident(ctx, id)
	if err != nil {
		return nil, err
	}
	tables, tablesErr := o.Room.Store.TablesOf(ctx, id, math.MaxInt32)
	sets, setsErr := o.Room.Store.SetsOf(ctx, id)
	clubs, clubsErr := o.Room.Clubs.List(ctx, id)
	if err := cmp.Or(tablesErr, setsErr, clubsErr); err != nil {
		return nil, storage.Refusal(err)
	}
	detail := &PlayerDetail{Resident: resident, Tables: len(tables), Sets: len(sets), Clubs: []PlayerClub{}}
	for _, listed := range clubs {
		overview, err := o.Room.Clubs.Overview(ctx, listed.ID)
		if err != nil {
			return nil, err
		}
		detail.Clubs = append(detail.Clubs, PlayerClub{listed.ID, listed.Name, listed.Organiser && len(overview.Organisers) == 1})
	}
	return detail, nil
}

func (o *Owner) resident(ctx context.Context, id string) (storage.Resident, error) {
	resident, err := o.Store.Resident(ctx, id)
	return resident, storage.RefusalOr(err, errNoPlayer)
}

// Naming is a change to a player's name. What is absent stays as it is.
type Naming struct {
	Name       string `json:"name,omitempty" minLength:"1"`
	NameLocked *bool  `json:"nameLocked,omitempty" doc:"Whether the player is kept from changing it."`
}

// Rename changes a player's name at every table, or locks or unlocks it.
func (o *Owner) Rename(ctx context.Context, id string, n Naming) (storage.Resident, error) {
	was, err := o.resident(ctx, id)
	if err != nil {
		return was, err
	}
	chosen, err := player.Profile{Name: n.Name}.Over(player.Profile{})
	if err != nil {
		return was, err
	}
	if err := o.Store.SetName(ctx, id, chosen.Name, n.NameLocked); errors.Is(err, storage.ErrConflict) {
		return was, errNoPlayer
	} else if err != nil {
		return was, storage.Refusal(err)
	}
	if chosen.Name != "" && chosen.Name != was.Name {
		o.Log(ctx, "renamed a player", "player", id)
	}
	if n.NameLocked != nil && *n.NameLocked != was.NameLocked {
		o.Log(ctx, "set the lock on a name", "player", id, "locked", *n.NameLocked)
	}
	o.Room.Tables.ShowProfile(id)
	return o.resident(ctx, id)
}

// DeletePlayer deletes a player as they could themselves.
func (o *Owner) DeletePlayer(ctx context.Context, id string) error {
	if _, err := o.resident(ctx, id); err != nil {
		return err
	}
	// Finished even if the owner's page is closed meanwhile, so that none of it goes unlogged.
	return o.logged(ctx, o.Room.DeletePlayer(context.WithoutCancel(ctx), id), "deleted a player", "player", id)
}

// Recover returns a secret with which one device can become a player.
func (o *Owner) Recover(ctx context.Context, id string) (player.Transfer, error) {
	if _, err := o.resident(ctx, id); err != nil {
		return player.Transfer{}, err
	}
	link, err := o.Room.Players.NewRecovery(ctx, id)
	return link, o.logged(ctx, aboutPlayer(err), "made a recovery link", "player", id)
}

// aboutPlayer rewords the refusal of a player who is gone, which supposes that they are the caller.
func aboutPlayer(err error) error {
	if errors.Is(err, player.ErrUnknown) {
		return errNoPlayer
	}
	return err
}
