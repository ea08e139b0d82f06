package memory

import (
	"strconv"

	"parlor/internal/game"
	"parlor/internal/text"
)

// hint advises from the cards that have been turned, and so gives nothing away.
func hint(s sight) game.Hint {
	if s.View.Phase == Dealt {
		return game.Hint{Move: begin, Why: text.New("memory.hint.begin"), Exact: true}
	}
	r := remember(s, nil)
	aim, places := hard.plan(r, s)
	place := places[s.Dice.IntN(len(places))]
	h := game.Hint{Move: strconv.Itoa(place), Why: r.reason(aim), Exact: aim == take || r.cannotMiss()}
	if aim == take {
		face := r.seen[place].face
		rest := r.showing(face)
		h.Why, h.Highlights = text.New("memory.hint.seenAll", text.Args{"count": len(rest), "face": r.faceName(face)}), known(rest...)
		if len(r.open) > 0 {
			h.Why = text.New("memory.hint.seenRest", text.Args{"count": len(rest), "card": r.name(r.open[0])})
		}
	}
	return h
}

// reason says why the next card should serve an aim other than take.
func (r recall) reason(aim aim) text.Message {
	switch wanted := r.wanted(); {
	case aim == pass:
		return text.New("memory.hint.pass")
	case r.spoilt() && len(r.fresh) == 0:
		return text.New("memory.hint.spoiltAny")
	case r.spoilt() && aim == hide:
		return text.New("memory.hint.spoiltHide")
	case r.spoilt():
		return text.New("memory.hint.spoiltExplore")
	case aim == hide && r.seen[r.open[0]].times > 1:
		return text.New("memory.hint.finishPass")
	case aim == hide:
		return text.New("memory.hint.noGuess", text.Args{"card": r.name(r.open[0])})
	case r.cannotMiss() && wanted != "":
		return text.New("memory.hint.onlyPlace", text.Args{"card": r.name(r.open[0])})
	case r.cannotMiss() && r.facesLeft() == 1:
		return text.New("memory.hint.lastMatch")
	case r.cannotMiss():
		return text.New("memory.hint.anyNew")
	case wanted != "":
		return text.New("memory.hint.guess", text.Args{"card": r.name(r.open[0]), "count": len(r.fresh)})
	case len(r.known) == 0:
		return text.New("memory.hint.noneSeen")
	}
	return text.New("memory.hint.explore")
}
