//go:build !js

package triad_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad"
	"parlor/internal/games/triad/cards"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/storage/sqlstore"
)

// crashing is a store whose process can die just before or just after a commit.
type crashing struct {
	*sqlstore.Store
	before, after bool
}

func (s *crashing) Commit(ctx context.Context, c *storage.Change) error {
	if s.before {
		return errors.New("crashed before the commit")
	}
	if err := s.Store.Commit(ctx, c); err != nil || !s.after {
		return err
	}
	s.before = true
	return errors.New("crashed after the commit")
}

// club is a room on SQLite. Ada's cards beat those of Bo and Cy whatever anyone plays.
type club struct {
	*testing.T
	*room.Room
	dir         string
	store       *crashing
	ada, bo, cy string
	all         []cards.ID // what the three own between them, sorted
}

func newClub(t *testing.T) *club {
	c := &club{T: t, dir: t.TempDir()}
	c.open()
	t.Cleanup(c.shut)
	for _, id := range []*string{&c.ada, &c.bo, &c.cy} {
		*id = must(c.Players.New(t.Context(), player.Profile{})).ID
	}
	data := must(json.Marshal(cards.Catalogue{Owned: cards.OfLevels(10, 10)}))
	if err := c.store.Commit(t.Context(), &storage.Change{Kept: []storage.Kept{{Player: c.ada, Game: "triad", Version: 1, Data: data}}}); err != nil {
		t.Fatal(err)
	}
	c.all = c.owned(c.ada, c.bo, c.cy)
	return c
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (c *club) open() {
	c.store = &crashing{Store: must(sqlstore.Open(context.Background(), sqlstore.Config{Dir: c.dir}))}
	c.Room = room.Open(room.Config{Games: game.List{triad.Game}, Store: c.store})
}

func (c *club) shut() {
	c.Close()
	if err := c.store.Close(); err != nil {
		c.Error(err)
	}
}

func (c *club) collection(player string) triad.Collection {
	return must(c.Players.Kept(c.Context(), player, "triad")).(triad.Collection)
}

func (c *club) owned(players ...string) []cards.ID {
	var all []cards.ID
	for _, player := range players {
		for _, entry := range c.collection(player).Cards {
			all = append(all, slices.Repeat([]cards.ID{entry.Card.ID}, entry.Owned)...)
		}
	}
	slices.Sort(all)
	return all
}

// expect checks how many cards Ada and Bo have, and that no card has appeared or vanished.
func (c *club) expect(ada, bo int) {
	c.Helper()
	if a, b := len(c.owned(c.ada)), len(c.owned(c.bo)); a != ada || b != bo {
		c.Errorf("Ada has %d cards and Bo %d, want %d and %d", a, b, ada, bo)
	}
	if now := c.owned(c.ada, c.bo, c.cy); !slices.Equal(now, c.all) {
		c.Errorf("the players own %v, and began with %v", now, c.all)
	}
}

// A match is a table for keeps.
type match struct {
	*club
	id      string
	players [2]string
}

func (c *club) match(host, guest, trade string) match {
	v := must(c.Tables.Open(c.Context(), host, live.Arrangement{Game: "triad", Seats: []string{"me", "open"}, Options: game.Options{"trade": trade}}))
	must(c.Tables.Join(c.Context(), guest, v.ID, true))
	return match{c, v.ID, [2]string{host, guest}}
}

func (m match) view() triad.View { return must(m.Tables.View(m.Context(), "", m.id)).View.(triad.View) }

// next returns whose turn it is and their first legal move.
func (m match) next() (string, live.Move) {
	player := m.players[m.view().Turn]
	v := must(m.Tables.View(m.Context(), player, m.id))
	return player, live.Move{Place: live.Place{Round: v.Round, Ply: v.Ply}, Move: v.Legal[0]}
}

func (m match) step() {
	player, move := m.next()
	must(m.Tables.Move(m.Context(), player, m.id, move))
}

func (m match) playUntil(phase triad.Phase) {
	for m.view().Phase != phase {
		m.step()
	}
}

func TestARetriedPickTakesOneCard(t *testing.T) {
	c := newClub(t)
	m := c.match(c.ada, c.bo, "one")
	m.playUntil(triad.Picking)
	c.expect(11, 12)

	player, pick := m.next()
	var tries sync.WaitGroup
	for range 4 {
		tries.Go(func() { must(c.Tables.Move(t.Context(), player, m.id, pick)) })
	}
	tries.Wait()
	c.expect(12, 11)
	if tables := c.collection(c.bo).Tables; len(tables) != 0 {
		t.Errorf("cards are still staked at %v", tables)
	}
}

func TestACrashKeepsThePickAndTheTradeTogether(t *testing.T) {
	for _, committed := range []bool{false, true} {
		c := newClub(t)
		m := c.match(c.ada, c.bo, "one")
		m.playUntil(triad.Picking)
		player, pick := m.next()
		c.store.before, c.store.after = !committed, committed
		if _, err := c.Tables.Move(t.Context(), player, m.id, pick); err == nil {
			t.Fatal("the move was acknowledged")
		}
		c.shut()
		c.open()

		if over := m.view().Phase == triad.Over; over != committed {
			t.Errorf("after a crash with committed=%t, over=%t", committed, over)
		} else if over {
			c.expect(12, 11)
		} else {
			c.expect(11, 12)
		}
		must(c.Tables.Move(t.Context(), player, m.id, pick))
		c.expect(12, 11)
	}
}

func TestNoCardIsStakedAtTwoTables(t *testing.T) {
	c := newClub(t)
	first, second, third := c.match(c.ada, c.bo, "all"), c.match(c.ada, c.bo, "all"), c.match(c.cy, c.bo, "all")
	for _, held := range second.view().Hands[1].Cards {
		if slices.ContainsFunc(first.view().Hands[1].Cards, func(h triad.Held) bool { return h.Card.ID == held.Card.ID }) {
			t.Errorf("Bo's one %s is at both tables", held.Card.Name)
		}
	}
	if note := second.view().Hands[1].Note; note != triad.StandIns {
		t.Errorf("the second hand has the note %q", note)
	}
	if v := third.view(); v.Trade != nil || v.Hands[1].Note != triad.Lent {
		t.Errorf("with two cards left to stake, Bo plays for %+v", v.Trade)
	}

	for _, m := range []match{third, second, first} {
		m.playUntil(triad.Over)
	}
	c.expect(17, cards.DeckSize) // five at the first table, and only one to spare at the second
}

func TestLeavingIsResigning(t *testing.T) {
	c := newClub(t)
	m := c.match(c.ada, c.bo, "one")
	m.step()
	m.step()
	if err := c.Tables.Leave(t.Context(), c.ada, m.id); err != nil {
		t.Fatal(err)
	}
	c.expect(10, 13)
	if strongest := cards.Strongest(cards.OfLevels(10, 10))[0]; !slices.Contains(c.owned(c.bo), strongest) {
		t.Errorf("Bo did not get %s", strongest.Name())
	}
}

func TestALoserCannotWalkOutOnThePick(t *testing.T) {
	c := newClub(t)
	m := c.match(c.ada, c.bo, "one")
	m.playUntil(triad.Picking)
	must(c.Tables.Resign(t.Context(), c.bo, m.id, 1, nil))
	c.expect(12, 11)
}

func TestATakebackRepeatsNoTrade(t *testing.T) {
	c := newClub(t)
	m := c.match(c.ada, c.bo, "one")
	must(c.Tables.Agree(t.Context(), c.ada, m.id, true))
	must(c.Tables.Agree(t.Context(), c.bo, m.id, true))
	takeBack := func() error {
		v := must(c.Tables.View(t.Context(), c.ada, m.id))
		_, err := c.Tables.TakeBack(t.Context(), c.ada, m.id, live.Place{Round: 1, Ply: v.Ply})
		return err
	}
	m.playUntil(triad.Picking)
	if err := takeBack(); err != nil {
		t.Fatal(err)
	}
	c.expect(11, 12)
	m.playUntil(triad.Over)
	if takeBack() == nil {
		t.Error("a finished trade was taken back")
	}
	c.expect(12, 11)
}

func TestADeckHoldsOnlyCardsThatAreOwned(t *testing.T) {
	c := newClub(t)
	edit := func(request string) error {
		_, err := c.Players.EditKept(t.Context(), c.bo, "triad", json.RawMessage(request))
		return err
	}
	if err := edit(`{"deck":[3,2,1,4,5,6]}`); err != nil {
		t.Fatal(err)
	}
	for request, want := range map[string]string{
		`{"deck":[1,100]}`:           "You do not own Jade Wyrm",
		`{"deck":[1,1]}`:             "more copies of Crumb Thief",
		`{"deck":[111]}`:             "There is no card 111",
		`{"deck":[1,2,3,4,5,6,8]}`:   "at most 6",
		`{"deck":[1],"owned":[100]}`: "Send the ids",
		`{}`:                         "Send the ids",
	} {
		if err := edit(request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", request, err, want)
		}
	}

	m := c.match(c.ada, c.bo, "all")
	if first := m.view().Hands[1].Cards[0].Card.ID; first != 3 {
		t.Errorf("the hand starts with card %d, not with the deck's first", first)
	}
	m.playUntil(triad.Over)
	if deck := c.collection(c.bo).Deck; !slices.Equal(deck, []cards.ID{6}) {
		t.Errorf("after losing its first five, the deck is %v", deck)
	}
	c.expect(16, 7)
}

func TestRivalsAreMetInOrder(t *testing.T) {
	c := newClub(t)
	_, err := c.Tables.Open(t.Context(), c.bo, live.Arrangement{Game: "triad", Seats: []string{"me", "bot:easy"}, Options: game.Options{"rival": "bramble"}})
	if err == nil || !strings.Contains(err.Error(), "Beat Nibs before") {
		t.Errorf("challenging the second rival first: %v", err)
	}
}

func TestAChangedDeckIsDealtOnlyInARoundThatHasNotBegun(t *testing.T) {
	c := newClub(t)
	v := must(c.Tables.Open(t.Context(), c.bo, live.Arrangement{Game: "triad", Seats: []string{"me", "me"}}))
	m := match{c, v.ID, [2]string{c.bo, c.bo}}
	expect := func(deck string, round int, first cards.ID) {
		t.Helper()
		must(c.Players.EditKept(t.Context(), c.bo, "triad", json.RawMessage(`{"deck":`+deck+`}`)))
		v := must(c.Tables.View(t.Context(), c.bo, m.id))
		if got := v.View.(triad.View).Hands[0].Cards[0].Card.ID; v.Round != round || got != first {
			t.Errorf("with the deck %s, round %d deals card %d first; want round %d and card %d", deck, v.Round, got, round, first)
		}
	}
	expect("[1,2,3,4,5]", 2, 1)
	expect("[1,2,3,4,5,6]", 2, 1) // the spare is not dealt
	expect("[6,2,3,4,5]", 3, 6)
	m.step()
	expect("[8,2,3,4,5]", 3, 2) // card 6 is on the grid
	c.expect(11, 12)
}

func TestAChangedDeckLeavesAFriendsRoundAsItWasDealt(t *testing.T) {
	c := newClub(t)
	m := c.match(c.ada, c.bo, "one")
	player, first := m.next()
	must(c.Players.EditKept(t.Context(), c.bo, "triad", json.RawMessage(`{"deck":[1,2,3,4,5]}`)))
	if v := must(c.Tables.View(t.Context(), c.bo, m.id)); v.Round != 1 {
		t.Errorf("Bo's look at the table dealt round %d", v.Round)
	}
	must(c.Tables.Move(t.Context(), player, m.id, first))
}

func TestAWinnerWhoLeavesDuringThePickStillWins(t *testing.T) {
	c := newClub(t)
	m := c.match(c.ada, c.bo, "one")
	m.playUntil(triad.Picking)
	if err := c.Tables.Leave(t.Context(), c.ada, m.id); err != nil {
		t.Fatal(err)
	}
	c.expect(12, 11)
	if winners := must(c.Tables.Record(t.Context(), "", m.id, 1)).Result.Winners; !slices.Equal(winners, []int{0}) {
		t.Errorf("the winners are %v", winners)
	}
}

func TestAdviceComesFromThePlayersOwnCards(t *testing.T) {
	c := newClub(t)
	advice := must(c.Advise(t.Context(), c.ada, "triad", json.RawMessage(`{"rival":"barnaby","search":{"step":0}}`))).(triad.Advice)
	if advice.Search.Step != 1 || advice.Own.Hand[0].Level() != 10 || advice.Own.Chances.Win < 80 {
		t.Errorf("got %+v and %+v", advice, advice.Own)
	}
}
