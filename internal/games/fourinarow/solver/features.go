package solver

import (
	_ "embed"
	"os"
	"sync"

	"parlor/internal/games/fourinarow/solver/network"
)

// The rows of a network, in blocks. A block of cells is indexed by bit number.
const (
	cellBlock = Width * across

	rowOwnDisc     = 0
	rowOtherDisc   = rowOwnDisc + cellBlock
	rowOwnThreat   = rowOtherDisc + cellBlock
	rowOtherThreat = rowOwnThreat + cellBlock
	rowTarget      = rowOtherThreat + cellBlock
	rowHorizon     = rowTarget + 16
	FirstMoveRow   = rowHorizon + 32
	rowCell        = FirstMoveRow
	rowThreat      = rowCell + cellBlock
	rowShape       = rowThreat + 72
	rowFours       = rowShape + 72
	FittedRows     = rowFours + 64
	rowColumn      = 1024
)

//go:embed weights.bin
var weights string

var networks = sync.OnceValue(func() *[2]network.Network {
	if f := os.Getenv("WEIGHTS"); f != "" {
		b, _ := os.ReadFile(f)
		weights = string(b)
	}
	var nets [2]network.Network
	for side := range nets {
		n := &nets[side]
		for i := range FittedRows * network.Hidden {
			n[i/network.Hidden][i%network.Hidden] = int8(weights[side*FittedRows*network.Hidden+i])
		}
		for row := rowColumn; row < rowColumn+Width*128; row++ {
			var sums [network.Hidden]int
			for _, part := range Parts(row) {
				for unit, weight := range &n[part] {
					sums[unit] += int(weight)
				}
			}
			for unit, sum := range sums {
				n[row][unit] = int8(max(-128, min(sum, 127)))
			}
		}
	}
	return &nets
})

func Parts(row int) []int {
	if row < rowColumn {
		return []int{row}
	}
	var parts []int
	column, code := (row-rowColumn)/128, (row-rowColumn)%128
	for cell := column * across; code > 1; cell, code = cell+1, code>>1 {
		parts = append(parts, cell+rowOtherDisc-code&1*cellBlock)
	}
	return parts
}

func describe(q *network.Query, n *node, f *frame, own Cells, discs, target int) {
	describePosition(q, n.Position, own, n.threats, discs, target)
	for i := range f.count {
		k := &f.children[i&7]
		describeMove(&q.Move[i&7], n.Position, k.last, k.threats&^own, k.moves, discs)
	}
	q.Moves = f.count
}

func describePosition(q *network.Query, p Position, own, other Cells, discs, target int) {
	codes := p.own + p.all + bottom
	for column := range Width {
		q.Input[column] = uint16(rowColumn + column*128 + int(codes>>(column*across)&127))
	}
	q.Input[7] = uint16(rowTarget + max(-7, min(target, 8)) + 7)
	horizon := min(winScore(discs)-target, 15)
	if target <= 0 {
		horizon = 16 + min(winScore(discs+1)+target-1, 15)
	}
	q.Input[8] = uint16(rowHorizon + horizon&31)
	n := 9
	for ; own != 0; own &= own - 1 {
		q.Input[n&63] = uint16(rowOwnThreat + own.index())
		n++
	}
	for ; other != 0; other &= other - 1 {
		q.Input[n&63] = uint16(rowOtherThreat + other.index())
		n++
	}
	q.Inputs = n
}

func describeMove(m *[network.MoveFeatures]uint16, p Position, cell, made, replies Cells, discs int) {
	m[0] = uint16(rowCell + cell.index())
	playable := (p.all + cell + bottom) & Board
	forcing := made & playable
	lasting := made &^ playable
	m[1] = uint16(rowThreat + lasting.index())
	shape := min(lasting.Count(), 2)*2 + min(forcing.Count(), 1)
	blocked := (p.Other() | cell).Threats() &^ p.Other().Threats() &^ p.all
	kind := 0
	if blocked&OddRows&^playable != 0 {
		kind |= 1
	}
	if blocked&EvenRows&^playable != 0 {
		kind |= 2
	}
	if blocked&playable != 0 {
		kind |= 4
	}
	if Ablate&1 != 0 {
		kind = 0
	}
	m[2] = uint16(rowShape + shape*8 + kind)
	first, second := p.own|cell, p.Other()
	if discs&1 == 1 {
		first, second = second, first
	}
	leader := Board &^ (second | EvenRows&^(p.all|cell|playable))
	fours := leader.fours(up) | leader.fours(falling) | leader.fours(across) | leader.fours(rising)
	if Ablate&2 != 0 {
		fours = 0
	}
	m[3] = uint16(rowFours + min(fours.Count(), 8)*7 + replies.Count() - 1)
}

var Ablate int

func Describe(p Position, target int) (q network.Query) {
	own := p.OwnThreats()
	describePosition(&q, p, own, p.OtherThreats(), p.Discs(), target)
	for rest := p.Safe(); rest != 0; rest &= rest - 1 {
		cell := rest & -rest
		next := p.place(cell)
		describeMove(&q.Move[q.Moves], p, cell, next.OtherThreats()&^own, next.Safe(), p.Discs())
		q.Moves++
	}
	return q
}

func FromDiscs(own, other Cells) Position { return Position{own, own | other} }
