package gofish

import (
	"parlor/internal/game"
	"parlor/internal/text"
)

// The ids of the ideas.
const (
	ideaListen   = "listen"
	ideaRuledOut = "ruledOut"
	ideaOdds     = "odds"
	ideaSecret   = "secret"
	ideaNearBook = "nearBook"
)

var ideas = []game.Idea{
	{ID: ideaListen, Name: text.New("gofish.idea.listen"), Meaning: text.New("gofish.idea.listenMeaning")},
	{ID: ideaRuledOut, Name: text.New("gofish.idea.ruledOut"), Meaning: text.New("gofish.idea.ruledOutMeaning")},
	{ID: ideaOdds, Name: text.New("gofish.idea.odds"), Meaning: text.New("gofish.idea.oddsMeaning")},
	{ID: ideaSecret, Name: text.New("gofish.idea.secret"), Meaning: text.New("gofish.idea.secretMeaning")},
	{ID: ideaNearBook, Name: text.New("gofish.idea.nearBook"), Meaning: text.New("gofish.idea.nearBookMeaning")},
}
