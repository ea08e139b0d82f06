package gomoku

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
)

// The numbers are set in the arena, so that each level takes about four rounds
// in five from the one before it.
var bots = []game.Bot[View, Event]{
	{Name: "easy", Choose: player{whim: 3, misses: 0.9, drifts: 0.35}.choose},
	{Name: "beginner", Choose: player{whim: 2.2, misses: 0.64, drifts: 0.17}.choose},
	{Name: "learner", Choose: player{whim: 1.6, misses: 0.42, drifts: 0.05}.choose},
	{Name: "casual", Choose: player{whim: 1.1, misses: 0.21}.choose},
	{Name: "medium", Choose: player{whim: 0.55, misses: 0.08}.choose},
	{Name: "keen", Choose: player{nodes: 120, doubt: 120, misses: 0.045}.choose},
	{Name: "sharp", Choose: player{nodes: 700, doubt: 65, misses: 0.01}.choose},
	{Name: "strong", Choose: player{nodes: 3000, doubt: 30}.choose},
	{Name: "hard", Choose: player{nodes: 16_000}.choose},
	{Name: "impossible", Choose: player{nodes: 100_000}.choose},
}

// A player is the engine with some of a person's failings.
type player struct {
	nodes  int64   // for a search; with none it goes by eye
	whim   float64 // by eye: the temperature at which it draws from the policy
	doubt  float64 // after a search: the spread of the errors in its values
	misses float64 // the chance of overlooking the other side's last stone, where that is hardest to see
	drifts float64 // the chance of just playing next to that stone
}

func (p player) choose(s sight) game.Decision {
	position := s.View.position()
	if s.View.Black == undecided {
		o := opener{position.Study(), s.Dice, max(p.nodes, 200)}
		return game.Decision{Move: o.move(s.View.Phase), Considered: o.Board.Nodes()}
	}
	if stones(position) == 0 {
		return game.Decision{Move: s.Pick(within(s.Legal, centre, s.Dice.IntN(2)))}
	}
	if beside := within(s.Legal, s.View.Last, 1); s.Dice.Float64() < p.drifts && len(beside) > 0 {
		return game.Decision{Move: s.Pick(beside)}
	}
	if s.View.Last != "" && s.Dice.Float64() < p.misses*obscurity(position) {
		last, _ := position.Cell(position.Last)
		position.Cells[last], position.Last = grid.Free, ""
	}
	study := position.Study()
	moves := likely(study, s.Legal)
	if p.nodes == 0 {
		return game.Decision{Move: p.byEye(study, moves, s.Dice)}
	}
	return game.Decision{Move: p.bySearch(study, moves, s.Dice), Considered: study.Board.Nodes()}
}

// within returns those of moves that are at most so many steps from a crossing.
func within(moves []string, from string, steps int) []string {
	if from == "" {
		return nil
	}
	fromX, fromY := grid.At(from).XY()
	return slices.DeleteFunc(slices.Clone(moves), func(move string) bool {
		x, y := grid.At(move).XY()
		return max(x-fromX, fromX-x, y-fromY, fromY-y) > steps
	})
}

// likely returns those of the legal moves that are worth a thought.
func likely(s *grid.Study, legal []string) (moves []string) {
	for _, c := range s.Board.Candidates() {
		if move := grid.NameOf(c.Cell); slices.Contains(legal, move) {
			moves = append(moves, move)
		}
	}
	if moves == nil {
		return legal
	}
	return moves
}

// obscurity says how easily the last stone's line is overlooked, from 0 to 1.
// People see a long line sooner than a short one or one with a gap, and a row or
// a column sooner than a diagonal.
func obscurity(p *grid.Position) float64 {
	last, _ := p.Cell(p.Last)
	least := 1.0
	for direction, d := range grid.Directions {
		if _, _, length := p.Run(p.Cells, last, direction); length >= 3 {
			slanted := float64(d.X * d.X * d.Y * d.Y)
			least = min(least, (0.5+0.3*slanted)/float64(length-2))
		}
	}
	return least
}

// byEye draws a move from the policy, by adding Gumbel noise to the logits.
func (p player) byEye(s *grid.Study, moves []string, dice *rand.Rand) (move string) {
	cells := make([]inarow.Cell, len(moves))
	for i, move := range moves {
		cells[i] = grid.At(move)
	}
	top := math.Inf(-1)
	for _, c := range s.Board.Rate(cells) {
		if appeal := float64(c.Logit)/inarow.LogitScale - p.whim*math.Log(dice.ExpFloat64()); appeal > top {
			move, top = grid.NameOf(c.Cell), appeal
		}
	}
	return move
}

// Up to so many stones every level has some doubt, so that no one line always beats it.
const earlyStones, earlyDoubt = 4, 15

func (p player) bySearch(s *grid.Study, moves []string, dice *rand.Rand) (move string) {
	if len(moves) == 1 {
		return moves[0]
	}
	lines := 1
	if stones(s.Position) <= earlyStones {
		p.doubt = max(p.doubt, earlyDoubt)
	}
	if p.doubt > 0 {
		lines = 3
	}
	top := math.Inf(-1)
	for _, c := range s.Search(moves, lines, p.nodes*3/4+dice.Int64N(p.nodes/4)) {
		value := float64(c.Value)
		if max(c.Value, -c.Value) < inarow.Decisive {
			value += p.doubt * dice.NormFloat64()
		}
		if value > top {
			move, top = grid.NameOf(c.Cell), value
		}
	}
	return move
}
