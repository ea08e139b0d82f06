package strategy

import "math/rand/v2"

//go:generate go run ./fit weights.go

// Units is the width of a [Net]'s hidden layer.
const Units = 20

// Net scores a question from its features: a neural network with one hidden
// layer of rectified units. Only the order of its scores means anything.
type Net [Units]Unit

// Unit is one hidden unit of a [Net].
type Unit struct {
	In        [Features]float32
	Bias, Out float32
}

// Sum returns the unit's input, before it is rectified.
func (u *Unit) Sum(x *[Features]float32) float32 {
	var a, b, c, d float32 // four sums run side by side, where one would wait on itself
	for i := 0; i <= Features-4; i += 4 {
		a += u.In[i] * x[i]
		b += u.In[i+1] * x[i+1]
		c += u.In[i+2] * x[i+2]
		d += u.In[i+3] * x[i+3]
	}
	return u.Bias + a + b + c + d
}

// Score returns the worth of a question.
func (n *Net) Score(x *[Features]float32) (score float32) {
	for i := range n {
		score += n[i].Out * max(0, n[i].Sum(x))
	}
	return score
}

// Choose is the [Strategy] of asking what scores highest.
func (n *Net) Choose(t Turn, dice *rand.Rand) Ask {
	var (
		room [16]Candidate // enough for most turns, and on the stack
		best contest[float32]
	)
	list := t.Candidates(room[:0])
	for i := range list {
		best.enter(list[i].Ask, n.Score(&list[i].Features), dice)
	}
	return best.winner
}

// Style is a kind of round that calls for a [Net] of its own.
type Style int

// The styles.
const (
	Duel   Style = iota // two seats, books of four
	Crowd               // more seats
	Pairs               // books of two
	Styles = 3
)

// Style returns the kind of the round.
func (l *Ledger) Style() Style {
	switch {
	case l.Book == 2:
		return Pairs
	case l.Seats == 2:
		return Duel
	}
	return Crowd
}

// Weigh is the strongest strategy: it asks what the fitted nets score highest.
func Weigh(t Turn, dice *rand.Rand) Ask { return fitted[t.Style()].Choose(t, dice) }
