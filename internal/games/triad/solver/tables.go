package solver

import (
	"slices"

	"parlor/internal/games/triad/board"
)

// tables holds every comparison of ranks that the rules can ask for.
type tables struct {
	byCell [16]*[16]clashes // by the attacker's cell and card
	plain  [16]clashes      // what byCell points to, except under Elemental
}

func (t *tables) of(card, cell uint) *clashes { return &t.byCell[cell&15][card&15] }

// A deal is the part of a position that no move changes.
type deal struct {
	rules    board.Rules
	cards    []board.Card // by number
	elements [board.Cells]string
	buriable seat // all cells, or none if a combo can flip a card that no free cell touches
	anyCard  uint // all cards, or none under Order; see playable

	byRanks [board.Ace + 1][board.Ace + 1]clash // as if on the top side

	// Ascension and Descension change ranks as cards land, so each count of
	// the elements on the grid has its own tables, made when first needed.
	// The counts are the digits of one mixed-radix number, node.kin.
	kinStep  [16]uint // by card: the value of its element's digit, or 0
	kinRadix [16]uint
	byKin    []*tables
	spare    []*tables

	elemental [board.Cells][16]clashes
}

// load numbers the cards of p, the mover's hand first, and returns its node.
func (d *deal) load(p *board.Position) node {
	d.rules, d.elements = p.Rules, p.Elements
	d.cards = append(d.cards[:0], make([]board.Card, firstCard)...)
	var seats [2]seat
	for _, who := range []int{p.Turn, 1 - p.Turn} {
		for _, card := range p.Hands[who] {
			seats[who] |= 1 << handShift << len(d.cards)
			d.cards = append(d.cards, card)
		}
	}
	n := node{grid: walls}
	for i, cell := range p.Cells {
		if !cell.Free() {
			seats[cell.Owner] |= 1 << cellOf(i)
			n.grid |= uint64(len(d.cards)) << (4 * cellOf(i))
			d.cards = append(d.cards, cell.Card)
		}
	}
	n.mine, n.theirs = seats[p.Turn], seats[1-p.Turn]

	if d.anyCard = allCards; d.rules.Has(board.Order) {
		d.anyCard = 0
	}
	if d.buriable = allCells; d.rules.Has(board.Same | board.Plus) {
		d.buriable = 0
	}
	d.compareRanks()
	d.numberKin()
	for cell := range board.Cells {
		n.kin += d.kinStep[n.at(cellOf(cell))]
	}
	return n
}

// numberKin gives each element a digit of node.kin and forgets all tables.
func (d *deal) numberKin() {
	d.kinStep = [16]uint{}
	counts := uint(1)
	for i, card := range d.cards {
		if card.Element == "" || d.kinStep[i] != 0 || !d.rules.Has(board.Ascension|board.Descension) {
			continue
		}
		radix := uint(1)
		for j, other := range d.cards {
			if other.Element == card.Element {
				d.kinStep[j] = counts
				radix++
			}
		}
		for j := range d.cards {
			if d.kinStep[j] == counts {
				d.kinRadix[j] = radix
			}
		}
		counts *= radix
	}
	for _, t := range d.byKin {
		if t != nil {
			d.spare = append(d.spare, t)
		}
	}
	d.byKin = slices.Grow(d.byKin[:0], int(counts))[:counts]
	clear(d.byKin)
}

func (d *deal) tablesAt(n node) *tables {
	if t := d.byKin[n.kin]; t != nil {
		return t
	}
	return d.makeTables(n.kin)
}

func (d *deal) makeTables(kin uint) *tables {
	if len(d.spare) == 0 {
		d.spare = append(d.spare, new(tables))
	}
	t := d.spare[len(d.spare)-1]
	d.spare, d.byKin[kin] = d.spare[:len(d.spare)-1], t

	var ranks [16][4]int
	for i := firstCard; i < len(d.cards); i++ {
		count := 0
		if d.kinStep[i] != 0 {
			count = int(kin / d.kinStep[i] % d.kinRadix[i])
		}
		for side, printed := range d.cards[i].Ranks {
			ranks[i][side] = d.rules.MatchRank(printed, count)
		}
	}
	for a := firstCard; a < len(d.cards); a++ {
		for side, rank := range ranks[a] {
			row := &t.plain[a][side]
			if row[wallCard] = 0; rank == board.Ace && d.rules.Has(board.SameWall) {
				row[wallCard] = equalRanks
			}
			for b := firstCard; b < len(d.cards); b++ {
				c := d.byRanks[rank][ranks[b][board.Opposite(side)]]
				row[b] = c&^1 | c&1<<side
			}
		}
	}
	for cell := range board.Cells {
		t.byCell[cellOf(cell)] = &t.plain
		for side := range 4 {
			if d.rules.Has(board.Elemental) {
				d.applyElements(t, cell, side)
			}
		}
	}
	return t
}

// compareRanks fills byRanks.
func (d *deal) compareRanks() {
	for attack := 1; attack <= board.Ace; attack++ {
		for defence := 1; defence <= board.Ace; defence++ {
			var c clash
			if d.rules.Beats(attack, defence) {
				c = 1
			}
			if d.rules.Has(board.Same) && attack == defence {
				c |= equalRanks
			}
			if d.rules.Has(board.Plus) {
				c |= sumOfRanks(attack + defence)
			}
			d.byRanks[attack][defence] = c
		}
	}
}

// applyElements corrects who beats whom on one side of a cell, if an element
// lies on either end of it. The cell gets tables of its own for that.
func (d *deal) applyElements(t *tables, cell, side int) {
	other := board.Neighbour(cell, side)
	if other == board.Wall || d.elements[cell] == "" && d.elements[other] == "" {
		return
	}
	own := &d.elemental[cell]
	if t.byCell[cellOf(cell)] != own {
		t.byCell[cellOf(cell)], *own = own, t.plain
	}
	var defences [16]int
	for b := firstCard; b < len(d.cards); b++ {
		defences[b] = int(d.cards[b].Ranks[board.Opposite(side)]) + d.rules.Affinity(d.cards[b].Element, d.elements[other])
	}
	for a := firstCard; a < len(d.cards); a++ {
		attack := int(d.cards[a].Ranks[side]) + d.rules.Affinity(d.cards[a].Element, d.elements[cell])
		for b := firstCard; b < len(d.cards); b++ {
			if own[a][side][b] &^= 15; d.rules.Beats(attack, defences[b]) {
				own[a][side][b] |= 1 << side
			}
		}
	}
}
