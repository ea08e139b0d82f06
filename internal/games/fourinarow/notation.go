package fourinarow

import (
	"cmp"
	"errors"
	"strings"
	"unicode"

	"parlor/internal/games/fourinarow/solver"
)

// Fields splits typed text at whatever may stand between moves, and at the
// quotes and brackets that a spreadsheet or a program puts round them.
func Fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return solver.IsSeparator(r) || strings.ContainsRune("\"'[]\ufeff", r) })
}

// Read returns the position that some [Fields] describe, in any form that
// [solver.Parse] takes, and the plain way to write it: "4453", or "-" for the empty board.
func Read(fields []string) (p solver.Position, plain string, err error) {
	p, err = solver.Parse(strings.Join(fields, " "))
	played := p.Discs()
	if bad, ok := errors.AsType[*solver.MoveError](err); ok {
		played = bad.Move - 1
	}
	moves := []rune(strings.ToLower(strings.Join(fields, "")))[:played]
	lettered := played > 0 && unicode.IsLetter(moves[0])
	for i, r := range moves {
		if unicode.IsLetter(r) != lettered { // or the cells "d1 d2" would pass for four moves
			return solver.Position{}, "", &solver.MoveError{Move: i + 1, Cause: "letters and digits are mixed: write only each disc's column, as in 4453 or ddec"}
		}
		if lettered {
			moves[i] += '1' - 'a'
		}
	}
	if err != nil {
		return solver.Position{}, "", err
	}
	return p, cmp.Or(string(moves), "-"), nil
}
