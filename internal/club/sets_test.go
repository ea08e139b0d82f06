package club_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/club"
	"parlor/internal/game"
	"parlor/internal/games/memory"
	"parlor/internal/sets"
)

func TestARaceIsDealtFromTheTeachersSet(t *testing.T) {
	inClass(t, 2, func(c *class) {
		race := func(set string) club.Plan {
			return club.Plan{Game: "memory", Format: club.Race, Options: game.Options{"set": set}}
		}
		c.refused("sets.noSetToDeal", errOf(c.Clubs.Begin(c.ctx, c.teacher, c.id, race("missing"))))
		c.begin(race(must(c.Sets.Create(c.ctx, c.teacher, sets.Draft{Text: "uno = one\ndos = two"})).ID))
		for _, pupil := range c.pupils {
			view := must(c.Tables.View(c.ctx, pupil, c.after(0, pupil).Table)).View.(memory.View)
			c.same("the faces", view.Faces, []string{"dos", "uno"})
		}
	})
}

func TestRacersGetTheSamePairsAndTheirOwnDeals(t *testing.T) {
	inClass(t, 2, func(c *class) {
		var list strings.Builder
		for n := range 200 {
			fmt.Fprintf(&list, "a%d = b%d\n", n, n)
		}
		set := must(c.Sets.Create(c.ctx, c.teacher, sets.Draft{Text: list.String()})).ID
		c.begin(club.Plan{Game: "memory", Format: club.Race, Options: game.Options{"set": set}})
		c.ok(c.Sets.Delete(c.ctx, c.teacher, set))
		c.restart()
		c.join()
		samples, seeds := map[string]bool{}, map[game.Seed]bool{}
		for _, pupil := range c.pupils {
			_, record, err := c.store.Table(c.ctx, c.after(0, pupil).Table, 0, 0)
			c.ok(err)
			c.same("pairs", len(record.Set.Pairs), 8)
			samples[fmt.Sprint(record.Set.Pairs)], seeds[record.Seed] = true, true
		}
		c.same("samples and seeds", []int{len(samples), len(seeds)}, []int{1, 3})
	})
}

func TestAnArenaWhoseSetIsDeletedEnds(t *testing.T) {
	inClass(t, 2, func(c *class) {
		set := must(c.Sets.Create(c.ctx, c.teacher, sets.Draft{Text: "uno = one\ndos = two"})).ID
		v := c.begin(club.Plan{Game: "memory", Format: club.Arena, Options: game.Options{"set": set}})
		c.ok(c.Sets.Delete(c.ctx, c.teacher, set))
		c.ok(c.resign(v.Boards[0]))
		v = c.after(10*time.Second, c.teacher)
		c.same("status, and the leader's points", []any{v.Status, v.Standings[0].Points}, "[over 1]")
	})
}
