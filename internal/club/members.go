package club

import (
	"context"

	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/text"
)

func (c *club) addPerson(kind string) *person {
	p := &person{row: newRow(kind, secret.NewID()), Number: len(c.people)}
	c.add(p)
	return p
}

// checkRoom refuses the given number of new members if they would pass a limit.
func (c *club) checkRoom(more int) error {
	if len(c.present(kindMember))+more > MaxMembers {
		return refusal.Conflict.New(text.New("club.full", text.Args{"limit": MaxMembers}))
	}
	if len(c.people)+more > maxPeopleEver {
		return refusal.Conflict.New(text.New("club.wornOut", text.Args{"limit": maxPeopleEver}))
	}
	return nil
}

func errTaken(name string) error {
	return refusal.Conflict.New(text.New("club.nameTaken", text.Args{"name": name}))
}

// Join makes the caller a member, under a new name or one from the class list that
// nobody has taken. It changes nothing for someone who is a member already.
func (cs *Clubs) Join(ctx context.Context, caller, id, typed string) (*Club, error) {
	return cs.editAndGet(ctx, caller, id, anyone, func(c *club) error {
		if c.holder(kindMember, caller) != nil {
			return nil
		}
		if c.settings.Closed && c.allow(caller, organiser) != nil {
			return refusal.Forbidden.New(text.New("club.closed"))
		}
		name, err := tidyName(typed)
		if err != nil {
			return err
		}
		profile, err := cs.newcomer(ctx, caller, id)
		if err != nil {
			return err
		}
		m := c.named(name)
		if m != nil && m.Claimed {
			return errTaken(m.Name)
		}
		if m == nil {
			if profile.NameLocked && name != profile.Name {
				return refusal.Forbidden.New(text.New("club.nameLocked", text.Args{"name": profile.Name}))
			}
			if err := c.checkRoom(1); err != nil {
				return err
			}
			m = c.addPerson(kindMember)
			m.Name = name
		}
		c.give(m, caller, profile.Avatar)
		return nil
	})
}

// give makes a player the holder of a member, and of no other in the club.
func (c *club) give(m *person, player, avatar string) {
	if other := c.holder(kindMember, player); other != nil {
		other.Player = ""
		c.touch(other)
	}
	c.clear(c.holder(kindKnock, player))
	m.Player, m.Avatar, m.Claimed = player, avatar, true
	c.touch(m)
	c.setAway(m.ID, false)
}

// clear takes a person, who may be nil, out of the club.
func (c *club) clear(p *person) {
	if p == nil {
		return
	}
	c.erases = c.erases || p.Name != ""
	p.Name, p.Player, p.Avatar = "", "", ""
	c.touch(p)
	c.clear(c.knockFor(p.ID))
}

// AddList adds the names in a pasted class list, for pupils to tap. Names that the
// club has already are passed over.
func (cs *Clubs) AddList(ctx context.Context, caller, id, pasted string) (*Club, error) {
	return cs.editAndGet(ctx, caller, id, organiser, func(c *club) error {
		names, err := readList(pasted)
		if err != nil {
			return err
		}
		known, fresh := map[string]bool{}, []string{}
		for _, m := range c.present(kindMember) {
			known[nameKey(m.Name)] = true
		}
		for _, name := range names {
			if !known[nameKey(name)] {
				fresh = append(fresh, name)
			}
		}
		if err := c.checkRoom(len(fresh)); err != nil {
			return err
		}
		for _, name := range fresh {
			c.addPerson(kindMember).Name = name
		}
		return nil
	})
}

// editMember lets an organiser change a member, and has the member's tables show it.
func (cs *Clubs) editMember(ctx context.Context, caller, id, member string, do func(*club, *person) error) (*Club, error) {
	var holder string
	v, err := cs.editAndGet(ctx, caller, id, organiser, func(c *club) error {
		m := c.member(member)
		if m == nil {
			return errNoMember
		}
		holder = m.Player
		c.running.Clear()
		return do(c, m)
	})
	if err == nil && holder != "" {
		cs.Tables.ShowProfile(holder)
	}
	return v, err
}

// Rename changes a member's name, in the club and at all its tables.
func (cs *Clubs) Rename(ctx context.Context, caller, id, member, typed string) (*Club, error) {
	return cs.editMember(ctx, caller, id, member, func(c *club, m *person) error {
		name, err := tidyName(typed)
		if err != nil {
			return err
		}
		if other := c.named(name); other != nil && other != m {
			return errTaken(other.Name)
		}
		m.Name, c.erases = name, true
		c.touch(m)
		return nil
	})
}

// Remove takes a member out of a club. They lose any round in play, and their
// opponents keep their points.
func (cs *Clubs) Remove(ctx context.Context, caller, id, member string) error {
	_, err := cs.editMember(ctx, caller, id, member, func(c *club, m *person) error { c.clear(m); return nil })
	return err
}

// Leave is [Clubs.Remove] at the member's own wish.
func (cs *Clubs) Leave(ctx context.Context, caller, id string) error {
	err := cs.edit(ctx, caller, id, anyone, func(c *club) error {
		c.clear(c.holder(kindMember, caller))
		c.clear(c.holder(kindKnock, caller))
		c.running.Clear()
		return nil
	})
	if err == nil {
		cs.Tables.ShowProfile(caller)
	}
	return err
}
