package triad

import (
	"cmp"
	"slices"
	"sync"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
	"parlor/internal/games/triad/solver"
	"parlor/internal/text"
)

// thinkingBudget is the number of solver nodes after which a bot starts no
// further search. A node takes about 70 ns.
const thinkingBudget = 1_200_000

var solvers = sync.Pool{New: func() any { return new(solver.Solver) }}

// borrowSolver returns a solver that has counted no nodes. Put it back in solvers.
func borrowSolver() *solver.Solver {
	s := solvers.Get().(*solver.Solver)
	s.Nodes = 0
	return s
}

// orTakeBest makes a bot of a way to place cards. When it wins, it takes the strongest.
func orTakeBest(place func(*guess, *solver.Solver) board.Move) func(sight) game.Decision {
	return func(s sight) game.Decision {
		if s.View.Phase == Picking {
			return game.Decision{Move: takeMove(s.View.offered()[0])}
		}
		g, search := newGuess(s), borrowSolver()
		defer solvers.Put(search)
		move := g.spell(place(g, search))
		return game.Decision{Move: move, Considered: int64(search.Nodes)}
	}
}

// medium takes the most cards now and, of such moves, shows the strongest sides.
func medium(g *guess, _ *solver.Solver) board.Move { return g.greedy()[0] }

// greedy returns the seat's moves in medium's order of liking, with ties at random.
func (g *guess) greedy() []board.Move {
	return ranked(cards.Shuffled(g.moves(), g.Dice), func(m board.Move) float64 {
		_, flips := g.known.After(m)
		return float64(len(flips)) + float64(g.guard(m))/(board.Ace+2)
	})
}

// ranked sorts moves by their worth, highest first, and keeps the order of equals.
func ranked(moves []board.Move, worth func(board.Move) float64) []board.Move {
	worths := make(map[board.Move]float64, len(moves))
	for _, m := range moves {
		worths[m] = worth(m)
	}
	slices.SortStableFunc(moves, func(a, b board.Move) int { return cmp.Compare(worths[b], worths[a]) })
	return moves
}

// hard looks three moves ahead.
func hard(g *guess, search *solver.Solver) board.Move { return g.lookAhead(search, 3)[0] }

// lookAhead returns the seat's moves, best first by the score some moves on.
func (g *guess) lookAhead(search *solver.Solver, depth int) []board.Move {
	samples := 6
	if g.certain() {
		samples = 1
	}
	moves, total := g.greedy(), map[board.Move]float64{}
	for range samples {
		search.Load(g.draw())
		for _, m := range moves {
			total[m] += float64(search.Lookahead(m, depth))
		}
	}
	return ranked(moves, func(m board.Move) float64 { return total[m] })
}

// impossible plays perfectly when it sees every card, and otherwise plays what
// does best over the hands that the other seat might hold.
func impossible(g *guess, search *solver.Solver) board.Move {
	if !g.certain() {
		return g.weigh(search, nil)[0].Move
	}
	search.Load(g.draw())
	score := search.Score()

	// Of the perfect moves it picks the one with the most wrong answers. Only
	// in the opening does the budget end before they have all been counted.
	var best board.Move
	most := -1
	for _, m := range g.greedy() {
		if most >= 0 && search.Nodes > thinkingBudget {
			break
		}
		if !search.Secures(m, score) {
			continue
		}
		if slips := search.Slips(m, score+1); slips > most {
			best, most = m, slips
		}
	}
	return best
}

// knows tells which of the other seat's cards a bot could see.
func knows(s sight) (k game.Knowledge) {
	bot := text.Seat(s.Seat)
	if s.View.Phase == Picking {
		var names []text.Message
		for _, id := range s.View.offered() {
			names = append(names, id.Name())
		}
		k.Facts = append(k.Facts, text.New("triad.knew.offered", text.Args{"bot": bot, "cards": text.And(names...)}))
		return k
	}
	var seen []any
	hand := s.View.Hands[1-s.Seat].Cards
	for _, held := range hand {
		if held.Card != nil {
			seen = append(seen, nameOf(held.Card.face()))
			k.Highlights = append(k.Highlights, game.Highlight{At: held.Card.Code, Kind: game.HighlightKnown})
		}
	}
	if len(seen) > 0 {
		k.Facts = append(k.Facts, text.New("triad.knew.seen", text.Args{"bot": bot, "cards": text.And(seen...)}))
	}
	if hidden := len(hand) - len(seen); hidden > 0 {
		k.Facts = append(k.Facts, text.New("triad.knew.hidden", text.Args{"bot": bot, "count": hidden}))
	}
	return k
}
