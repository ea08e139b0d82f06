package table

import "slices"

// Upgraded is a table of format 1, with what that format left unsaid.
type Upgraded struct {
	Header  Header
	Joins   []Joiner
	Results []Result
}

// Joiner says who made the [Join] at one ply of one round.
type Joiner struct {
	Round, Ply int
	Player     string
}

// Upgrade brings a table of format 1 up to date. It is given all the table's
// rounds in order, and needs no rules. Of their entries it needs only those that
// are not moves: any other may be left zero.
func Upgrade(header Header, rounds []Record) Upgraded {
	u := Upgraded{Header: header}
	u.Header.Format = HeaderFormat
	counted := 0 // rounds from this one on that went into tallies
	for i, r := range slices.Backward(rounds) {
		if r.Result != nil && !r.Result.Abandoned {
			counted++
		}
		after := header.Holders()
		if i+1 < len(rounds) {
			after = rounds[i+1].Holders
		}
		r.Entries = slices.Clone(r.Entries)
		for _, h := range r.LastHoldings() {
			if h.Player != unknownPlayer || h.Seat >= len(after) {
				continue
			}
			if player := after[h.Seat].Player; r.heldToTheEnd(h) && header.sawEnd(player, counted) {
				r.Entries[h.From].Player = player
				u.Joins = append(u.Joins, Joiner{r.Round, h.From, player})
			}
		}
		// Format 1 kept no time of the end, and the deal comes nearest.
		u.Results = append(u.Results, r.OldResults(header.ID, r.Dealt)...)
		if r.Result == nil && r.Round == header.Round {
			u.Header.Reopened = r.reissuedSeats()
		}
	}
	return u
}

// heldToTheEnd reports whether a seat was not reopened again after h began.
func (r *Record) heldToTheEnd(h Holding) bool {
	return !slices.ContainsFunc(r.Entries[h.From:], func(e Entry) bool { return e.Seat == h.Seat && e.Kind == Reissue })
}

// sawEnd reports whether a player may have been seated at the end of each of the
// table's last so many counted rounds. A tally of format 1 began at zero with each
// new holder, so a smaller one proves that they came later.
func (h *Header) sawEnd(player string, rounds int) bool {
	seats := h.SeatsOf(player)
	if len(seats) == 0 {
		return player != ""
	}
	tally := h.Seats[seats[0]].OldTally
	return tally.Wins+tally.Losses+tally.Draws >= rounds
}

func (r *Record) reissuedSeats() (seats []int) {
	for _, e := range r.Entries {
		if e.Kind == Reissue && !slices.Contains(seats, e.Seat) {
			seats = append(seats, e.Seat)
		}
	}
	return seats
}
