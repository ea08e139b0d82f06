package grid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/internal/text"
)

// String returns the position as its rows from the top, such as "x.o/.x./...". A
// number in a row stands for so many free cells. After the rows may come the
// length of a line, "exactly", and "o" if that side is to move and the counts do
// not say so.
func (p *Position) String() string {
	var rows []string
	for row := range slices.Chunk(p.Cells, p.Width) {
		rows = append(rows, writeRow(string(row)))
	}
	written := strings.Join(rows, "/")
	if p.Area() > MinSide*MinSide {
		written += " " + strconv.Itoa(p.Line)
	}
	if p.Exactly {
		written += " " + exactly
	}
	if p.Mover == 1 && p.lead() == 0 {
		written += " o"
	}
	return written
}

// writeRow counts out the gaps that are too long to read as dots.
func writeRow(row string) (written string) {
	for row != "" {
		rest := strings.TrimLeft(row, string(Free))
		if gap := len(row) - len(rest); gap >= 5 {
			written, row = written+strconv.Itoa(gap), rest
		} else {
			written, row = written+row[:1], row[1:]
		}
	}
	return written
}

// The reader does without package regexp, which would swell the static site's engine.
const (
	exactly    = "exactly"
	blanks     = "._-" // the ways to type a free cell
	digits     = "0123456789"
	savedStart = "piskvorky "
)

func madeOf(written, letters string) bool { return strings.Trim(written, letters) == "" }

// splitMoves returns the moves in text such as "h8", "h8h9", "h8_h9" or "1.h8", and whether it holds nothing else.
func splitMoves(field string) (moves []string, ok bool) {
	if number, rest, numbered := strings.Cut(field, "."); numbered && number != "" && madeOf(number, digits) {
		field = rest
	}
	for field != "" {
		rest := strings.TrimLeft(field[1:], digits)
		if field[0] < 'a' || field[0] > 'z' || len(rest) == len(field)-1 {
			return nil, false
		}
		moves, field = append(moves, field[:len(field)-len(rest)]), strings.TrimLeft(rest, "_-")
	}
	return moves, true
}

// Read reads a position in any of the ways that people write one: as String does,
// as a picture with a row on each line, as a list of moves, or as a game that
// Piskvork saved. What it does not say of the board comes from fallback, and
// the side first makes the first of a list of moves.
func Read(written string, fallback Shape, first int) (*Position, error) {
	written = strings.ToLower(strings.TrimPrefix(written, "\ufeff"))
	lines := strings.FieldsFunc(written, func(r rune) bool { return r == '\n' || r == '\r' })
	written = strings.TrimSpace(written)
	if strings.HasPrefix(written, savedStart) {
		return readSaved(strings.Fields(written)[1:], fallback, first)
	}
	if written == "" || written == "-" {
		return readMoves(nil, fallback, first)
	}
	if words := fields(written); len(words) > 0 {
		if _, ok := splitMoves(words[0]); ok {
			return readMoves(words, fallback, first)
		}
	}
	return readBoard(fields(strings.Join(plainRows(lines), " ")), fallback)
}

func fields(written string) []string {
	return strings.FieldsFunc(written, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

// readMoves reads moves with or without anything between them, and numbered or not.
func readMoves(fields []string, s Shape, first int) (*Position, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	var moves []string
	for _, field := range fields {
		if some, ok := splitMoves(field); ok {
			moves = append(moves, some...)
		} else {
			moves = append(moves, field) // to be refused by its name and number
		}
	}
	p := New(s, first)
	return p, p.TakeAll(moves)
}

// readSaved reads the board's size, two more fields, and then the moves: each a
// column and a row from 1, and a time. Whatever follows the moves names the players.
func readSaved(fields []string, fallback Shape, first int) (*Position, error) {
	number := func(written string) int { n, _ := strconv.Atoi(written); return n }
	width, height, _ := strings.Cut(strings.TrimSuffix(fields[0], ","), "x")
	s := Shape{Width: number(width), Height: number(height), Line: MaxLine, Exactly: fallback.Exactly}
	if min(s.Width, s.Height) < MaxLine || max(s.Width, s.Height) > MaxSide {
		return nil, text.New("grid.savedSize", text.Args{"width": s.Width, "height": s.Height, "most": MaxSide})
	}
	var moves []string
	for _, field := range fields {
		if parts := strings.Split(field, ","); len(parts) == 3 && madeOf(field, digits+",") {
			if x, y := number(parts[0])-1, number(parts[1])-1; s.Holds(x, y) {
				field = cellNames[y][x]
			}
			moves = append(moves, field)
		} else if moves != nil {
			break
		}
	}
	p := New(s, first)
	return p, p.TakeAll(moves)
}

// lead returns how many more cells x has than o.
func (p *Position) lead() int {
	return bytes.Count(p.Cells, []byte("x")) - bytes.Count(p.Cells, []byte("o"))
}
