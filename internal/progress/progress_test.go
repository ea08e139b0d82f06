package progress_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games"
	"parlor/internal/games/fourinarow"
	"parlor/internal/games/tictactoe"
	"parlor/internal/progress"
	"parlor/internal/table"
)

func TestGlickmansExample(t *testing.T) {
	against := func(value, deviation, score float64) progress.Meeting {
		return progress.Meeting{Opponent: progress.Rating{Value: value, Deviation: deviation}, Score: score}
	}
	got := progress.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0))
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.02 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func result(g *game.Game, bot string, outcome game.Outcome) table.Result {
	var options game.Options
	if g == tictactoe.Game {
		options = game.Options{"width": 3, "height": 3}
	}
	return table.Result{Game: g.ID, Options: options, Sides: []table.Side{{Outcome: outcome}, {Bot: bot}}}
}

// results reads rounds such as "win:easy", oldest first, with ! after one that had help.
func results(g *game.Game, rounds string) (newestFirst []table.Result) {
	for _, round := range slices.Backward(strings.Fields(rounds)) {
		round, assisted := strings.CutSuffix(round, "!")
		outcome, bot, _ := strings.Cut(round, ":")
		r := result(g, bot, game.Outcome(outcome))
		r.Assisted = assisted
		newestFirst = append(newestFirst, r)
	}
	return newestFirst
}

func TestOnlyUnaidedRoundsAgainstABotAreRated(t *testing.T) {
	g := fourinarow.Game
	s := progress.StandingIn(g, results(g, "win:casual win:hard! draw: loss:keen"))
	if s.Record != (progress.Outcomes{Wins: 2, Draws: 1, Losses: 1}) || !slices.Equal(s.Beaten, []string{"casual"}) || s.Rating.Rounds != 2 || !s.Rating.Provisional {
		t.Errorf("got %+v, rated %+v", s, s.Rating)
	}
	if s.History[0].Rating <= s.History[1].Rating || s.Level(g) != 0 {
		t.Errorf("the history is %v, and the level %d", s.History, s.Level(g))
	}
	if s := progress.StandingIn(tictactoe.Game, results(g, "win:easy")); s.Rating != nil || s.Record.Wins != 0 || s.Next != "easy" {
		t.Errorf("another game's round counted: %+v", s)
	}
	large := results(tictactoe.Game, "win:impossible")
	large[0].Options["width"] = 4
	if s := progress.StandingIn(tictactoe.Game, large); s.Rating != nil {
		t.Errorf("a board that the starter wins was rated: %+v", s.Rating)
	}
}

func TestARunLeadsToAnOffer(t *testing.T) {
	for rounds, want := range map[string]string{
		"loss:easy win:casual win:casual win:casual":   "&{medium true}",
		"loss:keen! loss:keen loss:keen":               "&{medium false}",
		"win:casual win:casual":                        "<nil>",
		"win:casual win:casual! win:casual":            "<nil>",
		"win:easy win:casual win:casual":               "<nil>",
		"draw:keen draw:keen draw:keen":                "<nil>",
		"loss:easy loss:easy loss:easy":                "<nil>",
		"win:impossible win:impossible win:impossible": "<nil>",
		"win: win: win:":                               "<nil>",
	} {
		if got := fmt.Sprint(progress.OfferAfter(fourinarow.Game, results(fourinarow.Game, rounds))); got != want {
			t.Errorf("%s: got %s, want %s", rounds, got, want)
		}
	}
}

// levelsOff has a newcomer play 20 rounds against the suggested opponents, and
// returns how many levels their rating then is from the bot at index level.
func levelsOff(g *game.Game, level int, play func(bot int) game.Outcome) int {
	var played []table.Result
	for range 20 {
		next := progress.StandingIn(g, played).Next
		played = slices.Insert(played, 0, result(g, next, play(slices.Index(g.Bots, next))))
	}
	off := slices.Index(g.Bots, progress.StandingIn(g, played).Rating.Like) - level
	return max(off, -off)
}

func TestTwentyRoundsPlaceAPlayerWithinALevel(t *testing.T) {
	const players = 40
	for _, g := range games.All() {
		ladder := progress.LadderOf(g)
		for level, rating := range ladder {
			dice, within := game.Seed{}.Derive(g.ID, level).Dice(), 0
			for range players {
				off := levelsOff(g, level, func(bot int) game.Outcome {
					if dice.Float64() < 1/(1+math.Pow(10, (ladder[bot]-rating)/400)) {
						return game.Win
					}
					return game.Loss
				})
				if off <= 1 {
					within++
				}
			}
			if within < players*9/10 {
				t.Errorf("%s: only %d of %d who play like %s are placed within a level", g.ID, within, players, g.Bots[level])
			}
		}
	}
}

