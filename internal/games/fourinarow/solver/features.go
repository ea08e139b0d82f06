package solver

import "parlor/internal/games/fourinarow/solver/network"

// describe fills q with the features of n, and of the moves to its children in f.
func describe(q *network.Query, n *node, f *frame, own Cells, discs, target int) {
	columns := n.own + n.all + bottom
	for column := range Width {
		q.Input[column] = uint16(network.Column + column*128 + int(columns>>(column*across)&127))
	}
	horizon := min(winScore(discs)-target, 15)
	if target <= 0 {
		horizon = 16 + min(winScore(discs+1)+target-1, 15)
	}
	q.Input[Width] = uint16(network.Horizon + horizon)
	q.Input[Width+1] = uint16(network.Target + 7 + max(-7, min(target, 8)))
	q.Inputs = Width + 2
	addCells(q, network.OwnThreat, own)
	addCells(q, network.OtherThreat, n.threats)

	q.Moves = f.count
	for i := range f.count {
		child := &f.children[i&7]
		made, playable := child.threats&^own, child.Playable()
		lasting := made &^ playable
		shape := 2*min(lasting.Count(), 2) + min((made&playable).Count(), 1)
		q.Move[i&7] = [network.MoveFeatures]uint16{
			uint16(network.Cell + child.last.index()),
			uint16(network.NewThreat + lasting.index()),
			uint16(network.Shape + 8*shape + child.moves.Count()),
		}
	}
}

// addCells adds the row of each of the cells in a block to q's inputs, as far as there is room.
func addCells(q *network.Query, block int, cells Cells) {
	for ; cells != 0 && q.Inputs < len(q.Input); cells &= cells - 1 {
		q.Input[q.Inputs] = uint16(block + cells.index())
		q.Inputs++
	}
}
