package memory

import (
	"strconv"

	"parlor/internal/game"
	"parlor/internal/games/internal/say"
	"parlor/internal/text"
)

// hint advises from the cards that have been turned, and so gives nothing away.
func hint(s sight) game.Hint {
	if s.View.Phase == Dealt {
		return game.Hint{Move: begin, Why: text.Untranslated("Start the clock."), Exact: true}
	}
	r := remember(s, nil)
	aim, places := hard.plan(r, s)
	place := places[s.Dice.IntN(len(places))]
	h := game.Hint{Move: strconv.Itoa(place), Why: r.reason(aim), Exact: aim == take || r.cannotMiss()}
	if aim == take {
		face := r.seen[place].face
		h.Why, h.Highlights = text.Untranslated("You have seen %s.", r.theRest(face)), known(r.showing(face)...)
	}
	return h
}

// reason says why the next card should serve an aim other than take.
func (r recall) reason(aim aim) text.Message {
	switch wanted := r.wanted(); {
	case aim == pass:
		return text.Untranslated("Whoever turns the next new card will probably give matches away, so turn two that have been seen.")
	case r.spoilt() && len(r.fresh) == 0:
		return text.Untranslated("This turn is a miss, and every card has been seen, so any will do.")
	case r.spoilt() && aim == hide:
		return text.Untranslated("This turn is a miss, so show nothing new: turn a card that has been seen.")
	case r.spoilt():
		return text.Untranslated("This turn is a miss, so use it to see a new card.")
	case aim == hide && r.seen[r.open[0]].times > 1:
		return text.Untranslated("Finish the turn with another card that has been seen, and it gives nothing away.")
	case aim == hide:
		return text.Untranslated("A guess at the other %s would probably show a match that you cannot take, so turn a card that has been seen.", wanted)
	case r.cannotMiss() && wanted != "":
		return text.Untranslated("No other card can be the %s.", wanted)
	case r.cannotMiss() && r.facesLeft() == 1:
		return text.Untranslated("Only one match is left.")
	case r.cannotMiss():
		return text.Untranslated("Whatever this new card shows, you have seen the rest of its match.")
	case wanted != "":
		return text.Untranslated("You need another %s, and this is one of %s not yet turned.", wanted, say.Count(len(r.fresh), "card"))
	case len(r.known) == 0:
		return text.Untranslated("None of the closed cards has been seen, so any will do.")
	}
	return text.Untranslated("You have not seen a whole match, so start with a new card.")
}