// Run it with -benchtime 100x, for ten players at each level. Unlike the test it
// plays real rounds, with a bot standing in for the player.
func BenchmarkPlacing(b *testing.B) {
	g, rounds, off := fourinarow.Game, 0, [3]int{}
	for n := 0; b.Loop(); n++ {
		level := n % len(g.Bots)
		off[min(2, levelsOff(g, level, func(bot int) game.Outcome {
			rounds++
			_, winners := new(gametest.Stopwatch).Duel(b, g, gametest.Case{}, rounds, [2]string{g.Bots[level], g.Bots[bot]})
			if len(winners) > 1 {
				return game.Draw
			}
			return [...]game.Outcome{game.Win, game.Loss}[winners[0]]
		}))]++
	}
	for levels, name := range []string{"exact", "one-off", "further"} {
		b.ReportMetric(float64(off[levels]), name)
	}
}

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func TestAMistakeComesBackAtGrowingIntervalsUntilItIsSolved(t *testing.T) {
	var n progress.Notebook
	own, round := game.Puzzle{ID: "own"}, progress.Studied{Table: "t", Round: 1, Ideas: []string{"fork"}}
	n.Study(round, []game.Puzzle{own}, noon)
	n.Study(round, []game.Puzzle{own}, noon.Add(time.Hour))
	var days []int
	for day := range 100 {
		now := noon.AddDate(0, 0, day)
		if p, _ := n.Next([]game.Puzzle{{ID: "built-in"}}, progress.Wish{}, now, game.Seed{}); p.ID == own.ID {
			days = append(days, day)
			n.Answered(own, len(days) == 4, now)
			n.Answered(own, true, now) // a second try proves nothing
		}
	}
	if !slices.Equal(days, []int{1, 4, 11, 25}) || !slices.Equal(n.Misses(), []progress.Miss{{Idea: "fork", Rounds: 1}}) {
		t.Errorf("it came back on days %v, and the misses are %v", days, n.Misses())
	}
}

func TestSkippingLeadsPastEveryMistake(t *testing.T) {
	var n progress.Notebook
	n.Study(progress.Studied{}, []game.Puzzle{{ID: "a"}, {ID: "b"}, {ID: "c"}}, noon)
	var p game.Puzzle
	for _, want := range []string{"a", "b", "c", "built-in"} {
		if p, _ = n.Next([]game.Puzzle{{ID: "built-in"}}, progress.Wish{After: p.ID}, noon.AddDate(0, 0, 1), game.Seed{}); p.ID != want {
			t.Fatalf("got %s, want %s", p.ID, want)
		}
	}
}

func TestANotebookStaysSmall(t *testing.T) {
	var n progress.Notebook
	round := func(i int) progress.Studied { return progress.Studied{Round: i, Dealt: noon.AddDate(0, 0, i)} }
	for i := range 300 {
		n.Study(round(i), []game.Puzzle{{ID: fmt.Sprint(i)}}, noon)
	}
	if len(n.Studied) != 50 || len(n.Mistakes) != 100 || n.Wants(round(3)) || n.Mistake("299") == nil {
		t.Errorf("%d rounds and %d mistakes", len(n.Studied), len(n.Mistakes))
	}
}

func TestPuzzlesSettleAtThePlayersLevel(t *testing.T) {
	all := fourinarow.Game.Puzzles.All()
	for _, ability := range []int{2, 5, 9} {
		var n progress.Notebook
		seen := map[string]bool{}
		for i := range 40 {
			p, _ := n.Next(all, progress.Wish{}, noon, game.Seed{})
			if seen[p.ID] || (i >= 10 && (p.Level < ability || p.Level > ability+1)) {
				t.Fatalf("puzzle %d for a player of level %d is %+v", i+1, ability, p)
			}
			seen[p.ID] = true
			n.Answered(p, p.Level <= ability, noon)
		}
	}
}

func TestTheDailyPuzzleDoesNotRepeatInAYear(t *testing.T) {
	all, seen := fourinarow.Game.Puzzles.All(), map[string]bool{}
	for day := range 365 {
		at := noon.AddDate(0, 0, day)
		p := progress.Daily(all, at)
		if seen[p.ID] || progress.Daily(all, at.Add(11*time.Hour)).ID != p.ID {
			t.Fatalf("day %d has %s", day, p.ID)
		}
		seen[p.ID] = true
	}
}
