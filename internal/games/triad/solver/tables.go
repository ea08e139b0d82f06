package solver

import (
	"slices"

	"parlor/internal/games/triad/board"
)

// duels tells, by side and by the card that lies there, which cards beat it.
type duels [4][16]lanes

// tables holds every comparison of ranks that the rules can ask for.
type tables struct {
	beats [16]*duels // by the attacker's cell; all alike except under Elemental
	plain duels      // what beats points to, except under Elemental

	equal  [4][16]lanes // by side and neighbour: the cards that match it, in the lowest bit
	facing [4][16]uint8 // by side and neighbour: the match rank that it shows, or noRank
	gaps   [6][64]lanes // see gap
}

// noRank is what a wall or a free cell shows on each side. The values lie too
// far from every rank, and from each other, to take part in a Plus.
var noRank = [4]uint8{20, 31, 42, 53}

// gap returns the cards whose rank on one side exceeds that on a lower side by a-b.
func (t *tables) gap(side, lower int, a, b uint8) *lanes {
	return &t.gaps[side*(side-1)/2+lower][(a-b)&63]
}

// A deal is the part of a position that no move changes.
type deal struct {
	rules    board.Rules
	cards    []board.Card // by number
	elements [board.Cells]string

	// Ascension and Descension change ranks as cards land, so each count of
	// the elements on the grid has its own tables, made when first needed.
	// The counts are the digits of one mixed-radix number, node.kin.
	kinStep  [16]uint32 // by card: the value of its element's digit, or 0
	kinRadix [16]uint32
	byKin    []*tables
	spare    []*tables

	elemental [board.Cells]duels
}

// load numbers the cards of p, the mover's hand first, and returns its node.
func (d *deal) load(p *board.Position) node {
	d.rules, d.elements = p.Rules, p.Elements
	d.cards = append(d.cards[:0], make([]board.Card, firstCard)...)
	var seats [2]seat
	for _, who := range []int{p.Turn, 1 - p.Turn} {
		for _, card := range p.Hands[who] {
			seats[who] |= seat(lane(uint(len(d.cards)), 0))
			d.cards = append(d.cards, card)
		}
	}
	n := node{grid: wallCard << (4 * wallCell)}
	for i, cell := range p.Cells {
		if !cell.Free() {
			seats[cell.Owner] |= 1 << i
			n.grid |= uint64(len(d.cards)) << (4 * i)
			d.cards = append(d.cards, cell.Card)
		}
	}
	n.mine, n.theirs = seats[p.Turn], seats[1-p.Turn]

	d.numberKin()
	for cell := range uint(board.Cells) {
		n.kin += d.kinStep[n.at(cell)]
	}
	return n
}

// numberKin gives each element a digit of node.kin and forgets all tables.
func (d *deal) numberKin() {
	d.kinStep = [16]uint32{}
	counts := uint32(1)
	for i, card := range d.cards {
		if card.Element == "" || d.kinStep[i] != 0 || !d.rules.Has(board.Ascension|board.Descension) {
			continue
		}
		radix := uint32(1)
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

func (d *deal) makeTables(kin uint32) *tables {
	if len(d.spare) == 0 {
		d.spare = append(d.spare, new(tables))
	}
	t := d.spare[len(d.spare)-1]
	d.spare, d.byKin[kin], *t = d.spare[:len(d.spare)-1], t, tables{}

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
	for cell := range board.Cells {
		t.beats[cell] = &t.plain
		if d.rules.Has(board.Elemental) {
			t.beats[cell] = &d.elemental[cell]
			d.fillDuels(t.beats[cell], &ranks, cell)
		}
	}
	const centre = 4 // the only cell with a neighbour on every side
	d.fillDuels(&t.plain, &ranks, centre)
	if d.rules.Has(board.Same | board.Plus) {
		d.fillMatches(t, &ranks)
	}
	return t
}

func (d *deal) fillDuels(t *duels, ranks *[16][4]int, cell int) {
	*t = duels{}
	for side := range 4 {
		other := board.Neighbour(cell, side)
		if other == board.Wall {
			continue
		}
		for a := firstCard; a < len(d.cards); a++ {
			attack := ranks[a][side] + d.rules.Affinity(d.cards[a].Element, d.elements[cell])
			for b := firstCard; b < len(d.cards); b++ {
				if d.rules.Beats(attack, ranks[b][board.Opposite(side)]+d.rules.Affinity(d.cards[b].Element, d.elements[other])) {
					t[side][b] |= lane(uint(a), side)
				}
			}
		}
	}
}

func (d *deal) fillMatches(t *tables, ranks *[16][4]int) {
	for side := range 4 {
		for card := range t.facing[side] {
			t.facing[side][card] = noRank[side]
		}
		var withRank [board.Ace + 1]lanes
		for a := firstCard; a < len(d.cards); a++ {
			withRank[ranks[a][side]] |= lane(uint(a), 0)
			for other := range side {
				*t.gap(side, other, uint8(ranks[a][side]), uint8(ranks[a][other])) |= lane(uint(a), side) | lane(uint(a), other)
			}
		}
		for b := firstCard; b < len(d.cards); b++ {
			facing := ranks[b][board.Opposite(side)]
			t.facing[side][b], t.equal[side][b] = uint8(facing), withRank[facing]
		}
		if d.rules.Has(board.SameWall) {
			t.equal[side][wallCard] = withRank[board.Ace]
		}
	}
}
