package fourinarow

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// ErrScoreOrMove is the error for text such as "4453 2".
var ErrScoreOrMove error = text.New("fourinarow.scoreOrMove")

// Read returns the position that a person has typed or pasted, and its moves as
// Parlor writes them: "4453", or "" for the empty board. The text may be
//
//   - the columns played, 1 to 7 or a to g, joined up or apart, or "-" for none;
//   - a link that has those after pos=, position= or moves=;
//   - a picture of the board, or a row of the UCI data set (see picture.go).
//
// The last move may end the round. An error is a message that names the cause.
func Read(typed string) (p solver.Position, moves string, err error) {
	if strings.Contains(typed, "://") || strings.Contains(typed, "?pos") {
		if typed, err = fromLink(typed); err != nil {
			return p, "", err
		}
	}
	if isPicture(typed) {
		if typed, err = fromPicture(typed); err != nil {
			return p, "", err
		}
	}
	return readMoves(Fields(typed))
}

// Fields splits typed text at whatever may stand between moves, and at the
// quotes and brackets that a spreadsheet or a program puts round them.
func Fields(typed string) []string {
	return strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\"'“”‘’`[]\ufeff", r) })
}

func fromLink(link string) (string, error) {
	for _, pair := range strings.FieldsFunc(link, func(r rune) bool { return strings.ContainsRune("?&#", r) }) {
		if name, value, _ := strings.Cut(pair, "="); name == "pos" || name == "position" || name == "moves" {
			return strings.TrimRight(strings.TrimSpace(value), ".)>"), nil // a sentence may go on after a link
		}
	}
	return "", text.New("fourinarow.linkWithoutPosition")
}

func readMoves(fields []string) (p solver.Position, moves string, err error) {
	if endsInScore(fields) {
		return p, "", ErrScoreOrMove
	}
	joined := strings.Join(fields, "")
	if joined == "-" {
		return p, "", nil
	}
	lettered := false
	for _, r := range joined {
		n := len(moves) + 1
		column, isLetter := columnTyped(r)
		switch {
		case r == '0' && strings.Trim(joined, "0123456") == "":
			return p, "", text.New("fourinarow.countedFromZero", text.Args{"move": n, "given": strconv.QuoteRune(r)})
		case column < 0:
			return p, "", text.New("fourinarow.typedNoColumn", text.Args{"move": n, "given": strconv.QuoteRune(r)})
		case n > 1 && isLetter != lettered: // or the cells "d1 d2" would pass for four moves
			return p, "", text.New("fourinarow.typedMixed", text.Args{"move": n})
		case p.Lost():
			return p, "", text.New("fourinarow.typedAfterFour", text.Args{"move": n, "last": n - 1})
		case p.Over():
			return p, "", text.New("fourinarow.typedAfterFull", text.Args{"move": n})
		case !p.CanPlay(column):
			return p, "", text.New("fourinarow.typedFull", text.Args{"move": n, "column": string(r)})
		}
		p, moves, lettered = p.Play(column), moves+moveName(column), isLetter
	}
	return p, moves, nil
}

// columnTyped returns the column that r names, or -1. A Japanese keyboard types
// digits and letters at full width.
func columnTyped(r rune) (column int, isLetter bool) {
	for _, first := range "1１aAａＡ" {
		if first <= r && r < first+solver.Width {
			return int(r - first), unicode.IsLetter(r)
		}
	}
	return -1, false
}

// endsInScore reports whether the last of the fields may be a score: it has a
// sign, or it is a small number that is not written as the moves before it are.
func endsInScore(fields []string) bool {
	if len(fields) < 2 {
		return false
	}
	moves, last := fields[:len(fields)-1], fields[len(fields)-1]
	if _, err := strconv.Atoi(last); err != nil {
		return false
	}
	if last[0] == '-' || last[0] == '+' {
		return true
	}
	return len(last) <= 2 && slices.ContainsFunc(moves, func(field string) bool {
		return len(field) > 1 || field < "0" || field > "9"
	})
}
