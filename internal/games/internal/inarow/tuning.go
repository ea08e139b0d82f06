package inarow

// ply is the depth that an ordinary move uses up. Forcing moves use less.
const ply = 64

// Tuning holds the numbers that make the search selective, by the indexes below.
type Tuning [Tunings]int16

// Depths are in 64ths of a ply, margins are values, and bonuses are logits.
const (
	threeStep       = iota // the depth that making an open three uses up
	fourStep               // making a four
	defenceStep            // answering a threat
	delayStep              // making a four instead of answering a threat
	gapReduction           // less depth for a move that is e times less likely than the likeliest
	rankReduction          // less depth for each doubling of a move's rank
	deepReduction          // both reductions grow by this many 1024ths for each ply of depth
	pruneSlack             // a move whose reduction exceeds the depth by this much is not tried
	lostSlack              // likewise, while every move so far loses
	futilityMargin         // for each ply, how far above beta an evaluation is trusted
	razorMargin            // for each ply, how far below alpha
	passReduction          // less depth for the search after a pass
	killerBonus            // for a move that refuted a sibling
	historyBonus           // the most for a move that has often refuted others
	unknownDiscount        // less depth for a position with no move in the table
	Tunings
)

// FirstTuning is where fitting starts from.
var FirstTuning = Tuning{
	threeStep: 56, fourStep: 48, defenceStep: 40, delayStep: 24,
	gapReduction: 32, rankReduction: 28, deepReduction: 40, pruneSlack: 64, lostSlack: 200,
	futilityMargin: 110, razorMargin: 220, passReduction: 200,
	killerBonus: 90, historyBonus: 80, unknownDiscount: 32,
}

// doublings[n] is 16 times the binary logarithm of n+1, roughly.
var doublings = func() (table [MaxSide * MaxSide]uint8) {
	for n := range table {
		whole := 0
		for (n+1)>>whole > 1 {
			whole++
		}
		table[n] = uint8(16*whole + (n+1)<<4>>whole - 16)
	}
	return table
}()

// reduction returns how much less deeply a move is searched at first, given its
// rank from 0 and how far its logit lies below the likeliest.
func (t *Tuning) reduction(depth, rank, gap int) int {
	r := gap*int(t[gapReduction])/LogitScale + int(doublings[rank])*int(t[rankReduction])/16
	return r + r*min(depth, 16*ply)*int(t[deepReduction])/(1024*ply)
}

// step returns the depth that a move uses up.
func (t *Tuning) step(made Threat, threatened bool) int {
	switch {
	case made >= Four && threatened:
		return int(t[delayStep])
	case made >= Four:
		return int(t[fourStep])
	case threatened:
		return int(t[defenceStep])
	case made >= Three:
		return int(t[threeStep])
	}
	return ply
}
