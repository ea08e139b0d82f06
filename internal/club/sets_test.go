package club_test

import (
	"testing"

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
