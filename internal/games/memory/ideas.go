package memory

import (
	"parlor/internal/game"
	"parlor/internal/text"
)

// The ids of the ideas.
const (
	ideaRecall      = "recall"
	ideaTakeFirst   = "takeFirst"
	ideaElimination = "elimination"
	ideaExplore     = "explore"
	ideaHide        = "hide"
)

var ideas = []game.Idea{
	{ID: ideaRecall, Name: text.New("memory.idea.recall"), Meaning: text.New("memory.idea.recallMeaning")},
	{ID: ideaTakeFirst, Name: text.New("memory.idea.takeFirst"), Meaning: text.New("memory.idea.takeFirstMeaning")},
	{ID: ideaElimination, Name: text.New("memory.idea.elimination"), Meaning: text.New("memory.idea.eliminationMeaning")},
	{ID: ideaExplore, Name: text.New("memory.idea.explore"), Meaning: text.New("memory.idea.exploreMeaning")},
	{ID: ideaHide, Name: text.New("memory.idea.hide"), Meaning: text.New("memory.idea.hideMeaning")},
}
