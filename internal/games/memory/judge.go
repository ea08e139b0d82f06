package memory

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/games/internal/say"
	"parlor/internal/text"
)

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
		matches := r.Scores[0]
		if j.Verdict == game.Best && j.Exact && len(r.open) == r.Match-1 {
			matches++
		}
		j.Standing = []float64{float64(matches) / float64(len(r.Faces))}
	}
	return j
}

func (r recall) weigh(s sight, place int) game.Judgement {
	aim, best := hard.plan(r, s)
	certain := aim == take || r.cannotMiss()
	j := game.Judgement{Verdict: game.Good, Best: moves(best), Exact: certain}
	who, face, wanted := game.Who(s.Seat), r.seen[place].face, r.wanted()
	stake := r.stake(s.Seat)

	switch {
	case slices.Contains(best, place):
		j.Verdict = game.Best

	case certain && wanted != "" && face != wanted:
		j.Verdict, j.Cost = game.Mistake, stake
		j.Why = text.Untranslated("%s had already seen this %s, and the %s could only be where nobody had looked.", who, face, wanted)
		j.Highlights = game.Highlights(game.HighlightBetter, j.Best...)
		if aim == take {
			ago := r.Turns - r.seen[slices.MinFunc(best, func(a, b int) int { return r.seen[a].when - r.seen[b].when })].turn
			j.Why, j.Highlights = text.Untranslated("%s had seen %s %s earlier.", who, r.theRest(wanted), say.Count(ago, "turn")), known(best...)
		}
		if !r.solo() && stake > 0 { // the next seat gets the match, though that may not decide the round
			j.Verdict, j.Exact = game.Blunder, false
		}

	case aim == take && !r.solo():
		ready := r.seen[best[0]].face
		j.Verdict, j.Cost = game.Mistake, stake/2
		j.Why = text.Untranslated("%s had seen %s, and could have taken them first.", who, r.theRest(ready))
		j.Highlights = known(r.showing(ready)...)

	case r.solo() && face == "", face != "" && face == wanted:
		// A known match waits for a lone seat, and the cards of one come in any order.

	case r.solo() && wanted != "":
		j.Verdict, j.Cost = game.Mistake, stake/2
		j.Why = text.Untranslated("%s had seen that this card was the %s, so it could not match the %s.", who, face, wanted)
		j.Highlights = known(place)

	case aim == hide || aim == pass:
		j.Why = text.Untranslated("Turning a card that had been seen would have shown the others nothing new.")

	default:
		j.Why = text.Untranslated("%s had already seen this %s; a new card would have taught more.", who, face)
	}
	return j
}

// stake returns how much of a seat's prospects hang on one match. Alone, that is
// its part of the board. Otherwise it is the chance that it tips the round between
// the seat and its strongest rival, if each other match falls to either alike.
func (r recall) stake(seat int) (stake float64) {
	if r.solo() {
		return 1 / float64(len(r.Faces))
	}
	lead := r.Scores[seat] - slices.Max(slices.Concat(r.Scores[:seat], r.Scores[seat+1:]))
	others := r.facesLeft() - 1
	chance := math.Ldexp(1, -others) // that the seat takes so many of them
	for taken := range others + 1 {
		switch lead + 2*taken - others {
		case 0: // it parts a win from a loss
			stake += chance
		case -1, 1: // or either from a draw
			stake += chance / 2
		}
		chance *= float64(others-taken) / float64(taken+1)
	}
	return stake
}

// theRest names the closed cards of a face: "the other fox", "both fox cards".
func (r recall) theRest(face string) string {
	switch closed := r.Match - len(r.open); {
	case closed == 1 && r.Match == 2:
		return "the other " + face
	case closed == 1:
		return "the last " + face
	case closed < r.Match:
		return fmt.Sprintf("the other %s %s cards", say.Number(closed), face)
	case closed == 2:
		return fmt.Sprintf("both %s cards", face)
	default:
		return fmt.Sprintf("all %s %s cards", say.Number(closed), face)
	}
}

// known marks places as ones that the seat had seen.
func known(places ...int) []game.Highlight {
	return game.Highlights(game.HighlightKnown, moves(places)...)
}
