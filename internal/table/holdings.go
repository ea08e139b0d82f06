package table

import (
	"cmp"
	"slices"
)

// unknownPlayer is the id of someone who joined a round before records said who.
// No player has it, so they appear as a former player does.
const unknownPlayer = "unknown"

// Holding says who had a seat in a round, from one ply until the seat's next holding.
type Holding struct {
	Holder
	Seat  int
	From  int
	Guest bool // shares the screen of the player in an earlier seat
}

// Holdings returns who had each seat at the deal, and then each person who took
// a reopened seat. A seat stays its holder's while it is lent or open, and for
// good once it has resigned.
func (r *Record) Holdings() []Holding {
	holdings := make([]Holding, len(r.Holders))
	for seat, h := range r.Holders {
		if h.Player != "" {
			h.Bot = "" // who only stood in
		}
		holdings[seat] = Holding{Holder: h, Seat: seat, Guest: Guest(r.Holders, seat)}
	}
	var resigned []int
	for ply, e := range r.Entries {
		switch {
		case e.Kind == Resign:
			resigned = append(resigned, e.Seat)
		case e.Kind == Join && !slices.Contains(resigned, e.Seat):
			holdings = append(holdings, e.holding(ply))
		}
	}
	return holdings
}

// holding returns what a [Join] at the given ply begins.
func (e Entry) holding(ply int) Holding {
	return Holding{Holder: Holder{Player: cmp.Or(e.Player, unknownPlayer)}, Seat: e.Seat, From: ply}
}

// HoldingAt returns the one of holdings that had a seat at the given ply.
func HoldingAt(holdings []Holding, seat, ply int) Holding {
	for _, h := range slices.Backward(holdings) {
		if h.Seat == seat && h.From <= ply {
			return h
		}
	}
	return Holding{Seat: seat}
}

// LastHoldings returns the latest holding of each seat. The round's result is theirs.
func (r *Record) LastHoldings() []Holding {
	last := make([]Holding, len(r.Holders))
	for _, h := range r.Holdings() {
		last[h.Seat] = h
	}
	return last
}

// Holdings is [Record.Holdings], at no cost.
func (r *Round) Holdings() []Holding { return r.holdings }

// LastHolding returns the latest holding of a seat.
func (r *Round) LastHolding(seat int) Holding { return HoldingAt(r.holdings, seat, r.Ply()) }

// Spared reports whether somebody else has had the playing of a person's seat,
// so that the person must not lose what they staked.
func (r *Round) Spared(seat int) bool { return slices.Contains(r.spared, seat) }

// noteHolder follows what the next entry does to its seat.
func (r *Round) noteHolder(e Entry) {
	if r.Resigned(e.Seat) {
		return
	}
	if e.Kind == Join {
		r.holdings = append(r.holdings, e.holding(r.Ply()))
	}
	if (e.Kind == Reissue || r.byStandIn(e)) && !r.Spared(e.Seat) {
		r.spared = append(r.spared, e.Seat)
	}
}

// byStandIn reports whether e is a bot's move in a person's seat.
func (r *Record) byStandIn(e Entry) bool {
	return e.Kind == Move && e.Bot != "" && e.Seat < len(r.Holders) && r.Holders[e.Seat].Player != ""
}

// NamedAs returns the record's holders with each guest named as on seats, and
// whether that changes any. Guests are often named after the deal.
func (r *Record) NamedAs(seats []Seat) (holders []Holder, changed bool) {
	holders = slices.Clone(r.Holders)
	for seat, h := range holders {
		if seat < len(seats) && h.Player != "" && seats[seat].Player == h.Player {
			holders[seat].Name, holders[seat].Avatar = seats[seat].Name, seats[seat].Avatar
		}
	}
	return holders, !slices.Equal(holders, r.Holders)
}

// WithoutGuestsOf returns the record's holders with no names for a player's
// guests, and whether that changes any.
func (r *Record) WithoutGuestsOf(player string) (holders []Holder, changed bool) {
	holders = slices.Clone(r.Holders)
	for seat, h := range holders {
		if h.Player == player {
			holders[seat].Name, holders[seat].Avatar = "", ""
		}
	}
	return holders, !slices.Equal(holders, r.Holders)
}

// Outline returns entries with each move left zero, and none after the last that is
// not a move. That is enough to tell who held the seats, and cheap to read.
func Outline(entries []Entry) []Entry {
	outline := []Entry{}
	for ply, e := range entries {
		if e.Kind != Move {
			outline = append(append(outline, make([]Entry, ply-len(outline))...), e)
		}
	}
	return outline
}
