package game

import "parlor/internal/text"

// Query asks for the analysis of a position.
type Query struct {
	Options  Options  `json:"options,omitempty"`
	Position string   `json:"position,omitempty" maxLength:"4096" doc:"In the game's own notation. Empty for the start."`
	Moves    []string `json:"moves,omitempty" maxItems:"225" doc:"Played from the position."`
	First    int      `json:"first,omitempty" minimum:"0" maximum:"1" doc:"The seat that made the first move, unless the position itself says whose turn it is."`
}

// Analysis is a position with the value of each move.
type Analysis[V any] struct {
	Position string  `json:"position" doc:"The position reached, to copy or to ask about again."`
	View     V       `json:"view"`
	Turn     int     `json:"turn" doc:"The seat to move, or -1 when the game is over."`
	Scores   []int   `json:"scores"`
	Winners  []int   `json:"winners"`
	Moves    []Value `json:"moves" doc:"Every legal move."`
}

// Value is what a move leads to under best play, for the side that makes it.
type Value struct {
	Move    string       `json:"move"`
	Outcome Outcome      `json:"outcome" enum:"win,draw,loss,unknown"`
	Score   int          `json:"score" doc:"On the game's own scale; higher is better."`
	Message text.Message `json:"message"`
	Words   string       `json:"words" doc:"The message in English, such as \"wins in 7\"."` // set by [Game.Analyse]
	Best    bool         `json:"best"`
	Exact   bool         `json:"exact" doc:"False for an estimate."`
	Line    []string     `json:"line,omitempty" doc:"A forced win that starts with the move, with both sides' moves. Only some games give it, for best moves."`
}

// AtMove returns err as the reason why the nth move of a typed line, counted
// from 1, cannot be played.
func AtMove(n int, err error) error {
	return text.New("game.atMove", text.Args{"move": n, "reason": text.Of(err)})
}

// Outcome is how a round ends for one side.
type Outcome string

// The outcomes. A search that runs out of budget finds [Unknown].
const (
	Win     Outcome = "win"
	Draw    Outcome = "draw"
	Loss    Outcome = "loss"
	Unknown Outcome = "unknown"
)
