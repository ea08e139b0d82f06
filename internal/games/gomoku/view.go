package gomoku

import (
	"slices"

	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
)

// View is the board, which everyone sees whole.
type View struct {
	Cells   string     `json:"cells" doc:"Row by row from the top left: x for a black stone, o for a white one, and a dot for a free crossing."`
	Exactly bool       `json:"exactly" doc:"Whether six in a row win for nobody."`
	Phase   string     `json:"phase" enum:"centre,outside,place,choose,add,choose-again,play" doc:"What the opening rule asks for now, or play if nothing."`
	Black   int        `json:"black" doc:"The seat that has Black, or -1 until that is chosen."`
	Next    string     `json:"next" enum:"black,white" doc:"The colour of the next stone."`
	Last    string     `json:"last,omitempty" doc:"The stone placed last."`
	Won     [][]string `json:"won,omitempty" doc:"The winning lines, each from end to end."`
}

// Event is a stone, a choice in Swap2, or the end of the round.
type Event struct {
	Type   string     `json:"type" enum:"stone,choose,add,win,draw"`
	Seat   int        `json:"seat" doc:"Who moved."`
	Cell   string     `json:"cell,omitempty"`
	Colour string     `json:"colour,omitempty" enum:"black,white" doc:"Of the stone, or the one chosen."`
	Lines  [][]string `json:"lines,omitempty" doc:"The lines that won, each from end to end."`
}

// The phases.
const (
	phaseCentre      = "centre"       // Pro: Black's first stone
	phaseOutside     = "outside"      // Pro: Black's second
	phasePlace       = "place"        // Swap2: the first seat's three stones
	phaseChoose      = "choose"       // Swap2: the second seat takes a colour, or adds
	phaseAdd         = "add"          // Swap2: the second seat's two stones
	phaseChooseAgain = "choose-again" // Swap2: the first seat takes a colour
	phasePlay        = "play"
)

// The moves that are not crossings. A colour's index is its side in a position.
const add = "add"

var colours = []string{inarow.Black: "black", inarow.White: "white"}

// undecided is the seat that has Black before anyone has chosen.
const undecided = -1

func (v View) position() *grid.Position {
	p := grid.From(shape(v.Exactly), v.Cells, slices.Index(colours, v.Next))
	p.Last = v.Last
	return p
}

// inMiddle reports whether a crossing lies in the central 5×5.
func inMiddle(move string) bool {
	x, y := grid.At(move).XY()
	return max(x-side/2, side/2-x, y-side/2, side/2-y) <= 2
}

func legal(v View) []string {
	switch v.Phase {
	case phaseCentre:
		return []string{centre}
	case phaseChoose:
		return append(slices.Clone(colours), add)
	case phaseChooseAgain:
		return slices.Clone(colours)
	}
	moves := shape(v.Exactly).FreeNames(v.Cells)
	if v.Phase == phaseOutside {
		moves = slices.DeleteFunc(moves, inMiddle)
	}
	return moves
}
