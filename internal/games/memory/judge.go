package memory

import (
	"math"
	"slices"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/text"
)

// judge weighs a move against a perfect memory of the cards turned before it. What
// the move turned up plays no part.
func judge(s sight, played string) game.Judgement {
	r := remember(s, nil)
	j := game.Judgement{Verdict: game.Best, Best: []string{begin}, Exact: true, Formality: true}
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
	face, wanted, stake := r.seen[place].face, r.wanted(), r.stake(s.Seat)

	switch {
	case slices.Contains(best, place):
		j.Verdict, j.Why = game.Best, r.praise(aim, place)
		if aim == take && len(best) == 1 && len(r.known) > 1 {
			j.Only, j.Idea = true, ideaRecall
		}

	case certain && wanted != "" && face != wanted:
		j.Verdict, j.Cost = game.Mistake, stake
		if aim == take {
			j.Why, j.Highlights = r.overlooked(best), known(best...)
			j.Idea, j.Line = ideaRecall, j.Best
			_, j.Depth = r.ages(best) // looking back is what it takes here
		} else {
			j.Why = text.New("memory.why.onlyPlace", text.Args{"seen": r.name(place), "card": r.name(r.open[0])})
			j.Highlights = game.Highlights(game.HighlightBetter, j.Best...)
			j.Idea, j.Line = ideaElimination, j.Best
		}
		if !r.solo() && stake > 0 { // the next seat gets the match, though that may not decide the round
			j.Verdict, j.Exact = game.Blunder, false
		}

	case aim == take && !r.solo():
		ready := r.seen[best[0]].face
		j.Verdict, j.Cost = game.Mistake, stake/2
		j.Why = text.New("memory.why.leftMatch", text.Args{"count": r.Match, "face": r.faceName(ready)})
		j.Highlights = known(r.showing(ready)...)
		j.Idea, j.Line = ideaTakeFirst, moves(r.showing(ready))
		_, j.Depth = r.ages(r.showing(ready))

	case r.solo() && face == "", face != "" && face == wanted:
		// A known match waits for a lone seat, and the cards of one come in any order.

	case r.solo() && wanted != "":
		j.Verdict, j.Cost = game.Mistake, stake/2
		j.Why = text.New("memory.why.knownMiss", text.Args{"seen": r.name(place), "card": r.name(r.open[0])})
		j.Highlights, j.Idea = known(place), ideaExplore
		_, j.Depth = r.ages([]int{place})

	case aim == hide || aim == pass:
		j.Why, j.Idea = text.New("memory.why.showedMore"), ideaHide

	default:
		j.Why, j.Idea = text.New("memory.why.learntNothing", text.Args{"seen": r.name(place)}), ideaExplore
	}
	return j
}

// praise says why one of the best cards was right, unless it was only a guess.
func (r recall) praise(aim aim, place int) text.Message {
	switch {
	case aim == take && len(r.open) > 0:
		ago, _ := r.ages([]int{place})
		return text.New("memory.why.remembered", text.Args{"ago": ago})
	case aim == take:
		return text.New("memory.why.tookMatch", text.Args{"count": r.Match, "face": r.faceName(r.seen[place].face)})
	case aim != explore && !r.solo():
		return text.New("memory.why.showedNothing")
	}
	return text.Message{}
}

// overlooked says when the known cards that would have made the match were seen.
func (r recall) overlooked(rest []int) text.Message {
	card := r.name(r.open[0])
	least, most := r.ages(rest)
	if least == most {
		return text.New("memory.why.overlooked", text.Args{"card": card, "count": len(rest), "ago": least})
	}
	return text.New("memory.why.overlookedApart", text.Args{"card": card, "count": len(rest), "least": least, "most": most})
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

// known marks places as ones that the seat had seen.
func known(places ...int) []game.Highlight {
	return game.Highlights(game.HighlightKnown, moves(places)...)
}
