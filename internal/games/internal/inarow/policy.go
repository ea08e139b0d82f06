package inarow

import (
	"math/bits"
	"slices"
)

// The situations of the side to move. Each has its own part of the policy.
const (
	calm            = iota
	facingFourThree // the other side has a winning four-three ready
	facingFork      // the other side has an open three, or two fours ready
	Situations
)

// The policy says how likely a move is to be the best, as the sum of five weights.
// These are the offsets of their tables within one situation's part.
const (
	OwnPatterns   = 0                       // by the pattern that the move makes
	OtherPatterns = Patterns                // by the pattern that it takes from the other side
	bothThreats   = 2 * Patterns            // by both of those threats
	followUps     = bothThreats + 16*16     // by its threat, and its bearing from the mover's last stone
	replies       = followUps + 16*16       // by the threat that it takes, and its bearing from the other side's
	PolicyPart    = replies + 16*16         // the size of a part
	PolicyWeights = Situations * PolicyPart // the size of the policy
)

// firstInLine is the least bearing of two cells that can share a five.
const firstInLine = 8

// bearings sorts the differences between cells into 16 kinds. 0 is far away.
var bearings = func() (table [2 * gridCells]uint8) {
	for y := -5; y <= 5; y++ {
		for x := -5; x <= 5; x++ {
			long, short := max(x, -x, y, -y), min(max(x, -x), max(y, -y))
			kind := 0
			switch inLine := short == 0 || short == long; {
			case long == 0:
			case long == 5:
				kind = 1
			case inLine:
				kind = firstInLine + 2*(long-1) + min(short, 1)
			default:
				kind = long*(long-1)/2 + short - long + 2
			}
			table[gridCells+y*stride+x] = uint8(kind)
		}
	}
	return table
}()

func bearing(c, from Cell) int { return int(bearings[(gridCells+c-from)%(2*gridCells)] & 15) }

// A Candidate is a move with the policy's opinion of it, in units of [LogitScale].
type Candidate struct {
	Cell  Cell
	Logit int16
}

// appendMoves appends the moves worth trying for a side that need not block a four.
// Facing a threat, it leaves out only moves that certainly lose.
func (b *Board) appendMoves(cells []Cell) (_ []Cell, situation int) {
	if b.has(1-b.side, forks) {
		return b.AppendDefences(cells), facingFork
	}
	set := &b.now.near
	if c := b.winningFourThree(1 - b.side); c != NoCell {
		defences := b.fourThreeDefences(c)
		set, situation = &defences, facingFourThree
	}
	for i, word := range set {
		for word &= b.free[i]; word != 0; word &= word - 1 {
			cells = append(cells, Cell(i*64+bits.TrailingZeros64(word)))
		}
	}
	return cells, situation
}

// terms returns the places of a move's five weights in a part of the policy.
func terms(own, other pattern, followUp, reply int) (_, _, _, _, _ int) {
	made, taken := int(own.threat())*16, int(other.threat())*16
	return OwnPatterns + own.number(), OtherPatterns + other.number(), bothThreats + made + taken/16, followUps + made + followUp, replies + taken + reply
}

// appendRated appends cells with their logits, to each of which it adds a bonus.
func (b *Board) appendRated(moves []Candidate, cells []Cell, situation int, bonus *[gridCells]int16) []Candidate {
	w := (*[PolicyPart]int16)(b.model.Policy[situation*PolicyPart:])
	side, mine, theirs := b.side, b.recent(2), b.recent(1)
	start := len(moves)
	moves = slices.Grow(moves, len(cells))[:start+len(cells)]
	for n, c := range cells {
		p := b.prospects[c&cellMask]
		i, j, k, l, m := terms(p.pattern(side), p.pattern(1-side), bearing(c, mine), bearing(c, theirs))
		moves[start+n] = Candidate{c, w[i] + w[j] + w[k] + w[l] + w[m] + bonus[c&cellMask]}
	}
	return moves
}

// PolicyTerms returns the moves that a search would try, and for each the places of its weights in the policy.
func (b *Board) PolicyTerms() ([]Cell, [][5]uint16) {
	cells, situation := b.appendMoves(nil)
	places, part := make([][5]uint16, len(cells)), situation*PolicyPart
	for n, c := range cells {
		p := b.prospects[c]
		i, j, k, l, m := terms(p.pattern(b.side), p.pattern(1-b.side), bearing(c, b.recent(2)), bearing(c, b.recent(1)))
		places[n] = [5]uint16{uint16(part + i), uint16(part + j), uint16(part + k), uint16(part + l), uint16(part + m)}
	}
	return cells, places
}

var noBonus [gridCells]int16

// Rate returns cells with their logits, the likeliest first.
func (b *Board) Rate(cells []Cell) []Candidate {
	_, situation := b.appendMoves(nil)
	moves := b.appendRated(nil, cells, situation, &noBonus)
	slices.SortStableFunc(moves, func(x, y Candidate) int { return int(y.Logit) - int(x.Logit) })
	return moves
}

// Candidates returns the moves worth a thought, the likeliest first. There is at
// least one unless the board is full.
func (b *Board) Candidates() []Candidate {
	cells := b.AppendFours(nil, b.side, Five)
	if len(cells) == 0 {
		cells = b.AppendFours(nil, 1-b.side, Five)
	}
	if len(cells) == 0 {
		cells = b.AppendFours(nil, b.side, Fork)
	}
	if len(cells) == 0 {
		cells, _ = b.appendMoves(nil)
	}
	if len(cells) == 0 {
		cells = b.AppendFours(nil, 1-b.side, Fork) // lost, but stopping one fork does not look like giving up
	}
	if b.left == b.Width*b.Height {
		cells = []Cell{At(b.Width/2, b.Height/2)}
	} else if len(cells) == 0 {
		cells = b.Free()
	}
	return b.Rate(cells)
}
