package network

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRankIsTheClampedProduct(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	n := new(Network)
	const inputs = 100 // rows at full range, followed by as many for moves
	for unit := range Hidden {
		for row := range inputs {
			n[row][unit] = int8(dice.IntN(256) - 128)
			n[inputs+row][unit] = int8(dice.IntN(2*MaxMoveWeight+1) - MaxMoveWeight)
		}
	}
	for range 100 {
		var q Query
		q.Inputs, q.Moves = 1+dice.IntN(len(q.Input)), 1+dice.IntN(len(q.Move))
		for i := range q.Inputs {
			q.Input[i] = uint16(dice.IntN(inputs))
		}
		var want, got, plain [8]int32
		for i := range q.Moves * MoveFeatures {
			move, row := i/MoveFeatures, inputs+dice.IntN(inputs)
			q.Move[move][i%MoveFeatures] = uint16(row)
			for unit := range Hidden {
				sum := 0
				for _, input := range q.Input[:q.Inputs] {
					sum += int(n[input][unit])
				}
				want[move] += int32(max(0, min(sum, 127))) * int32(n[row][unit])
			}
		}
		n.Rank(&q, &got)
		n.rank(&q, &plain)
		if got != want || plain != want {
			t.Fatalf("ranks are %d, and %d in plain Go, want %d", got, plain, want)
		}
	}
}

func TestColumnIsTheSumOfItsDiscs(t *testing.T) {
	got := Parts(Column + 2*128 + 0b1_001)
	if want := []int{ownDisc + 16, otherDisc + 17, otherDisc + 18}; !slices.Equal(got, want) {
		t.Errorf("the parts are %d, want %d", got, want)
	}
}

func TestWeightsFitTheLayout(t *testing.T) {
	if len(weights) != 2*FittedRows*Hidden {
		t.Fatalf("weights.bin has %d bytes, want %d: fit it again", len(weights), 2*FittedRows*Hidden)
	}
	for side := range Fitted() {
		for row := FirstMoveRow; row < FittedRows; row++ {
			if w := Fitted()[side][row][:]; slices.Min(w) < -MaxMoveWeight || slices.Max(w) > MaxMoveWeight {
				t.Fatalf("row %d of side %d can overflow: %d", row, side, w)
			}
		}
	}
}
