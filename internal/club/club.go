package club

import (
	"cmp"
	"context"
	"slices"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// Club is a club as one of its people sees it.
type Club struct {
	ID        string   `json:"id"`
	Version   int      `json:"version" doc:"Rises with every change to the club or its tournaments."`
	Name      string   `json:"name"`
	Code      string   `json:"code"`
	Members   []Member `json:"members" doc:"In the order in which they came."`
	You       string   `json:"you,omitempty" doc:"The caller's member id."`
	Organiser bool     `json:"organiser,omitempty" doc:"Whether the caller organises."`
	Closed    bool     `json:"closed,omitempty" doc:"Nobody comes in unless an organiser lets them."`

	Organisers  []Organiser      `json:"organisers,omitempty" doc:"For organisers."`
	Knocks      []Knock          `json:"knocks,omitempty" doc:"For organisers: who is asking to be let in."`
	Tournaments []PastTournament `json:"tournaments" doc:"Newest first."`
	Season      []SeasonRow      `json:"season" doc:"The sum of the tournaments that have ended since the season began."`
}

// Member is a name in a club.
type Member struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitempty"`
	Absent bool   `json:"absent,omitempty" doc:"No player holds this name, so it is not paired."`
}

// Listed is a club in a player's list.
type Listed struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Organiser bool   `json:"organiser,omitempty"`
	Playing   bool   `json:"playing,omitempty" doc:"A tournament is under way."`
}

// New starts a club, which the caller organises.
func (cs *Clubs) New(ctx context.Context, caller, name string) (*Club, error) {
	name, err := tidyName(name)
	if err != nil {
		return nil, err
	}
	id := secret.NewID()
	err = storage.RetryOnConflict(func() error {
		if _, err := cs.newcomer(ctx, caller, id); err != nil {
			return err
		}
		c, s := newClub(id, nil), &settings{row: newRow(kindSettings, id), Format: format}
		c.Code, s.Name = secret.NewCode(), name
		c.add(s)
		c.addPerson(kindOrganiser).Player = caller
		return cs.save(ctx, c)
	})
	if err != nil {
		return nil, err
	}
	return cs.Get(ctx, caller, id)
}

// newcomer returns the profile of a player who has room for the given club.
func (cs *Clubs) newcomer(ctx context.Context, caller, id string) (storage.Player, error) {
	profile, err := cs.Store.Player(ctx, caller)
	if err != nil {
		return profile, storage.RefusalOr(err, player.ErrUnknown)
	}
	heads, err := cs.Store.ClubsOf(ctx, caller)
	if len(heads) >= MaxClubs && !slices.ContainsFunc(heads, func(h storage.ClubHead) bool { return h.ID == id }) {
		err = refusal.TooMany.New(text.New("club.tooManyClubs", text.Args{"limit": MaxClubs}))
	}
	return profile, storage.Refusal(err)
}

// Get returns a club to one of its organisers or members.
func (cs *Clubs) Get(ctx context.Context, caller, id string) (*Club, error) {
	return read(ctx, cs, caller, id, insider, func(c *club) (_ *Club, err error) {
		v := &Club{
			ID: c.ID, Version: c.Version, Name: c.settings.Name, Code: c.Code, Members: c.members(), You: c.memberID(caller),
			Organiser: c.allow(caller, organiser) == nil, Closed: c.settings.Closed, Tournaments: c.history(), Season: c.season(),
		}
		if v.Organiser {
			v.Knocks = c.knocks()
			v.Organisers, err = cs.organisers(ctx, c, caller)
		}
		return v, err
	})
}

func (c *club) members() []Member {
	members := []Member{}
	for _, m := range c.present(kindMember) {
		members = append(members, Member{m.ID, m.Name, m.Avatar, m.Player == ""})
	}
	return members
}

// eachOf runs do on each club in which a player holds a part.
func (cs *Clubs) eachOf(ctx context.Context, caller string, do func(storage.ClubHead) error) error {
	heads, err := cs.Store.ClubsOf(ctx, caller)
	for _, head := range heads {
		if err := do(head); err != nil && refusal.Of(err).Kind != refusal.NotFound {
			return err
		}
	}
	return storage.Refusal(err)
}

// List returns the clubs that the caller organises or is a member of, by name.
func (cs *Clubs) List(ctx context.Context, caller string) ([]Listed, error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	clubs := []Listed{}
	err := cs.eachOf(ctx, caller, func(head storage.ClubHead) error {
		return cs.with(ctx, head.ID, func(c *club) error {
			if c.allow(caller, insider) == nil {
				clubs = append(clubs, Listed{c.ID, c.settings.Name, c.allow(caller, organiser) == nil, c.Playing})
			}
			return nil
		})
	})
	slices.SortStableFunc(clubs, func(a, b Listed) int { return cmp.Compare(a.Name, b.Name) })
	return clubs, err
}

// FindCode returns the id of the club that has a short code. The caller must limit attempts.
func (cs *Clubs) FindCode(ctx context.Context, code string) (string, error) {
	id, err := cs.Store.ClubByCode(ctx, secret.TidyCode(code))
	return id, storage.RefusalOr(err, errNoClub)
}

// Settings is a change to a club. What is absent stays as it is.
type Settings struct {
	Name      *string `json:"name,omitempty"`
	Closed    *bool   `json:"closed,omitempty"`
	NewSeason bool    `json:"newSeason,omitempty" doc:"Starts the season's table afresh. Past tournaments stay."`
}

// Set lets an organiser rename a club, open or close its door, or start a season.
func (cs *Clubs) Set(ctx context.Context, caller, id string, s Settings) (*Club, error) {
	return cs.editAndGet(ctx, caller, id, organiser, func(c *club) (err error) {
		c.touch(c.settings)
		if s.Closed != nil {
			c.settings.Closed = *s.Closed
		}
		if s.NewSeason {
			c.settings.SeasonFrom = storage.Now()
		}
		if s.Name != nil {
			c.settings.Name, err = tidyName(*s.Name)
		}
		return err
	})
}

func (cs *Clubs) editAndGet(ctx context.Context, caller, id string, needed role, do func(*club) error) (*Club, error) {
	if err := cs.edit(ctx, caller, id, needed, do); err != nil {
		return nil, err
	}
	return cs.Get(ctx, caller, id)
}
