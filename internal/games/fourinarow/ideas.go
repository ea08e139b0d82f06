package fourinarow

import (
	"parlor/internal/game"
	"parlor/internal/text"
)

// The ids of the ideas.
const (
	ideaFour     = "four"
	ideaBlock    = "block"
	ideaPoisoned = "poisoned"
	ideaFork     = "fork"
	ideaStacked  = "stacked"
	ideaForcing  = "forcing"
	ideaWasted   = "wasted"
	ideaDefence  = "defence"
	ideaZugzwang = "zugzwang"
	ideaParity   = "parity"
	ideaLong     = "long"
)

// ideas are in the order in which players tend to learn them.
var ideas = []game.Idea{
	{ID: ideaFour, Name: text.New("fourinarow.ideaFour"), Meaning: text.New("fourinarow.meaningFour")},
	{ID: ideaBlock, Name: text.New("fourinarow.ideaBlock"), Meaning: text.New("fourinarow.meaningBlock")},
	{ID: ideaPoisoned, Name: text.New("fourinarow.ideaPoisoned"), Meaning: text.New("fourinarow.meaningPoisoned")},
	{ID: ideaFork, Name: text.New("fourinarow.ideaFork"), Meaning: text.New("fourinarow.meaningFork")},
	{ID: ideaStacked, Name: text.New("fourinarow.ideaStacked"), Meaning: text.New("fourinarow.meaningStacked")},
	{ID: ideaForcing, Name: text.New("fourinarow.ideaForcing"), Meaning: text.New("fourinarow.meaningForcing")},
	{ID: ideaWasted, Name: text.New("fourinarow.ideaWasted"), Meaning: text.New("fourinarow.meaningWasted")},
	{ID: ideaDefence, Name: text.New("fourinarow.ideaDefence"), Meaning: text.New("fourinarow.meaningDefence")},
	{ID: ideaZugzwang, Name: text.New("fourinarow.ideaZugzwang"), Meaning: text.New("fourinarow.meaningZugzwang")},
	{ID: ideaParity, Name: text.New("fourinarow.ideaParity"), Meaning: text.New("fourinarow.meaningParity")},
	{ID: ideaLong, Name: text.New("fourinarow.ideaLong"), Meaning: text.New("fourinarow.meaningLong")},
}
