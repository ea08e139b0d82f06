package fourinarow

import (
	"slices"
	"testing"

	"parlor/internal/game/gametest"
)

func TestFromMediumUpNothingObviousIsMissed(t *testing.T) {
	for _, bot := range bots[slices.Index(Game.Bots, "medium") : len(bots)-1] {
		for _, c := range []struct{ name, moves, want string }{
			{"a split three", "11224", "3"},
			{"a win before a block", "121212", "1"},
			{"a diagonal", "12233434475", "4"},
			{"a three made some moves ago", "1717176", "7"},
		} {
			for roll := range 3 {
				if got := bot.Choose(sightOf(t, c.moves, roll)).Move; got != c.want {
					t.Errorf("%s misses %s: it plays %s after %s", bot.Name, c.name, got, c.moves)
				}
			}
		}
	}
}

func TestMediumBuildsItsOwnThreats(t *testing.T) {
	medium := bots[slices.Index(Game.Bots, "medium")]
	for roll := range 10 {
		if got := medium.Choose(sightOf(t, "4433", roll)).Move; got != "2" && got != "5" {
			t.Errorf("it plays %s, and not the open three", got)
		}
	}
}

// The two strongest searchers are left to the arena: they take too long here.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const rounds = 100
	for level := 1; level <= slices.Index(Game.Bots, "sharp"); level++ {
		share := 0.0
		for n := range rounds {
			_, winners := new(gametest.Stopwatch).Duel(t, Game, gametest.Case{}, n, [2]string{Game.Bots[level], Game.Bots[level-1]})
			if winners[0] == 0 {
				share += 1 / float64(rounds*len(winners))
			}
		}
		if share < 0.55 || share > 0.85 {
			t.Errorf("%s takes %.2f from %s", Game.Bots[level], share, Game.Bots[level-1])
		}
	}
}

func TestImpossiblePlaysEveryBestMoveAndNoOther(t *testing.T) {
	for n := range 20 {
		moves := late(n, 26+n%8)
		all := scores(t, played(t, moves).board)
		var chosen [len(all)]bool
		for roll := range 60 {
			chosen[columnNamed(perfect(sightOf(t, moves, roll)).Move)] = true
		}
		for column, score := range all {
			if chosen[column] != (score == slices.Max(all[:])) {
				t.Errorf("after %s, with scores %v, it plays %v", moves, all, chosen)
			}
		}
	}
}

func TestImpossibleBlocksEvenWhenLost(t *testing.T) {
	for roll := range 10 {
		if got := perfect(sightOf(t, "44335", roll)).Move; got != "2" && got != "6" {
			t.Errorf("it plays %s, which looks like giving up", got)
		}
	}
}

func TestReachCountsTheFoursThroughEachCell(t *testing.T) {
	if got := reach(played(t, drawn).board.Own()) + reach(played(t, drawn).board.Other()); len(fours) != 69 || got != 4*69 {
		t.Errorf("%d fours reach %d cells", len(fours), got)
	}
}
