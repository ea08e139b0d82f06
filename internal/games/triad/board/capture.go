package board

// A Cause names the rule that flipped a card.
type Cause string

// The causes, in the order that they act.
const (
	BySame    Cause = "same"
	ByPlus    Cause = "plus"
	ByCapture Cause = "capture"
	ByCombo   Cause = "combo"
)

// A Flip is one card changing sides.
type Flip struct {
	Cell  int
	From  int // the cell of the card that took it
	Cause Cause
}

// Place puts seat's card on a free cell and makes its captures, which it
// appends to flips in order. It leaves the hands and the turn alone.
//
// These are the captures of Final Fantasy XIV's Triple Triad: only a card
// flipped by Same or Plus starts a combo.
func (p *Position) Place(card Card, cell, seat int, flips []Flip) []Flip {
	start := len(flips)
	if p.Rules.Has(Same | Plus) {
		same, plus := p.Matches(card, cell)
		flips = p.flip(flips, cell, same, seat, BySame)
		flips = p.flip(flips, cell, plus, seat, ByPlus)
	}
	flips = p.flip(flips, cell, p.beaten(&card, cell), seat, ByCapture)
	for i := start; i < len(flips); i++ {
		if f := flips[i]; f.Cause != ByCapture {
			flips = p.flip(flips, f.Cell, p.beaten(&p.Cells[f.Cell].Card, f.Cell), seat, ByCombo)
		}
	}
	// The card lands last, so that it counts towards no Ascension in its own move.
	p.Cells[cell] = Cell{card, seat}
	return flips
}

// Sides is a set of a card's sides, one bit each.
type Sides uint8

// Has reports whether the set holds a side.
func (s Sides) Has(side int) bool { return s>>side&1 != 0 }

// Matches returns the sides on which a card would fire Same and Plus from a
// free cell, whoever owns the neighbours. Same may include walls.
func (p *Position) Matches(card Card, cell int) (same, plus Sides) {
	var sums [4]int
	for side, next := range neighbours[cell] {
		rank := p.matchRank(&card, side)
		switch {
		case next == Wall:
			if p.Rules.Has(SameWall) && rank == Ace {
				same |= 1 << side
			}
		case !p.Cells[next].Free():
			facing := p.matchRank(&p.Cells[next].Card, Opposite(side))
			if rank == facing {
				same |= 1 << side
			}
			sums[side] = rank + facing
			for other := range side {
				if sums[other] == sums[side] {
					plus |= 1<<side | 1<<other
				}
			}
		}
	}
	if alone := same&(same-1) == 0; alone || !p.Rules.Has(Same) {
		same = 0
	}
	if !p.Rules.Has(Plus) {
		plus = 0
	}
	return same, plus
}

// beaten returns the sides on which a card at cell beats its neighbour.
func (p *Position) beaten(card *Card, cell int) Sides {
	var sides Sides
	for side, next := range neighbours[cell] {
		if next == Wall || p.Cells[next].Free() {
			continue
		}
		if p.Rules.Beats(p.BattleRank(card, cell, side), p.BattleRank(&p.Cells[next].Card, next, Opposite(side))) {
			sides |= 1 << side
		}
	}
	return sides
}

// flip gives seat the enemy cards on the given sides of a cell.
func (p *Position) flip(flips []Flip, from int, sides Sides, seat int, cause Cause) []Flip {
	for side, next := range neighbours[from] {
		if sides.Has(side) && next != Wall && p.Cells[next].Owner != seat {
			p.Cells[next].Owner = seat
			flips = append(flips, Flip{next, from, cause})
		}
	}
	return flips
}

// BattleRank returns the rank with which one side of a card would fight from a cell.
func (p *Position) BattleRank(card *Card, cell, side int) int {
	return p.matchRank(card, side) + p.Rules.Affinity(card.Element, p.Elements[cell])
}

func (p *Position) matchRank(card *Card, side int) int {
	if card.Element == "" || !p.Rules.Has(Ascension|Descension) {
		return int(card.Ranks[side])
	}
	return p.Rules.MatchRank(card.Ranks[side], p.Kin(card.Element))
}

// Kin returns the number of cards of an element on the grid. Cards without an
// element have no kin.
func (p *Position) Kin(element string) int {
	kin := 0
	for i := range p.Cells {
		if element != "" && p.Cells[i].Card.Element == element {
			kin++
		}
	}
	return kin
}
