package club

import (
	"context"
	"time"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/text"
)

const invitationLasts = 7 * 24 * time.Hour

// Organiser is someone who runs a club, under their own name as a player.
type Organiser struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	You  bool   `json:"you,omitempty"`
}

// Invitation makes one more organiser.
type Invitation struct {
	Secret string `json:"secret" doc:"It works once, for a week, and replaces any earlier one."`
}

func (cs *Clubs) organisers(ctx context.Context, c *club, caller string) (all []Organiser, err error) {
	for _, o := range c.present(kindOrganiser) {
		profile, err := player.LookUp(ctx, cs.Store, o.Player)
		if err != nil {
			return nil, err
		}
		all = append(all, Organiser{o.ID, profile.Name, o.Player == caller})
	}
	return all, nil
}

// Invite returns the secret with which someone else can become an organiser.
func (cs *Clubs) Invite(ctx context.Context, caller, id string) (Invitation, error) {
	token := secret.NewToken()
	return Invitation{token}, cs.edit(ctx, caller, id, organiser, func(c *club) error {
		if len(c.present(kindOrganiser)) >= MaxOrganisers {
			return refusal.Conflict.New(text.New("club.tooManyOrganisers", text.Args{"limit": MaxOrganisers}))
		}
		c.settings.Invitation, c.settings.Expires = secret.Hash(token), storage.Now().Add(invitationLasts)
		c.touch(c.settings)
		return c.checkRoom(0)
	})
}

// Accept makes the caller an organiser. An organiser who opens the invitation does not use it up.
func (cs *Clubs) Accept(ctx context.Context, caller, id string, i Invitation) (*Club, error) {
	return cs.editAndGet(ctx, caller, id, anyone, func(c *club) error {
		if c.allow(caller, organiser) == nil {
			return nil
		}
		if c.settings.Invitation != secret.Hash(i.Secret) || time.Now().After(c.settings.Expires) {
			return refusal.Forbidden.New(text.New("club.badInvitation"))
		}
		if _, err := cs.newcomer(ctx, caller, id); err != nil {
			return err
		}
		c.settings.Invitation = ""
		c.touch(c.settings)
		c.addPerson(kindOrganiser).Player = caller
		return nil
	})
}

// Dismiss lets an organiser remove one, even themselves, unless that leaves none.
func (cs *Clubs) Dismiss(ctx context.Context, caller, id, which string) error {
	return cs.edit(ctx, caller, id, organiser, func(c *club) error {
		o, ok := c.parts[which].(*person)
		if !ok || o.Kind != kindOrganiser || o.Player == "" {
			return errNoMember
		}
		if len(c.present(kindOrganiser)) == 1 {
			return refusal.Conflict.New(text.New("club.lastOrganiser"))
		}
		c.clear(o)
		c.settings.Invitation = "" // which they may have made
		c.touch(c.settings)
		return nil
	})
}
