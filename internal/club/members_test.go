package club_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/club"
)

func (c *class) names() (names []string) {
	for _, m := range must(c.Clubs.Get(c.ctx, c.teacher, c.id)).Members {
		names = append(names, m.Name)
	}
	return names
}

// stores reports whether any stored document has the given words.
func (c *class) stores(words string) bool {
	return strings.Contains(fmt.Sprint(must(c.shelf.Read(""))), words)
}

func TestNamesAreUniqueAndOnlyOrganisersChangeThem(t *testing.T) {
	inClass(t, 2, func(c *class) {
		stranger := c.player()
		c.refused("club.notInClub", errOf(c.Clubs.Get(c.ctx, stranger, c.id)))
		for _, name := range []string{"P0", " p 0", "Ｐ０", "P\u200b0"} {
			c.refused("club.nameTaken", errOf(c.Clubs.Join(c.ctx, stranger, c.id, name)))
		}
		c.same("joining again", must(c.Clubs.Join(c.ctx, c.pupils[0], c.id, "Other")).You, c.members[0])
		c.refused("club.notOrganiser", errOf(c.Clubs.Rename(c.ctx, c.pupils[0], c.id, c.members[0], "Rude")))
		c.refused("club.nameTaken", errOf(c.Clubs.Rename(c.ctx, c.teacher, c.id, c.members[0], "p1")))

		must(c.Clubs.Set(c.ctx, c.teacher, c.id, club.Settings{Closed: new(true)}))
		c.refused("club.closed", errOf(c.Clubs.Join(c.ctx, stranger, c.id, "New")))
		c.same("names on a closed door", len(must(c.Clubs.Door(c.ctx, stranger, c.id)).Names), 0)
		c.same("names", c.names(), "[P0 P1]")
	})
}

func TestAClassListIsReadHoweverItWasPasted(t *testing.T) {
	for _, pasted := range []string{
		"Ada L\nZoë\nBo", "\ufeffAda L\r\n\r\n Zoe\u0308 \r\nBo\r\n", "1. Ada\u00a0L\r2) Zoë\r3.Bo", "1\tAda\tL\n2\tZoë\t\n3\tBo\t",
		"Ada L, Zoë, Bo\n", "- Ada L,\n- Zoë,\n- Bo", "\"Ada L\"\n\"Zoë\"\n\"Bo\"",
	} {
		inClass(t, 0, func(c *class) {
			for range 2 {
				must(c.Clubs.AddList(c.ctx, c.teacher, c.id, pasted))
			}
			c.same(pasted, strings.Join(c.names(), "/"), "Ada L/Zoë/Bo")
			must(c.Clubs.Join(c.ctx, c.player(), c.id, "zoë"))
			c.same("the door", must(c.Clubs.Door(c.ctx, "", c.id)).Names, "[{Ada L true} {Zoë false} {Bo true}]")
		})
	}
	inClass(t, 0, func(c *class) {
		var many strings.Builder
		for i := range club.MaxMembers + 1 {
			fmt.Fprintln(&many, "Pupil", i)
		}
		for pasted, id := range map[string]string{
			"Ada\nada": "club.listedTwice", "Lee, Ada": "club.oneOrTwo", " \n": "club.needsName",
			"Ada\n" + strings.Repeat("x", 41): "club.badLine", many.String(): "club.full",
		} {
			c.refused(id, errOf(c.Clubs.AddList(c.ctx, c.teacher, c.id, pasted)))
		}
		c.same("names", len(c.names()), 0)
	})
}

func TestLettingAPupilBackInPassesOnTheMemberAlone(t *testing.T) {
	inClass(t, 2, func(c *class) {
		c.begin(club.Plan{Format: club.Swiss, Rounds: 1})
		c.playOut()
		id := c.begin(club.Plan{Format: club.Swiss, Rounds: 1}).Boards[0].Table

		prankster, again := c.player(), c.player()
		replaced := must(c.Clubs.Knock(c.ctx, prankster, c.id, "P0")).Knock
		knock := must(c.Clubs.Knock(c.ctx, again, c.id, "p0")).Knock
		c.refused("club.notInClub", errOf(c.Clubs.Get(c.ctx, again, c.id)))
		c.refused("club.noSuchKnock", errOf(c.Clubs.Answer(c.ctx, c.teacher, c.id, knock.Member, club.Answer{Number: replaced.Number, Admit: true})))
		must(c.Clubs.Answer(c.ctx, c.teacher, c.id, knock.Member, club.Answer{Number: knock.Number, Admit: true}))

		v := c.after(0, again)
		c.same("member and table", []string{v.You, v.Table}, []string{c.members[0], id})
		at := must(c.Tables.View(c.ctx, again, id))
		c.same("the name in the seat", at.Seats[at.You[0]].Name, "P0")
		c.same("the earlier player's results", len(must(c.Export(c.ctx, again)).Results), 0)
		c.refused("club.notInClub", errOf(c.Clubs.Get(c.ctx, c.pupils[0], c.id)))
	})
}

func TestAnInvitationMakesOneOrganiser(t *testing.T) {
	inClass(t, 0, func(c *class) {
		second, invitation := c.player(), must(c.Clubs.Invite(c.ctx, c.teacher, c.id))
		c.refused("club.badInvitation", errOf(c.Clubs.Accept(c.ctx, second, c.id, club.Invitation{})))
		organisers := must(c.Clubs.Accept(c.ctx, second, c.id, invitation)).Organisers
		c.refused("club.badInvitation", errOf(c.Clubs.Accept(c.ctx, c.player(), c.id, invitation)))
		c.ok(c.DeletePlayer(c.ctx, c.teacher))
		c.refused("club.lastOrganiser", c.Clubs.Dismiss(c.ctx, second, c.id, organisers[1].ID))
		c.ok(c.DeletePlayer(c.ctx, second))
		c.same("the club is stored", c.stores("Class 4B"), false)
	})
}

func TestARenamingOrADeletionReachesEveryTable(t *testing.T) {
	inClass(t, 2, func(c *class) {
		b := c.begin(club.Plan{Format: club.Swiss, Rounds: 1}).Boards[0]
		shown := func(seat int) string { return must(c.Tables.View(c.ctx, "", b.Table)).Seats[seat].Name }
		for seat, name := range []string{"Zebedee", "Yolanda"} {
			must(c.Clubs.Rename(c.ctx, c.teacher, c.id, *b.Members[seat], name))
			c.same("the seat's name", shown(seat), name)
		}

		c.ok(c.DeletePlayer(c.ctx, c.at(b, 0)))
		v := c.after(time.Second, c.teacher)
		c.same("standings", []any{len(v.Standings), v.Standings[0].Points}, []any{1, 1})
		c.same("stored or shown", c.stores("Zebedee") || shown(0) == "Zebedee", false)
		c.same("the export", must(c.Export(c.ctx, c.at(b, 1))).Clubs[0].Tournaments[0].Standings[0].Name, "Yolanda")

		c.ok(c.Clubs.Delete(c.ctx, c.teacher, c.id))
		c.refused("room.noSuchTable", errOf(c.Tables.View(c.ctx, "", b.Table)))
		c.same("stored", c.stores("Yolanda") || c.stores("Class 4B"), false)
		c.same("the pupil's own results", len(must(c.Export(c.ctx, c.at(b, 1))).Results), 1)
	})
}
