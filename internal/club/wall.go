package club

import (
	"context"
	"slices"

	"parlor/internal/live"
	"parlor/internal/refusal"
)

// leadersShown is how much of the standings a [Lobby] has.
const leadersShown = 10

// Lobby is what a member's page asks for again and again. It stays small however large the club.
type Lobby struct {
	Version    int         `json:"version" doc:"The club's."`
	Tournament *Tournament `json:"tournament,omitempty" doc:"The latest, with only the caller's boards, and only the ten leaders and the caller in its standings."`
}

// Lobby tells one of a club's people where to be.
func (cs *Clubs) Lobby(ctx context.Context, caller, id string) (Lobby, error) {
	return read(ctx, cs, caller, id, insider, func(c *club) (Lobby, error) {
		t, you := c.latest(), c.memberID(caller)
		if t == nil {
			return Lobby{Version: c.Version}, nil
		}
		v := cs.show(c, t, c.boards, caller, func(b *board) bool { return you != "" && slices.Contains(b.Members, you) })
		all := v.Standings
		v.Standings = slices.Clip(all[:min(leadersShown, len(all))])
		if i := slices.IndexFunc(all, func(s Standing) bool { return s.Member == you }); i >= leadersShown {
			v.Standings = append(v.Standings, all[i])
		}
		return Lobby{c.Version, v}, nil
	})
}

// Wall is all that a projector shows.
type Wall struct {
	Name       string       `json:"name"`
	Code       string       `json:"code"`
	Closed     bool         `json:"closed,omitempty"`
	Members    []Member     `json:"members"`
	Tournament *Tournament  `json:"tournament,omitempty" doc:"The latest, with only the boards in play."`
	Tables     []*live.View `json:"tables" doc:"A page of those boards, as a spectator sees them and without their events."`
}

// WallPage is how many tables a [Wall] has at most: enough for a large class in a race.
const WallPage = 40

// Wall returns a club's wall. Pages count from 0, and start again after the last.
func (cs *Clubs) Wall(ctx context.Context, caller, id string, page int) (*Wall, error) {
	w, err := read(ctx, cs, caller, id, insider, func(c *club) (*Wall, error) {
		w := &Wall{Name: c.settings.Name, Code: c.Code, Closed: c.settings.Closed, Members: c.members(), Tables: []*live.View{}}
		if t := c.latest(); t != nil {
			w.Tournament = cs.show(c, t, c.boards, "", func(b *board) bool { return !b.over() })
		}
		return w, nil
	})
	if err != nil || w.Tournament == nil || w.Tournament.InPlay == 0 {
		return w, err
	}
	pages := slices.Collect(slices.Chunk(w.Tournament.Boards, WallPage))
	for _, b := range pages[page%len(pages)] {
		if view, err := cs.Tables.Glance(ctx, b.Table); err == nil {
			w.Tables = append(w.Tables, view)
		} else if refusal.Of(err).Kind != refusal.NotFound {
			return nil, err
		}
	}
	return w, nil
}
