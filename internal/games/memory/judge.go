package memory

import (
	"fmt"
	"slices"
	"strconv"

	"parlor/internal/game"
)

// hint advises from the cards that have been turned, and so gives nothing away.
func hint(s sight) game.Hint {
	if s.View.Phase == Dealt {
		return game.Hint{Move: begin, Why: "Start the clock.", Exact: true}
	}
	r := remember(s, nil)
	aim, places := hard.plan(r, s)
	place := places[s.Dice.IntN(len(places))]
	h := game.Hint{Move: strconv.Itoa(place), Why: reasons[aim]}
	if aim == take {
		face := r.seen[place].face
		h.Why = phrase("You have seen %s.", r.theRest(face))
		h.Marks, h.Exact = marks(game.MarkKnown, r.showing(face)), true
	}
	return h
}

var reasons = map[aim]game.Phrase{
	explore: "No match is certain, and this card has not been turned yet.",
	hide:    "A new card would probably help the others more, so turn one that has been seen.",
	pass:    "Whoever turns the next new card will probably give matches away, so turn two that have been seen.",
}

// judge weighs a move against a perfect memory of the cards turned before it. What
// the move turned up plays no part.
func judge(s sight, played string) game.Judgement {
	r := remember(s, nil)
	j := game.Judgement{Verdict: game.Best, Best: []string{begin}, Exact: true}
	if r.Phase != Dealt {
		place, _ := strconv.Atoi(played)
		j = r.weigh(s, place)
	}
	if r.solo() { // a lone seat always has the whole score, so draw its progress
		j.Standing = []float64{float64(r.Scores[0]) / float64(len(r.Faces))}
	}
	return j
}

func (r recall) weigh(s sight, place int) game.Judgement {
	aim, best := hard.plan(r, s)
	j := game.Judgement{Verdict: game.Good, Best: moves(best), Exact: aim == take}
	who, face, wanted := game.Who(s.Seat), r.seen[place].face, r.wanted()
	point := 1 / float64(len(r.Faces)) // the share of the round that one match is

	switch {
	case slices.Contains(best, place):
		j.Verdict = game.Best

	case aim == take && wanted != "":
		ago := r.Turns - r.seen[slices.MinFunc(best, func(a, b int) int { return r.seen[a].when - r.seen[b].when })].turn
		j.Verdict, j.Cost = game.Mistake, point
		j.Why = phrase("%s had seen %s %s earlier.", who, r.theRest(wanted), count(ago, "turn"))
		j.Marks = marks(game.MarkKnown, best)
		if !r.solo() { // the next seat gains the point that this one loses
			j.Verdict, j.Cost = game.Blunder, 2*point
		}

	case aim == take && !r.solo():
		ready := r.seen[best[0]].face
		j.Verdict, j.Cost = game.Mistake, point
		j.Why = phrase("%s had seen %s, and could have taken them first.", who, r.theRest(ready))
		j.Marks = marks(game.MarkKnown, r.showing(ready))

	case r.solo() && face == "":
		// A known match waits for a lone seat, so a fresh card loses nothing.

	case r.solo() && wanted != "" && face != wanted:
		j.Verdict, j.Cost = game.Mistake, point/2
		j.Why = phrase("%s had seen that this card was the %s, so it could not match the %s.", who, face, wanted)
		j.Marks = marks(game.MarkKnown, []int{place})

	case aim == hide || aim == pass:
		j.Why = "Turning a card that had been seen would have shown the others nothing new."

	default:
		j.Why = phrase("%s had already seen this %s; a new card would have taught more.", who, face)
	}
	return j
}

// theRest names the closed cards of a face: "the other fox", "both fox cards".
func (r recall) theRest(face string) string {
	closed := r.Match - len(r.open)
	number := [...]string{2: "two", 3: "three", 4: "four"}[closed]
	switch {
	case closed == 1 && r.Match == 2:
		return "the other " + face
	case closed == 1:
		return "the last " + face
	case closed < r.Match:
		return fmt.Sprintf("the other %s %s cards", number, face)
	case closed == 2:
		return fmt.Sprintf("both %s cards", face)
	}
	return fmt.Sprintf("all %s %s cards", number, face)
}

func phrase(format string, args ...any) game.Phrase { return game.Phrase(fmt.Sprintf(format, args...)) }

// count returns "1 turn" or "3 turns".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func marks(kind game.MarkKind, places []int) []game.Mark {
	var all []game.Mark
	for _, move := range moves(places) {
		all = append(all, game.Mark{At: move, Kind: kind})
	}
	return all
}
