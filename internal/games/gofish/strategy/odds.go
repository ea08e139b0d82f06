package strategy

// doubt is how much less likely a card is to be of a rank that its holder passed
// over a sure ask for. It is not zero, since people forget and some bluff.
const doubt = 0.1

// Odds estimates where the cards are that the seat to ask has not seen.
type Odds struct {
	Unseen Hand // cards that are neither laid down, nor its own, nor known

	// at is the chance that any one unseen card of a rank is with a seat. It is
	// zero exactly where that is ruled out, and set only for the asker's ranks.
	at [Ranks][MaxSeats]float32
}

// Unseen counts the cards that the seat to ask cannot place.
func (t Turn) Unseen() (unseen Hand) {
	for rank := range unseen {
		unseen[rank] = Suits - t.Down[rank] - t.Hand[rank]
		for seat := range t.Seats {
			if seat != t.Seat {
				unseen[rank] -= t.Of[seat].Known[rank]
			}
		}
	}
	return unseen
}

// Odds spreads each blank over the unseen cards that it can be, and then each
// unseen card over the blanks and the stock: one step of Sinkhorn's scaling.
// With trust, it also reads the asks that a seat did not make.
func (t Turn) Odds(trust bool) Odds {
	o := Odds{Unseen: t.Unseen()}
	discount := float32(0)
	if trust {
		discount = 1 - doubt
	}
	var own, live rankSet
	for rank := range Ranks {
		if o.Unseen[rank] > 0 {
			live |= 1 << rank
		}
		if t.Hand[rank] > 0 {
			own |= 1 << rank
		}
	}
	total := o.Unseen.sum(live)
	for seat := range t.Seats {
		h := &t.Of[seat]
		for i := 0; i < h.n && seat != t.Seat; i++ {
			may, passed := h.blanks[i].may&live, h.blanks[i].passed&h.blanks[i].may&live
			weight := 1 / (total - o.Unseen.sum(live&^may) - discount*o.Unseen.sum(passed))
			for rank := range (may & own).all() {
				o.at[rank][seat] += weight * (1 - discount*float32(passed>>rank&1))
			}
		}
	}
	for rank := range (own & live).all() {
		sum := float32(t.Stock) / total
		for _, weight := range o.at[rank] {
			sum += weight
		}
		for seat := range t.Seats {
			o.at[rank][seat] /= sum
		}
	}
	return o
}

// Hit returns the chance that the seat asked has the rank.
func (o *Odds) Hit(t Turn, a Ask) float32 {
	if t.Sure(a) {
		return 1
	}
	return o.any(a.Rank, o.at[a.Rank][a.Seat])
}

// held returns the chance that any one unseen card of a rank is in some hand.
func (o *Odds) held(rank int) (chance float32) {
	for _, p := range o.at[rank] {
		chance += p
	}
	return chance
}

// any returns the chance that at least one unseen card of a rank is in a place,
// given the chance for each.
func (o *Odds) any(rank int, each float32) float32 {
	miss := float32(1)
	for range o.Unseen[rank] {
		miss *= 1 - each
	}
	return 1 - miss
}

func (h *Hand) sum(ranks rankSet) float32 {
	n := int8(0)
	for rank := range ranks.all() {
		n += h[rank]
	}
	return float32(n)
}
