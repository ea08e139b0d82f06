package player_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/player"
	"parlor/internal/storage"
	"parlor/internal/table"
)

func TestAGuestWithNoNameIsCalledAfterTheirAvatar(t *testing.T) {
	cast := player.Cast{Players: map[string]storage.Player{"ada": {ID: "ada"}}}
	for _, avatar := range player.Avatars {
		if got := cast.Of(table.Holding{Holder: table.Holder{Player: "ada", Avatar: avatar}, Guest: true}); !strings.EqualFold(got.Name, avatar) {
			t.Errorf("a guest with the avatar %s is called %q", avatar, got.Name)
		}
	}
}

func TestEachLevelHasAFaceOfItsOwn(t *testing.T) {
	for _, g := range games.All() {
		var avatars []string
		for _, level := range player.Levels(g) {
			if slices.Contains(avatars, level.Avatar) || slices.Contains(player.Avatars, level.Avatar) {
				t.Errorf("%s's %s is a %s, like someone else", g.ID, level.Bot, level.Avatar)
			}
			avatars = append(avatars, level.Avatar)
		}
	}
}

func TestBotsOfOneLevelAreNumbered(t *testing.T) {
	g, _ := games.All().Find("memory")
	record := table.Record{Holders: []table.Holder{{Bot: g.Bots[0]}, {Bot: g.Bots[len(g.Bots)-1]}, {Bot: g.Bots[0]}}}
	var names []string
	for _, a := range (player.Cast{Game: g, Holders: record.Holders}).All(record.Holdings()) {
		names = append(names, a.Name)
	}
	if want := []string{"Pip", "Gizmo", "Pip 2"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
