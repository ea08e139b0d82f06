package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/gofish/strategy"
)

const (
	batch    = 64    // rounds between two steps of the weights
	stepSize = 0.004 // at the start; it falls to nothing
	lambda   = 0.92  // how far a move is credited with what follows the next one
	variety  = 0.04  // the reward, in books, for each nat of doubt; it too falls to nothing
)

// A learner improves a net by policy gradient (Williams's REINFORCE, with the
// advantage estimate of Schulman and others). Its reward is the books it makes.
type learner struct {
	net, gradient strategy.Net
	critic        critic
	dice          *rand.Rand

	// What happened in this round.
	moves      []move
	candidates []strategy.Candidate
	chances    []float32 // of each of candidates
}

type move struct {
	from, to, chosen int // in candidates
	keys             keys
	books            strategy.Hand // made before it
}

func train(style strategy.Style, rounds int, dice *rand.Rand) strategy.Net {
	l := &learner{dice: dice}
	for _, w := range weights(&l.net) {
		*w = float32(dice.NormFloat64() * 0.2)
	}
	optimiser := newAdam(&l.net, &l.gradient)
	won, report := 0.0, max(1, rounds/5)
	for n := 1; n <= rounds; n++ {
		left := 1 - float32(n)/float32(rounds)
		share, books := l.play(style)
		l.learn(&books, variety*left)
		if n%batch == 0 {
			optimiser.step(stepSize * left)
		}
		if won += share; n%report == 0 {
			log.Printf("style %d: %d rounds, of late winning %.1f%%", style, n, 100*won/float64(report))
			won = 0
		}
	}
	return l.net
}

// deal returns a round of the style, and the strategy of the other seats. They
// vary, so that the net does not lean on the habits of one opponent.
func (l *learner) deal(style strategy.Style) (strategy.Table, strategy.Strategy) {
	seats, book := 2, strategy.Suits
	switch style {
	case strategy.Crowd:
		seats = pick(l.dice, 3, 3, 3, 3, 4, 4, 4, 4, 5, 6)
	case strategy.Pairs:
		seats, book = pick(l.dice, 2, 2, 2, 3, 3, 4, 5, 6), 2
	case strategy.Duel:
	}
	others := strategy.Remember
	if l.dice.IntN(4) == 0 {
		others = pick(l.dice, strategy.Count, strategy.Count, strategy.Guess, l.net.Choose)
	}
	return strategy.Deal(strategy.Shuffled(l.dice), seats, pick(l.dice, 5, 5, 5, 7), book), others
}

func pick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

// play plays a round, and returns the learner's share of the win and its books.
func (l *learner) play(style strategy.Style) (share float64, books strategy.Hand) {
	l.moves, l.candidates, l.chances = l.moves[:0], l.candidates[:0], l.chances[:0]
	table, others := l.deal(style)
	me := l.dice.IntN(table.Seats)
	for table.Next >= 0 {
		down, made := table.Down, table.Of[me].Books
		if table.Next == me {
			table.Play(l.explore(&table, books))
		} else {
			table.Play(others(table.Turn(), l.dice))
		}
		for rank := 0; made < table.Of[me].Books; rank++ {
			n := min(int(table.Down[rank]-down[rank])/table.Book, table.Of[me].Books-made)
			books[rank] += int8(n)
			made += n
		}
	}
	return table.Share(me), books
}

// explore draws a question from the softmax of the net's scores.
func (l *learner) explore(table *strategy.Table, books strategy.Hand) strategy.Ask {
	m := move{from: len(l.candidates), keys: keysOf(table), books: books}
	l.candidates = table.Turn().Candidates(l.candidates)
	m.to = len(l.candidates)
	top, sum := float32(math.Inf(-1)), float32(0)
	for i := m.from; i < m.to; i++ {
		l.chances = append(l.chances, l.net.Score(&l.candidates[i].Features))
		top = max(top, l.chances[i])
	}
	for i := m.from; i < m.to; i++ {
		l.chances[i] = float32(math.Exp(float64(max(-30, l.chances[i]-top))))
		sum += l.chances[i]
	}
	roll := l.dice.Float32()
	for i := m.from; i < m.to; i++ {
		l.chances[i] /= sum
		if roll >= 0 {
			m.chosen = i
		}
		roll -= l.chances[i]
	}
	l.moves = append(l.moves, m)
	return l.candidates[m.chosen].Ask
}

// learn adds the round's gradient, last move first.
func (l *learner) learn(books *strategy.Hand, variety float32) {
	outlook := total(books) // the books to be expected after the move in hand
	for i := range slices.Backward(l.moves) {
		m := &l.moves[i]
		before := total(&m.books) + l.critic.foretell(&m.keys)
		l.reinforce(m, outlook-before, variety)
		outlook = lambda*outlook + (1-lambda)*before

		var later strategy.Hand
		for rank := range later {
			later[rank] = books[rank] - m.books[rank]
		}
		l.critic.learn(&m.keys, &later)
	}
}

func total(books *strategy.Hand) (sum float32) {
	for _, n := range books {
		sum += float32(n)
	}
	return sum
}

// reinforce makes a move likelier in proportion to its advantage.
func (l *learner) reinforce(m *move, advantage, variety float32) {
	advantage -= variety * float32(math.Log(float64(l.chances[m.chosen])))
	for i := m.from; i < m.to; i++ {
		slope := -l.chances[i]
		if i == m.chosen {
			slope++
		}
		if slope*slope > 1e-5 { // the rest cost time and teach nothing
			l.propagate(&l.candidates[i].Features, slope*advantage)
		}
	}
}

// propagate adds slope times the gradient of the score of x.
func (l *learner) propagate(x *[strategy.Features]float32, slope float32) {
	for i := range l.net {
		unit, gradient := &l.net[i], &l.gradient[i]
		sum := unit.Sum(x)
		if sum <= 0 {
			continue
		}
		inner := slope * unit.Out
		gradient.Out += slope * sum
		gradient.Bias += inner
		for j, value := range x {
			gradient.In[j] += inner * value
		}
	}
}
