package club

import (
	"context"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// The methods in this file are for the room's owner, and take no caller.

// Overview is a club as the room's owner sees it.
type Overview struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Organisers  []Organiser `json:"organisers"`
	Members     int         `json:"members"`
	Tournaments int         `json:"tournaments"`
	Playing     bool        `json:"playing,omitempty" doc:"A tournament is under way."`
}

// Overview returns a club's organisers and its size.
func (cs *Clubs) Overview(ctx context.Context, id string) (o Overview, err error) {
	err = cs.with(ctx, id, func(c *club) (err error) {
		o = Overview{ID: c.ID, Name: c.settings.Name, Members: len(c.present(kindMember)), Tournaments: len(c.tournaments), Playing: c.Playing}
		o.Organisers, err = cs.organisers(ctx, c, "")
		return err
	})
	return o, err
}

// Dissolve deletes a club, as its organiser could.
func (cs *Clubs) Dissolve(ctx context.Context, id string) error {
	return cs.with(ctx, id, func(c *club) error { return cs.drop(ctx, c) })
}

// Appoint makes a player an organiser: beside the others or, if alone is set, in their place.
func (cs *Clubs) Appoint(ctx context.Context, id, player string, alone bool) error {
	return cs.with(ctx, id, func(c *club) error {
		if _, err := cs.newcomer(ctx, player, id); err != nil {
			return err
		}
		for _, o := range c.present(kindOrganiser) {
			if alone && o.Player != player {
				c.clear(o)
				c.settings.Invitation = "" // which they may have made
				c.touch(c.settings)
			}
		}
		if c.holder(kindOrganiser, player) != nil {
			return nil
		}
		if len(c.present(kindOrganiser)) >= MaxOrganisers {
			return refusal.Conflict.New(text.New("club.tooManyOrganisers", text.Args{"limit": MaxOrganisers}))
		}
		c.addPerson(kindOrganiser).Player = player
		return nil
	})
}
