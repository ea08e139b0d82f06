package solver

// A Position is the discs on the board, seen by the side to move. The zero
// value is the empty board. Positions are comparable.
type Position struct {
	own Cells // discs of the side to move
	all Cells // discs of both sides
}

// Own returns the discs of the side to move.
func (p Position) Own() Cells { return p.own }

// Other returns the discs of the side that has just moved.
func (p Position) Other() Cells { return p.own ^ p.all }

// Empty returns the cells without a disc.
func (p Position) Empty() Cells { return Board ^ p.all }

// Discs returns the number of discs played. It is even when the first player is to move.
func (p Position) Discs() int { return p.all.Count() }

// Playable returns the lowest empty cell of each column that has one.
func (p Position) Playable() Cells { return (p.all + bottom) & Board }

// Landing returns the cell where a disc dropped in column lands, or no cell if it is full.
func (p Position) Landing(column int) Cells { return p.Playable() & Column(column) }

// CanPlay reports whether column exists and has room. It does not ask whether the game is over.
func (p Position) CanPlay(column int) bool {
	return column >= 0 && column < Width && p.Landing(column) != 0
}

// Play returns the position after a disc is dropped in column, which must have room.
func (p Position) Play(column int) Position { return p.place(p.Landing(column)) }

func (p Position) place(cell Cells) Position { return Position{p.Other(), p.all | cell} }

// Wins reports whether a disc dropped in column makes four for the side to move.
func (p Position) Wins(column int) bool { return p.OwnThreats()&p.Landing(column) != 0 }

// Lost reports whether the last move made four.
func (p Position) Lost() bool { return p.Other().HasFour() }

// Over reports whether the last move made four or filled the board.
func (p Position) Over() bool { return p.all == Board || p.Lost() }

// OwnThreats returns the empty cells, playable or not, that would give the side to move four.
func (p Position) OwnThreats() Cells { return p.own.Threats() &^ p.all }

// OtherThreats returns the empty cells, playable or not, that would give the other side four.
func (p Position) OtherThreats() Cells { return p.Other().Threats() &^ p.all }

// Safe returns the playable cells after which the other side cannot win at once.
// A move that itself wins may be missing from them.
func (p Position) Safe() Cells { return safe(p.Playable(), p.OtherThreats()) }

// safe returns the playable cells that leave none of the enemy's threats playable.
func safe(playable, threats Cells) Cells {
	if forced := playable & threats; forced != 0 {
		if forced&(forced-1) != 0 {
			return 0
		}
		playable = forced
	}
	return playable &^ (threats >> up)
}

// Mirror returns p with left and right exchanged.
func (p Position) Mirror() Position { return Position{p.own.Mirror(), p.all.Mirror()} }

// Key returns a number below 2⁵⁶ that p shares with its mirror image and no other position.
func (p Position) Key() uint64 {
	// In a column of h discs the sum lies in [2ʰ-1, 2ʰ⁺¹-2], which gives h and then own.
	key := p.own + p.all
	return uint64(min(key, key.Mirror()))
}

// winScore returns the score of making four with the next disc on a board that holds discs.
func winScore(discs int) int { return (area + 1 - discs) >> 1 }

// Plies returns how many more discs are played from p when both sides keep to score.
func (p Position) Plies(score int) int {
	discs := p.Discs()
	switch {
	case score > 0:
		return 2*(winScore(discs)-score) + 1
	case score < 0:
		return 2*(winScore(discs+1)+score) + 2
	}
	return area - discs
}
