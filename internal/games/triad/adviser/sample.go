package adviser

import (
	"iter"
	"math/rand/v2"

	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

// glancedMoves open each sampled round. Solving from the empty grid would allow
// too few samples to tell one deck from another.
const glancedMoves = 3

// A deal is all that chance decides about a round. Every hand that is compared
// plays the same deals, so that luck favours none.
type deal struct {
	position board.Position // without seat 0's hand, which is the player's
	order    []int          // of the player's cards, under Chaos
	swapped  []int          // the place in each hand that changes sides, under Swap
	opening  uint64         // chooses among the glanced moves
}

// deals yields rounds against a rival. Each batch number has its own. Hands of
// six take about three times as long to solve, and get a third as many.
func (a *Adviser) deals(rival *cards.Rival, batch, count int) iter.Seq[deal] {
	if count /= max(a.Haste, 1); rival.Hand > board.MinHand {
		count /= 3
	}
	dice := rand.New(rand.NewPCG(uint64(batch), 0))
	return func(yield func(deal) bool) {
		for n := range max(count, 2) {
			d := deal{position: board.Position{Rules: board.RulesAmong(rival.Rules), Turn: n % 2}, opening: dice.Uint64()}
			d.position.Hands[1] = faces(a.Catalogue.RivalHand(rival, dice))
			if rival.Has("elemental") {
				d.position.Elements = cards.DrawElements(dice)
			}
			if rival.Has("chaos") {
				d.position.Rules |= board.Order
				d.order = dice.Perm(rival.Hand)
			}
			if rival.Has("swap") {
				d.swapped = []int{dice.IntN(rival.Hand), dice.IntN(rival.Hand)}
			}
			if !yield(d) {
				return
			}
		}
	}
}

// play returns the player's margin with a hand in a deal.
func (a *Adviser) play(d deal, hand []cards.ID) int {
	p, mine := d.position, faces(hand)
	for to, from := range d.order {
		mine[to] = hand[from].Face()
	}
	p.Hands = [2][]board.Card{mine, append([]board.Card(nil), p.Hands[1]...)}
	if d.swapped != nil {
		given, got := &p.Hands[0][d.swapped[0]], &p.Hands[1][d.swapped[1]]
		*given, *got = *got, *given
	}
	a.solver.Load(&p)
	return a.solver.Playout(glancedMoves, d.opening) * (1 - 2*p.Turn)
}

func faces(hand []cards.ID) []board.Card {
	list := make([]board.Card, len(hand))
	for i, id := range hand {
		list[i] = id.Face()
	}
	return list
}
