package owner

import (
	"context"

	"parlor/internal/club"
	"parlor/internal/refusal"
	"parlor/internal/storage"
)

// ClubPage is a page of the room's clubs.
type ClubPage struct {
	Clubs []club.Overview `json:"clubs" doc:"By name."`
	Next  string          `json:"next,omitempty" doc:"Send it as before, for more."`
}

// Clubs lists the room's clubs.
func (o *Owner) Clubs(ctx context.Context, p Paging) (ClubPage, error) {
	names, next, err := page(ctx, p, o.Store.ClubNames, func(name storage.Place) storage.Place { return name })
	found := ClubPage{Clubs: []club.Overview{}, Next: next}
	for _, name := range names {
		switch overview, err := o.Room.Clubs.Overview(ctx, name.ID); {
		case err == nil:
			found.Clubs = append(found.Clubs, overview)
		case refusal.Of(err).Kind != refusal.NotFound:
			return found, err
		}
	}
	return found, err
}

// DeleteClub deletes a club with its names, tournaments and tables.
func (o *Owner) DeleteClub(ctx context.Context, id string) error {
	return o.logged(ctx, o.Room.Clubs.Dissolve(ctx, id), "deleted a club", "club", id)
}

// Appointment gives a club an organiser.
type Appointment struct {
	Player string `json:"player" doc:"Their id."`
	Alone  bool   `json:"alone,omitempty" doc:"The club's other organisers stop being so."`
}

// Appoint gives a club an organiser.
func (o *Owner) Appoint(ctx context.Context, id string, a Appointment) (club.Overview, error) {
	if err := o.Room.Clubs.Appoint(ctx, id, a.Player, a.Alone); err != nil {
		return club.Overview{}, aboutPlayer(err)
	}
	o.Log(ctx, "gave a club an organiser", "club", id, "player", a.Player, "alone", a.Alone)
	return o.Room.Clubs.Overview(ctx, id)
}
