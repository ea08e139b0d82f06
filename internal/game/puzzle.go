package game

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"parlor/internal/text"
)

// Puzzle is a position with a proven answer. It holds all that is needed to
// play it, so one made from a player's mistake outlives its table.
type Puzzle struct {
	ID    string `json:"id,omitempty"` // the game's id, a hyphen and a hash of the task; set by this package
	Theme string `json:"theme"`        // the ID of one of the game's ideas
	Level int    `json:"level"`        // from 1 to [MaxLevel]

	Goal   Goal `json:"goal" enum:"win,save"`
	Within int  `json:"within,omitempty"` // the most moves that the win to be made, or escaped, may take; 0 for any

	Options  Options `json:"options,omitempty"`
	Position string  `json:"position"` // in the game's own notation; the solver is to move

	// Solution has both sides' moves until the puzzle is solved, which for
	// [GoalWin] is the end of the round. Other moves that meet the goal are right too.
	Solution []string `json:"solution"`
}

// MaxLevel tops the scale of puzzles and of players. Level 1 suits a small
// child, 5 someone who plays often, and 10 tests a club player.
const MaxLevel = 10

// Goal is what a puzzle asks for.
type Goal string

// The goals.
const (
	GoalWin  Goal = "win"
	GoalSave Goal = "save" // do not lose
)

// Task returns the goal as the solver is told it.
func (p Puzzle) Task() text.Message {
	switch {
	case p.Goal == GoalSave && p.Within > 0:
		return text.New("game.taskHold", text.Args{"moves": p.Within})
	case p.Goal == GoalSave:
		return text.New("game.taskSave")
	case p.Within == 0:
		return text.New("game.taskWin")
	}
	return text.New("game.taskWinWithin", text.Args{"moves": p.Within})
}

// Puzzles is how a game sets and checks puzzles. Like a judge, each function
// bounds its search by a count of nodes and gives the same answer every time.
type Puzzles[V, E any] struct {
	// List holds the built-in puzzles, a JSON object a line, as package
	// puzzlemaker writes them. It is not read until a puzzle is asked for.
	List []byte

	// Make returns the puzzle that a position of a real round holds, without its
	// ID, or false if it has none that can be proved from what the seat sees.
	Make func(Sight[V, E]) (Puzzle, bool)

	// Open returns the round at a puzzle's position.
	Open func(Puzzle) (State[V, E], error)

	// Check answers a legal move of the solver's, who has already made the given
	// number of right ones. It accepts every move that meets the goal.
	Check func(p Puzzle, sight Sight[V, E], made int, move string) Check

	// Key returns text that a puzzle shares only with its mirror images and
	// with other ways of writing its position.
	Key func(Puzzle) string
}

// Check is the answer to one move in a puzzle.
type Check struct {
	Right  bool
	Solved bool

	// Reply is the other side's next move: the best defence against a right move,
	// or the one that punishes a wrong one. It may be empty only if the move
	// solves the puzzle, is wrong, or ends the round.
	Reply string

	Why        text.Message // always there for a wrong move and for the one that solves
	Highlights []Highlight

	// Line, optional, shows why a wrong move fails. It starts with that move and Reply.
	Line []string
}

// PuzzleGame returns the id of the game that a puzzle's id belongs to.
func PuzzleGame(id string) string {
	gameID, _, _ := strings.Cut(id, "-")
	return gameID
}

// identified returns p with its ID. That depends only on the task, so an address
// that was shared still works after the list is made again with the same puzzle.
func (p Puzzle) identified(gameID string) Puzzle {
	hash := sha256.Sum256(fmt.Appendln(nil, map[string]any(p.Options), p.Position, p.Goal, p.Within))
	p.ID = fmt.Sprintf("%s-%x", gameID, hash[:5])
	return p
}

// readPuzzles panics on a bad list, which is compiled in and tested.
func readPuzzles(gameID string, list []byte) (all []Puzzle) {
	for line := range bytes.Lines(list) {
		var p Puzzle
		if err := json.Unmarshal(line, &p); err != nil {
			panic(fmt.Sprintf("puzzle %d of %s: %v", len(all)+1, gameID, err))
		}
		all = append(all, p.identified(gameID))
	}
	return all
}
