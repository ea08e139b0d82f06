package strategy

import "math/bits"

// Features is how many numbers describe a question.
const Features = 44

// Candidate is a question, described for a [Net].
type Candidate struct {
	Ask
	Features [Features]float32
}

// Candidates appends the questions worth a thought to list. With no stock that
// leaves out those sure to fail, which change nothing and could go on for ever.
func (t Turn) Candidates(list []Candidate) []Candidate {
	strict, trusting := t.Odds(false), t.Odds(true)
	me := &t.Of[t.Seat]
	wait, late := t.Stock%t.Seats, 4/float32(4+t.Stock)
	var ranks, offered rankSet
	for a := range t.Asks() {
		ranks |= 1 << a.Rank
		offered |= t.Of[a.Seat].known
	}
	for a := range t.Asks() {
		hit := strict.Hit(t, a)
		if hit == 0 && t.Stock == 0 {
			continue
		}
		them, own, unseen := &t.Of[a.Seat], t.Hand[a.Rank], strict.Unseen[a.Rank]
		placed := Suits - t.Down[a.Rank] - own - unseen
		held := trusting.held(a.Rank)
		catch := float32(unseen) * (1 - held) / float32(max(1, t.Stock))
		miss := 1 - trusting.Hit(t, a)
		list = append(list, Candidate{a, [Features]float32{
			// The rank, in the asker's hand.
			flag(own == 1),
			flag(own == 2),
			flag(own == 3),
			flag(t.Down[a.Rank] > 0 || unseen == 0),

			// What the question gives away.
			flag(me.Known[a.Rank] > 0),
			float32(own-me.Known[a.Rank]) / 2,
			flag(a.Rank == me.Last.Rank && me.Last.Seat >= 0),
			trusting.any(a.Rank, held-trusting.at[a.Rank][a.Seat]),
			flag(placed > them.Known[a.Rank]),

			// What it may bring.
			flag(t.Sure(a)),
			flag(hit == 0),
			hit,
			1 - miss,
			float32(them.Known[a.Rank]) / 2,
			float32(unseen) * trusting.at[a.Rank][a.Seat],
			float32(unseen) * (1 - held) / 2,
			catch * 4,
			flag(int(own+them.Known[a.Rank]) >= t.Book),

			// The seat that is asked.
			float32((a.Seat-t.Seat+t.Seats)%t.Seats-1) / float32(max(1, t.Seats-2)),
			float32(them.Count) / 8,
			float32(them.n) / 6,
			flag(int(them.Known[a.Rank]) == them.Count),
			flag(a.Rank == them.Last.Rank && them.Last.Seat >= 0),

			// The state of the round.
			float32(t.Stock) / 30,
			1 / float32(1+t.Stock),
			flag(t.Seats == 2) - float32(t.Seats-3)/2,
			float32(me.Count) / 8,
			flag(int(own) == me.Count),
			(ranks &^ me.known).size() / 4,
			me.known.size() / 3,
			(ranks & offered &^ (1 << a.Rank)).size() / 2,

			// Whoever is to ask when the stock runs out can all but sweep the table.
			// Each turn takes one card from it, so only a catch changes who that is.
			flag(wait == 0),
			flag(wait == 1),
			flag(wait == 2),
			flag(wait == 0) * late,
			flag(wait == 1) * late,
			flag(wait == 0) * miss * catch * 4,
			flag(wait == 1) * miss * catch * 4,
			flag(t.Stock == 1),

			// Asking again and again for a rank suggests several of it.
			float32(them.wanted[a.Rank]) / 3,
			float32(t.mostWanted(a)) / 3,
			float32(me.wanted[a.Rank]) / 3,
			float32(own) * (1 - miss) / 2,
			float32(own) * held / 2,
		}})
	}
	return list
}

// mostWanted returns how often a rank has been wanted by any seat but the two in a.
func (t Turn) mostWanted(a Ask) (times int8) {
	for seat := range t.Seats {
		if seat != t.Seat && seat != a.Seat {
			times = max(times, t.Of[seat].wanted[a.Rank])
		}
	}
	return times
}

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

func (s rankSet) size() float32 { return float32(bits.OnesCount16(uint16(s))) }
