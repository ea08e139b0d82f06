package cards

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
)

func TestTheSetIsBalanced(t *testing.T) {
	bounds := [Levels]struct{ low, high, top int }{
		{36, 45, 6}, {53, 63, 7}, {77, 87, 7}, {95, 105, 7}, {114, 125, 7},
		{136, 148, 8}, {157, 169, 8}, {175, 191, 9}, {196, 213, 10}, {215, 233, 10},
	}
	names, elemental := map[string]bool{}, 0
	for level, want := range bounds {
		top := 0
		for _, id := range OfLevels(level+1, level+1) {
			face := id.Face()
			if face.Power() < want.low || face.Power() > want.high || id.Level() != level+1 || Find(face) != id {
				t.Errorf("%s (%s) has power %d at level %d", id.Name(), face, face.Power(), id.Level())
			}
			if slices.Contains(Elements, face.Element) {
				elemental++
			} else if face.Element != "" {
				t.Errorf("%s has an unknown element", id.Name())
			}
			names[id.Name().String()], top = true, max(top, int(slices.Max(face.Ranks[:])))
		}
		if top != want.top {
			t.Errorf("level %d reaches rank %d, want %d", level+1, top, want.top)
		}
	}
	if len(names) != 110 || elemental < 33 || elemental > 40 {
		t.Errorf("%d names, and %d cards with an element", len(names), elemental)
	}
}

// Stored rounds replay with these, so changing one needs a new version of the rules.
func TestRanksAndRivalsNeverChange(t *testing.T) {
	text := fmt.Append(nil, faces, Elements)
	for _, r := range Ladder {
		text = fmt.Append(text, r.ID, r.Bot)
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256(text)); got != "3436006290fe79e5" {
		t.Errorf("the digest is now %s", got)
	}
}

func TestEveryCardCanBeWon(t *testing.T) {
	unheld := OfLevels(1, Levels)
	for _, rival := range Ladder {
		unheld = Without(unheld, rival.Deck)
	}
	if len(unheld) > 0 {
		t.Errorf("no rival holds %v", unheld)
	}
}

func TestHandFillsUpWithTheBestOfTheRest(t *testing.T) {
	c := Catalogue{Owned: []ID{1, 12, 12, 23, 34, 45, 56}, Deck: []ID{12, 1}}
	for _, want := range []struct {
		available, hand []ID
		reverse         bool
	}{
		{c.Owned, []ID{12, 1, 56, 45, 34}, false},
		{c.Owned, []ID{12, 1, 12, 23, 34}, true},
		{[]ID{1, 23, 34}, []ID{1, 34, 23}, false},
	} {
		if got := c.Hand(want.available, 5, want.reverse); !slices.Equal(got, want.hand) {
			t.Errorf("from %v the hand is %v, want %v", want.available, got, want.hand)
		}
	}
}
