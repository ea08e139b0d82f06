package memory

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

// wordSet returns the pairs word1 and WORD1, word2 and WORD2, and so on.
func wordSet(pairs int) *game.Set {
	set := &game.Set{Name: "Words"}
	for i := range pairs {
		word := fmt.Sprint("word", i+1)
		set.Pairs = append(set.Pairs, game.Pair{A: game.Side{Text: word}, B: game.Side{Text: strings.ToUpper(word)}})
	}
	return set
}

// begun deals the nth round under options, from set unless it is nil, and starts any clock.
func begun(t *testing.T, seats int, options game.Options, set *game.Set, n int) game.Position {
	t.Helper()
	if set != nil {
		options["set"] = "id"
	}
	setup, err := gametest.Case{Seats: seats, Options: options}.Setup(Game, n)
	if set != nil {
		setup.Set = Game.Sample(*set, setup)
	}
	p, _, startErr := Game.Start(setup)
	if err != nil || startErr != nil {
		t.Fatal(err, startErr)
	}
	_, _ = p.Play(begin, 0) // refused where there is no clock
	return p
}

func TestEveryModeAndBotPlaysASet(t *testing.T) {
	for _, mode := range []string{"easy", "medium", "hard", "insane", custom} {
		for i, pairs := range []int{2, 4, 40} {
			p := begun(t, 1+i, game.Options{"mode": mode}, wordSet(pairs), i)
			v := p.View(game.Referee).(View)
			if want := min(pairs, 8); len(v.Faces) != want || len(v.Set.Pairs) != want || len(v.Cards) != want*v.Match {
				t.Fatalf("%s with %d pairs deals %+v", mode, pairs, v)
			}
			for _, face := range v.Faces {
				for _, side := range []Side{SideA, SideB} {
					if !slices.ContainsFunc(v.Cards, func(c Card) bool { return c.Face == face && c.Side == side }) {
						t.Errorf("%s deals no side %s of %s", mode, side, face)
					}
				}
			}
			for p.Turn() != game.Nobody {
				if _, err := p.Play(p.Choose(Game.Bots[2-p.Turn()], 0).Move, 0); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestALargeSetDealsAnotherSampleEachRound(t *testing.T) {
	dealt := map[string]bool{}
	for n := range 30 {
		for _, face := range begun(t, 1, game.Options{}, wordSet(24), n).View(0).(View).Faces {
			dealt[face] = true
		}
	}
	if len(dealt) != 24 {
		t.Errorf("30 rounds dealt %d of the 24 pairs", len(dealt))
	}
}

func TestClosedCardsOfASetLookAlike(t *testing.T) {
	first, _ := json.Marshal(begun(t, 2, game.Options{}, wordSet(6), 1).View(0))
	second, _ := json.Marshal(begun(t, 2, game.Options{}, wordSet(6), 2).View(0))
	if string(first) != string(second) {
		t.Errorf("two deals can be told apart:\n%s\n%s", first, second)
	}
}

func TestARoundCannotStartWithoutItsSet(t *testing.T) {
	setup, _ := gametest.Case{Options: game.Options{"set": "id"}}.Setup(Game, 0)
	if _, _, err := Game.Start(setup); err == nil {
		t.Error("it was dealt")
	}
}

func TestLapsesAreTheMissesOfWhatHadBeenShown(t *testing.T) {
	p := begun(t, 1, game.Options{}, wordSet(4), 0)
	cards := p.View(game.Referee).(View).Cards
	// Only luck could avoid the first two misses. The others each begin with a card whose partner has been shown.
	for word := range strings.FieldsSeq("word1 word2  word3 WORD2  WORD3 word2  word2 word1  WORD2 word4") {
		place := slices.IndexFunc(cards, func(c Card) bool { return (witness{}).shows(c) == word }) + 1
		if _, err := p.Play(strconv.Itoa(place), 0); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := p.View(0).(View).Lapses, []Lapse{{0, "word2", 2}, {0, "word3", 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASetKeepsNoBestTime(t *testing.T) {
	setup, _ := gametest.Case{}.Setup(Game, 0)
	setup.Set = wordSet(2)
	data := make([]json.RawMessage, 1)
	if err := settle(game.Stakes{Setup: setup}, game.Ending[View]{View: View{Phase: Cleared, TookMs: 900}}, data); err != nil || data[0] != nil {
		t.Errorf("kept %s (%v)", data[0], err)
	}
}
