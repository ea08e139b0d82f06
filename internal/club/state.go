package club

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// format rises when a part gains a field. A node leaves a club of a later format
// alone, since it would write parts back without that field.
const format = 1

// The kinds of part.
const (
	kindSettings   = "settings"
	kindOrganiser  = "organiser"
	kindMember     = "member"
	kindKnock      = "knock"
	kindTournament = "tournament"
	kindBoard      = "board"
)

// part is something that is stored as a [storage.ClubPart], whose Data is its JSON.
type part interface{ stored() *storage.ClubPart }

// row makes a struct a [part].
type row struct {
	storage.ClubPart `json:"-"`
}

func (r *row) stored() *storage.ClubPart { return &r.ClubPart }

func newRow(kind, id string) row { return row{storage.ClubPart{ID: id, Kind: kind}} }

// settings has the club's id and name.
type settings struct {
	row
	Format     int       `json:"format"`
	Closed     bool      `json:"closed,omitempty"`
	SeasonFrom time.Time `json:"seasonFrom,omitzero"`

	// Invitation is the hash of the secret that makes one more organiser, until Expires.
	Invitation string    `json:"invitation,omitempty"`
	Expires    time.Time `json:"expires,omitzero"`
}

// person is an organiser, a member, or a knock: a player's request to become a member.
//
// A member who has been removed stays, for the results of their opponents, with
// no name and no player. So does an organiser, or a knock that has been answered.
type person struct {
	row
	Number int    `json:"number"` // in the order of arrival; of a knock, what both screens show
	Avatar string `json:"avatar,omitempty"`

	// Claimed says that a player has had this member, so that only an organiser can pass it on.
	Claimed bool `json:"claimed,omitempty"`
}

// club is a club in memory.
type club struct {
	storage.ClubHead
	settings    *settings
	people      []*person     // in order of arrival
	tournaments []*tournament // oldest first
	boards      []*board      // of the latest tournament, in order
	parts       map[string]part
	running     *sync.Map // see [slot]

	changed map[part]bool
	erases  bool // a name among the changed parts has been taken away

	ranked rankedAt
}

func newClub(id string, running *sync.Map) *club {
	return &club{ClubHead: storage.ClubHead{ID: id}, parts: map[string]part{}, running: running}
}

// update takes in the parts that have been saved since the club's version.
func (c *club) update(head storage.ClubHead, parts []storage.ClubPart) error {
	if head.Latest != c.Latest {
		c.forgetBoards()
	}
	c.ClubHead = head
	if len(parts) == 0 {
		return nil
	}
	for _, stored := range parts {
		p, err := decode(stored)
		if err != nil {
			return err
		}
		c.parts[stored.ID] = p
	}
	c.people, c.tournaments, c.boards = nil, nil, nil
	for _, p := range c.parts {
		c.list(p)
	}
	slices.SortFunc(c.people, func(a, b *person) int { return a.Number - b.Number })
	slices.SortFunc(c.tournaments, func(a, b *tournament) int { return a.Number - b.Number })
	sortBoards(c.boards)
	if c.settings.Format > format {
		return errNewer
	}
	return nil
}

var errNewer = refusal.Unavailable.New(text.New("club.newer"))

func decode(stored storage.ClubPart) (p part, err error) {
	switch stored.Kind {
	case kindSettings:
		p = &settings{}
	case kindOrganiser, kindMember, kindKnock:
		p = &person{}
	case kindTournament:
		p = &tournament{}
	case kindBoard:
		p = &board{}
	default:
		return nil, errNewer
	}
	if err := json.Unmarshal(stored.Data, p); err != nil {
		return nil, fmt.Errorf("reading a club's %s: %w", stored.Kind, err)
	}
	stored.Data = nil
	*p.stored() = stored
	return p, nil
}

func (c *club) list(p part) {
	switch p := p.(type) {
	case *settings:
		c.settings = p
	case *person:
		c.people = append(c.people, p)
	case *tournament:
		c.tournaments = append(c.tournaments, p)
	case *board:
		c.boards = append(c.boards, p)
	}
}

func (c *club) forgetBoards() {
	for _, b := range c.boards {
		delete(c.parts, b.ID)
	}
	c.boards = nil
}

func (c *club) add(p part) {
	c.parts[p.stored().ID] = p
	c.list(p)
	c.touch(p)
}

// touch must come with every change to a part. A change to the head touches the settings.
func (c *club) touch(p part) {
	if c.changed == nil {
		c.changed = map[part]bool{}
	}
	c.changed[p], c.ranked = true, rankedAt{}
}

func (c *club) change() (change storage.ClubChange, err error) {
	change = storage.ClubChange{ClubHead: c.ClubHead, Erases: c.erases}
	change.Version++
	for p := range c.changed {
		stored := *p.stored()
		if stored.Data, err = json.Marshal(p); err != nil {
			return change, err
		}
		change.Parts = append(change.Parts, stored)
	}
	// In order of player, as a store takes its locks elsewhere.
	slices.SortFunc(change.Parts, func(a, b storage.ClubPart) int { return cmp.Compare(a.Player, b.Player) })
	return change, nil
}

// holder returns the person of one kind that a player is, or nil.
func (c *club) holder(kind, player string) *person {
	for _, p := range c.people {
		if p.Player == player && player != "" && p.Kind == kind {
			return p
		}
	}
	return nil
}

// present returns the people of one kind, less those who are gone.
func (c *club) present(kind string) (people []*person) {
	for _, p := range c.people {
		if p.Kind == kind && (p.Name != "" || p.Player != "") {
			people = append(people, p)
		}
	}
	return people
}

// member returns nil for someone who has been removed.
func (c *club) member(id string) *person {
	if p, ok := c.parts[id].(*person); ok && p.Kind == kindMember && p.Name != "" {
		return p
	}
	return nil
}

// playerOf returns who holds a member, if anyone does.
func (c *club) playerOf(member string) string {
	if m := c.member(member); m != nil {
		return m.Player
	}
	return ""
}

// memberID returns the id of the member that a player holds, if they hold one.
func (c *club) memberID(player string) string {
	if m := c.holder(kindMember, player); m != nil {
		return m.ID
	}
	return ""
}

// latest returns nil for a club that has had no tournament.
func (c *club) latest() *tournament {
	t, _ := c.parts[c.Latest].(*tournament)
	return t
}
