package club

import (
	"context"
	"math/rand/v2"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Door is what anyone with a club's link may see of it.
type Door struct {
	ID     string     `json:"id"`
	Name   string     `json:"name"`
	Closed bool       `json:"closed,omitempty"`
	Inside bool       `json:"inside,omitempty" doc:"The caller is an organiser or a member."`
	Names  []DoorName `json:"names" doc:"To tap. Empty for outsiders while the door is closed."`
	Knock  *Knock     `json:"knock,omitempty" doc:"The caller's, until it is answered."`
}

// DoorName is a member's name on the door.
type DoorName struct {
	Name string `json:"name"`
	Free bool   `json:"free,omitempty" doc:"Nobody has taken it yet. Any other needs a knock."`
}

// Knock is a player's request to be given a member.
type Knock struct {
	Member string `json:"member"`
	Name   string `json:"name"`
	Number int    `json:"number" doc:"Shown to the player and the organiser, who can so tell whose device is asking."`
}

// A member has one knock at most, the latest, whose id is the member's with this added.
const knockSuffix = "-knock"

func (c *club) knockFor(member string) *person {
	if k, ok := c.parts[member+knockSuffix].(*person); ok && k.Player != "" {
		return k
	}
	return nil
}

func (c *club) knocks() (knocks []Knock) {
	for _, m := range c.present(kindMember) {
		if k := c.knockFor(m.ID); k != nil {
			knocks = append(knocks, Knock{m.ID, m.Name, k.Number})
		}
	}
	return knocks
}

// Door returns the way in to a club.
func (cs *Clubs) Door(ctx context.Context, caller, id string) (*Door, error) {
	return read(ctx, cs, caller, id, anyone, func(c *club) (*Door, error) {
		d := &Door{ID: c.ID, Name: c.settings.Name, Closed: c.settings.Closed, Inside: c.allow(caller, insider) == nil, Names: []DoorName{}}
		for _, m := range c.present(kindMember) {
			if !d.Closed || d.Inside {
				d.Names = append(d.Names, DoorName{m.Name, !m.Claimed && !d.Closed})
			}
			if k := c.knockFor(m.ID); k != nil && k.Player == caller {
				d.Knock = &Knock{m.ID, m.Name, k.Number}
			}
		}
		return d, nil
	})
}

// Knock asks the organisers to give the caller the member who has a name. An
// empty name withdraws the caller's knock.
func (cs *Clubs) Knock(ctx context.Context, caller, id, name string) (*Door, error) {
	err := cs.edit(ctx, caller, id, anyone, func(c *club) error {
		m, earlier := c.named(name), c.holder(kindKnock, caller)
		switch {
		case name == "":
			c.clear(earlier)
			return nil
		case m == nil:
			return refusal.NotFound.New(text.New("club.noSuchName"))
		case m.Player == caller || (earlier != nil && earlier == c.knockFor(m.ID)):
			return nil
		}
		if _, err := cs.newcomer(ctx, caller, id); err != nil {
			return err
		}
		c.clear(earlier)
		k, known := c.parts[m.ID+knockSuffix].(*person)
		if !known {
			k = &person{row: newRow(kindKnock, m.ID+knockSuffix)}
			c.add(k)
		}
		// Never the number of the knock that this replaces, which an organiser may be about to answer.
		k.Player, k.Number = caller, 10+(k.Number+81+rand.IntN(89))%90
		c.touch(k)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return cs.Door(ctx, caller, id)
}

// Answer is an organiser's answer to a knock.
type Answer struct {
	Number int  `json:"number" doc:"The knock's."`
	Admit  bool `json:"admit"`
}

// Answer lets an organiser pass a member to whoever knocked, or turn them away. The
// newcomer gets the member's name, points and any round in play, and nothing else
// of the earlier player's.
func (cs *Clubs) Answer(ctx context.Context, caller, id, member string, a Answer) (*Club, error) {
	return cs.editMember(ctx, caller, id, member, func(c *club, m *person) error {
		k := c.knockFor(m.ID)
		if k == nil || k.Number != a.Number {
			return refusal.Conflict.New(text.New("club.noSuchKnock"))
		}
		if !a.Admit {
			c.clear(k)
			return nil
		}
		profile, err := player.LookUp(ctx, cs.Store, k.Player)
		if err == nil {
			c.give(m, k.Player, profile.Avatar)
		}
		return err
	})
}
