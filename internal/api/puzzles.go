package api

import (
	"parlor/internal/coach"
	"parlor/internal/progress"
)

type atPuzzle struct {
	ID string `path:"id"`
}

type puzzleTry struct {
	ID   string `path:"id"`
	Body coach.PuzzleTry
}

type dailyQuery struct {
	Game string `path:"game"`
	Date string `query:"date" maxLength:"40" doc:"As 2026-12-31; by default, today in UTC."`
}

type themeList struct {
	Themes []coach.PuzzleTheme `json:"themes"`
}

func puzzleRoutes() []Route {
	return []Route{
		route("GET /games/{game}/puzzles/themes", "listThemes", "List the themes of a game's puzzles",
			func(c *Call, in *atGame) (themeList, error) {
				themes, err := c.Room.Tutor.Themes(in.Game)
				return themeList{themes}, err
			}),
		route("POST /games/{game}/puzzles/next", "nextPuzzle", "Get the puzzle that fits you now",
			func(c *Call, in *atGameWith[*progress.Wish]) (*coach.PuzzleTask, error) {
				return c.Room.Tutor.NextPuzzle(c, c.Player, in.Game, orZero(in.Body))
			}),
		route("GET /games/{game}/puzzles/daily", "dailyPuzzle", "Get everyone's puzzle of the day",
			func(c *Call, in *dailyQuery) (*coach.PuzzleTask, error) {
				return c.Room.Tutor.DailyPuzzle(c, c.Player, in.Game, in.Date)
			}),
		route("GET /puzzles/{id}", "getPuzzle", "Read a puzzle, without its answer",
			func(c *Call, in *atPuzzle) (*coach.PuzzleTask, error) { return c.Room.Tutor.Puzzle(c, c.Player, in.ID) }),
		route("POST /puzzles/{id}/tries", "tryPuzzle", "Try moves in a puzzle",
			func(c *Call, in *puzzleTry) (*coach.PuzzleAnswer, error) {
				return c.Room.Tutor.TryPuzzle(c, c.Player, in.ID, in.Body)
			}),
		route("POST /puzzles/{id}/solution", "giveUpPuzzle", "Give up a puzzle, and see its solution",
			func(c *Call, in *atPuzzle) (*coach.PuzzleSolution, error) {
				return c.Room.Tutor.GiveUpPuzzle(c, c.Player, in.ID)
			}),
		route("POST /tables/{id}/rounds/{n}/study", "study", "Have your errors in a round come back as puzzles",
			func(c *Call, in *atRound) (*coach.StudyBegun, error) {
				return c.Room.Tutor.Study(c, c.Player, in.ID, in.Round)
			}).costly(),
		route("GET /me/mistakes", "countMistakes", "Count your own mistakes that have come back as puzzles",
			func(c *Call, _ *none) (*coach.DueMistakes, error) { return c.Room.Tutor.DueMistakes(c, c.Player) }),
		route("GET /me/progress", "getProgress", "Read your record, rating and puzzles in each game",
			func(c *Call, _ *none) (*coach.Progress, error) { return c.Room.Tutor.Progress(c, c.Player) }).costly(),
	}
}
