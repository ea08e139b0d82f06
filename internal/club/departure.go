package club

import (
	"context"

	"parlor/internal/storage"
)

// Delete lets an organiser delete a club, with its names, tournaments and tables.
func (cs *Clubs) Delete(ctx context.Context, caller, id string) error {
	return cs.edit(ctx, caller, id, organiser, func(c *club) error { return cs.drop(ctx, c) })
}

func (cs *Clubs) drop(ctx context.Context, c *club) error {
	if err := cs.Store.DropClub(context.WithoutCancel(ctx), c.ID, c.Version); err != nil {
		return storage.Refusal(err)
	}
	c.Playing = false
	for _, b := range c.boards {
		cs.Tables.Reload(b.ID)
	}
	for _, m := range c.present(kindMember) {
		if m.Player != "" {
			cs.Tables.ShowProfile(m.Player) // at the tables of earlier tournaments
		}
	}
	return nil
}

// Forget takes a player out of every club, as their deletion needs. A club goes
// with its last organiser.
func (cs *Clubs) Forget(ctx context.Context, id string) error {
	if !Available {
		return nil
	}
	return cs.eachOf(ctx, id, func(head storage.ClubHead) error {
		return cs.edit(ctx, id, head.ID, anyone, func(c *club) error {
			if c.holder(kindOrganiser, id) != nil && len(c.present(kindOrganiser)) == 1 {
				return cs.drop(ctx, c)
			}
			for _, kind := range []string{kindOrganiser, kindMember, kindKnock} {
				c.clear(c.holder(kind, id))
			}
			c.running.Clear()
			return nil
		})
	})
}

// ExportedClub is a player's part in a club.
type ExportedClub struct {
	Listed
	Member      *Member              `json:"member,omitempty"`
	Tournaments []ExportedTournament `json:"tournaments" doc:"Those that are over, with the player's own standing or, for an organiser, everyone's."`
}

// ExportedTournament is a finished tournament in an export.
type ExportedTournament struct {
	PastTournament
	Standings []Standing `json:"standings"`
}

// Export returns what the clubs hold about a player.
func (cs *Clubs) Export(ctx context.Context, caller string) ([]ExportedClub, error) {
	exported := []ExportedClub{}
	if !Available {
		return exported, nil
	}
	clubs, err := cs.List(ctx, caller)
	for _, listed := range clubs {
		e, err := read(ctx, cs, caller, listed.ID, anyone, func(c *club) (ExportedClub, error) { return c.export(listed, caller), nil })
		if err != nil {
			return nil, err
		}
		exported = append(exported, e)
	}
	return exported, err
}

func (c *club) export(listed Listed, caller string) ExportedClub {
	e := ExportedClub{Listed: listed, Tournaments: []ExportedTournament{}}
	if m := c.holder(kindMember, caller); m != nil {
		e.Member = &Member{ID: m.ID, Name: m.Name, Avatar: m.Avatar}
	}
	for _, t := range c.tournaments {
		var shown []Standing
		for _, s := range c.standings(t, t.Final) {
			if listed.Organiser || (e.Member != nil && s.Member == e.Member.ID) {
				shown = append(shown, s)
			}
		}
		if shown != nil {
			e.Tournaments = append(e.Tournaments, ExportedTournament{c.summary(t), shown})
		}
	}
	return e
}
