package triad

import (
	"encoding/json"

	"parlor/internal/games/triad/adviser"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// AdviceRequest asks about the whole ladder, or for the best deck against one rival.
type AdviceRequest struct {
	Rival  string          `json:"rival,omitempty" doc:"The id of a rival. Without one, the advice is about the whole ladder."`
	Search *adviser.Search `json:"search,omitempty" doc:"To take one step at a time: {\"step\":0} at first, and then the last reply's. Without it, one reply has the result."`
}

// Advice is about the ladder (Outlooks and Recommended) or about one rival (the rest).
type Advice struct {
	Outlooks    []Outlook `json:"outlooks,omitempty" doc:"Of the player's deck, by rung."`
	Recommended string    `json:"recommended,omitempty" doc:"The id of the rival to play next."`

	Search *adviser.Search `json:"search,omitempty" doc:"Present while there are steps left."`
	Steps  int             `json:"steps,omitempty" doc:"How many a search takes."`

	Own  *Outlook `json:"own,omitempty" doc:"Of the player's deck, after the first step and the last."`
	Best *Outlook `json:"best,omitempty" doc:"Of the best deck that was found. Absent while there are steps left, or if that does no better."`
}

// Outlook is how a hand fares against a rival.
type Outlook struct {
	Rival      string          `json:"rival"`
	Hand       []cards.ID      `json:"hand"`
	Chances    adviser.Chances `json:"chances" doc:"Percentages, if both seats play equally well."`
	Outmatched bool            `json:"outmatched" doc:"Judged by the chances, the rival's bot and the player's recent losses to it."`
}

func advise(data, request json.RawMessage) (any, error) {
	c, err := cards.Read(data)
	if err != nil {
		return nil, err
	}
	var asked AdviceRequest
	if !decodes(request, &asked) || asked.Rival != "" && cards.Rung(asked.Rival) < 0 {
		return nil, text.New("triad.bad.adviceRequest", text.Args{"rival": `{"rival":"nibs"}`, "ladder": "{}"})
	}
	a := &adviser.Adviser{Catalogue: c}
	if asked.Rival == "" {
		return ladderAdvice(a), nil
	}
	return rivalAdvice(a, &cards.Ladder[cards.Rung(asked.Rival)], asked.Search)
}

func ladderAdvice(a *adviser.Adviser) Advice {
	advice := Advice{Recommended: a.Recommend().ID}
	for i := range cards.Ladder {
		rival := &cards.Ladder[i]
		advice.Outlooks = append(advice.Outlooks, *outlook(a, rival, a.Hand(rival)))
	}
	return advice
}

// rivalAdvice takes one step of a search, or without one makes a whole search.
func rivalAdvice(a *adviser.Adviser, rival *cards.Rival, search *adviser.Search) (Advice, error) {
	advice := Advice{Steps: adviser.Steps}
	var found []cards.ID
	switch {
	case search == nil:
		found = a.BestHand(rival)
	case !a.Fits(rival, *search):
		return Advice{}, text.New("triad.bad.search")
	default:
		next := a.Advance(rival, *search)
		if !next.Done() {
			if advice.Search = &next; search.Step == 0 {
				advice.Own = outlook(a, rival, a.Hand(rival))
			}
			return advice, nil
		}
		found = next.Hands[0]
	}
	// These deals are not the search's, whose luck would flatter its winner.
	advice.Own = outlook(a, rival, a.Hand(rival))
	if best := outlook(a, rival, found); best.Chances.Share() > advice.Own.Chances.Share() && !adviser.SameHand(rival, found, advice.Own.Hand) {
		advice.Best = best
	}
	return advice, nil
}

func outlook(a *adviser.Adviser, rival *cards.Rival, hand []cards.ID) *Outlook {
	chances := a.Chances(rival, hand)
	return &Outlook{rival.ID, hand, chances, a.Outmatched(rival, chances)}
}
