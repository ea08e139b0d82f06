package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"parlor/internal/games/internal/inarow"
)

// longest is the number of stones at which a round counts as drawn.
const longest = 110

// opening returns a few stones at random near each other, after which a search of
// so many nodes finds that neither side leads by more than margin.
func opening(m *inarow.Model, s *inarow.Searcher, dice *rand.Rand, nodes int64, margin int) (cells []inarow.Cell, b *inarow.Board) {
	b = m.NewBoard(rules)
	for {
		x, y, spread := 3+dice.IntN(9), 3+dice.IntN(9), 2+dice.IntN(2)
		for stones := 3 + dice.IntN(4); len(cells) < stones; {
			if c := inarow.At(x-spread+dice.IntN(2*spread+1), y-spread+dice.IntN(2*spread+1)); b.IsFree(c) {
				b.Play(c)
				cells = append(cells, c)
			}
		}
		even := func(value int) bool { return max(value, -value) <= margin }
		if even(b.Evaluate()) && even(s.Search(b, inarow.Limits{Nodes: nodes})[0].Value) {
			return cells, b
		}
		for ; len(cells) > 0; cells = cells[1:] {
			b.Undo()
		}
	}
}

func printOpenings(m *inarow.Model, count int, nodes int64) {
	dice, s := rand.New(rand.NewPCG(2, 2)), inarow.NewSearcher(nodes)
	for range count {
		cells, _ := opening(m, s, dice, nodes, inarow.ValueScale/4)
		names := make([]string, len(cells))
		for i, c := range cells {
			x, y := c.XY()
			names[i] = fmt.Sprintf("%c%d", 'a'+x, y+1)
		}
		fmt.Println(strings.Join(names, " "))
	}
}

// playRound plays one round, each side with its own tuning, and returns Black's
// score less what the opening promised. Now and then a side plays a likely move
// in place of its best, since a search must weigh the positions after those too.
func playRound(m *inarow.Model, searchers [2]*inarow.Searcher, tunings *[2]inarow.Tuning, dice *rand.Rand, nodes int64) (r round, surprise float64) {
	var b *inarow.Board
	r.Opening, b = opening(m, searchers[0], dice, nodes/4, 3*inarow.ValueScale/2)
	for len(r.Opening)+len(r.Turns) < longest {
		side := b.Side()
		limits := inarow.Limits{Nodes: nodes, Tuning: &tunings[side]}
		candidates := b.Candidates()
		if b.Threat(side, candidates[0].Cell) >= inarow.Fork {
			break
		}
		if len(candidates) == 1 {
			limits.Nodes /= 8
		}
		best := searchers[side].Search(b, limits)[0]
		t := turn{Best: best.Cell, Played: best.Cell, Value: best.Value}
		if dice.IntN(16) == 0 && max(t.Value, -t.Value) < inarow.Decisive {
			t.Played = candidates[dice.IntN(1+dice.IntN(min(10, len(candidates))))].Cell
		}
		// The sum of what each move changed, but for the changes that chance made.
		if n := len(r.Turns); n > 0 && r.Turns[n-1].Played == r.Turns[n-1].Best {
			surprise += float64(1-2*side) * (inarow.Prospects(t.Value) - inarow.Prospects(-r.Turns[n-1].Value))
		}
		r.Turns = append(r.Turns, t)
		b.Play(t.Played)
	}
	return r, surprise
}

// playAndTune plays rounds between two tunings that differ at random, and after
// each moves the model's tuning towards the one that did better (simultaneous
// perturbation, after James Spall, 1992).
func playAndTune(m *inarow.Model, dice *rand.Rand, count int, nodes int64) (rounds []round) {
	const spread, rate = 0.3, 0.006 // of the logarithm of each number
	var logs, signs [inarow.Tunings]float64
	for i, n := range m.Tuning {
		logs[i] = math.Log(float64(n))
	}
	searchers := [2]*inarow.Searcher{inarow.NewSearcher(4 * nodes), inarow.NewSearcher(4 * nodes)}
	for range count {
		var tunings [2]inarow.Tuning
		for i, l := range logs {
			signs[i] = float64(2*dice.IntN(2) - 1)
			tunings[0][i], tunings[1][i] = fixed(math.Exp(l+spread*signs[i])), fixed(math.Exp(l-spread*signs[i]))
		}
		r, surprise := playRound(m, searchers, &tunings, dice, nodes)
		rounds = append(rounds, r)
		for i := range logs {
			logs[i] += rate * surprise * signs[i]
			m.Tuning[i] = fixed(math.Exp(logs[i]))
		}
	}
	return rounds
}

func fixed(x float64) int16 { return int16(math.Round(max(math.MinInt16, min(math.MaxInt16, x)))) }
