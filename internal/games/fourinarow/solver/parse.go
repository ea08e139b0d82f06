package solver

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A MoveError says which move of a typed position is wrong, and why.
type MoveError struct {
	Move  int // counted from 1
	Cause string
}

func (e *MoveError) Error() string { return "move " + strconv.Itoa(e.Move) + ": " + e.Cause }

// ErrAmbiguous is the error for text such as "4453 2", whose last number may be a move or a score.
var ErrAmbiguous = errors.New("the last number could be a move or a score")

// Parse reads a position as the columns played, 1 to 7 or a to g from the
// left: "4453", "4 4 5 3", "4,4,5,3", "ddec" and "DDEC" are the same, and "-"
// is the empty board. The last move may end the game. An impossible move gives
// a [*MoveError].
func Parse(text string) (Position, error) {
	fields := strings.FieldsFunc(text, IsSeparator)
	switch {
	case len(fields) == 0:
		return Position{}, errors.New("no moves: the empty board is written -")
	case len(fields) == 1 && fields[0] == "-":
		return Position{}, nil
	case endsInScore(fields):
		return Position{}, ErrAmbiguous
	}
	var p Position
	for _, r := range strings.Join(fields, "") {
		column, cause := p.read(r)
		if cause != "" {
			return Position{}, &MoveError{Move: p.Discs() + 1, Cause: cause}
		}
		p = p.Play(column)
	}
	return p, nil
}

// IsSeparator reports whether r may stand between moves.
func IsSeparator(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

// endsInScore reports whether the last of the fields may be a score: it has a
// sign, or it is a small number that is not written as the moves before it are.
func endsInScore(fields []string) bool {
	moves, last := fields[:len(fields)-1], fields[len(fields)-1]
	if _, err := strconv.Atoi(last); err != nil || len(moves) == 0 {
		return false
	}
	if last[0] == '-' || last[0] == '+' {
		return true
	}
	return len(last) <= 2 && slices.ContainsFunc(moves, func(field string) bool {
		return len(field) > 1 || field < "0" || field > "9"
	})
}

// read returns the column that r names, or the reason why it cannot be played in p.
func (p Position) read(r rune) (column int, cause string) {
	switch {
	case r >= '1' && r < '1'+Width:
		column = int(r - '1')
	case r >= 'a' && r < 'a'+Width:
		column = int(r - 'a')
	case r >= 'A' && r < 'A'+Width:
		column = int(r - 'A')
	default:
		return 0, strconv.QuoteRune(r) + " is not a column: they are 1 to 7, or a to g, from the left"
	}
	switch {
	case p.Lost():
		return 0, "the game is over: move " + strconv.Itoa(p.Discs()) + " made four in a row"
	case p.all == Board:
		return 0, "the game is over: the board is full"
	case !p.CanPlay(column):
		return 0, "column " + string(r) + " is full"
	}
	return column, ""
}
