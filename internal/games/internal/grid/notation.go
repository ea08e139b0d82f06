package grid

import (
	"bytes"
	"regexp"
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
		rows = append(rows, longGap.ReplaceAllStringFunc(string(row), func(gap string) string { return strconv.Itoa(len(gap)) }))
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

const exactly = "exactly"

var (
	longGap    = regexp.MustCompile(`\.{5,}`)
	oneMove    = regexp.MustCompile(`[a-z]\d+`)
	moveList   = regexp.MustCompile(`^(\d+\.\s*)?[a-z]\d`)
	listField  = regexp.MustCompile(`^(\d+\.)?([a-z]\d+[_-]?)*$`)
	rowField   = regexp.MustCompile(`^[xo._-]{3,}$`)
	rowPart    = regexp.MustCompile(`[1-9]\d?|.`)
	spacedRow  = regexp.MustCompile(`^[xo._-](\s+[xo._-]){2,}$`)
	rule       = regexp.MustCompile(`^[-+=|\s]*(--|-\+|==)[-+=|\s]*$`)
	savedStart = regexp.MustCompile(`^piskvorky (\d+)x(\d+)`)
	savedMove  = regexp.MustCompile(`^(\d+),(\d+),\d+$`)
)

// Read reads a position in any of the ways that people write one: as String does,
// as a picture with a row on each line, as a list of moves, or as a game that
// Piskvork saved. What it does not say of the board comes from fallback, and
// the side first makes the first of a list of moves.
func Read(written string, fallback Shape, first int) (*Position, error) {
	written = strings.ToLower(strings.TrimPrefix(written, "\ufeff"))
	lines := strings.FieldsFunc(written, func(r rune) bool { return r == '\n' || r == '\r' })
	written = strings.TrimSpace(written)
	start, _, _ := strings.Cut(written, " ")
	switch {
	case savedStart.MatchString(written):
		return readSaved(written, fallback, first)
	case written == "" || written == "-" || moveList.MatchString(written) && !strings.Contains(start, "/"):
		return readMoves(fields(written), fallback, first)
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
		if listField.MatchString(field) {
			moves = append(moves, oneMove.FindAllString(field, -1)...)
		} else if field != "-" {
			moves = append(moves, field) // to be refused by its name and number
		}
	}
	p := New(s, first)
	return p, p.TakeAll(moves)
}

// readSaved reads a line with the board's size, and then a move a line: its
// column and row from 1, and its time. Whatever follows the moves names the players.
func readSaved(written string, fallback Shape, first int) (*Position, error) {
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	size := savedStart.FindStringSubmatch(written)
	s := Shape{Width: number(size[1]), Height: number(size[2]), Line: MaxLine, Exactly: fallback.Exactly}
	if min(s.Width, s.Height) < MaxLine || max(s.Width, s.Height) > MaxSide {
		return nil, text.New("grid.savedSize", text.Args{"width": s.Width, "height": s.Height, "most": MaxSide})
	}
	var moves []string
	for field := range strings.FieldsSeq(written) {
		if m := savedMove.FindStringSubmatch(field); m != nil {
			if x, y := number(m[1])-1, number(m[2])-1; s.Holds(x, y) {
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

// plainRows takes the bars, rules and spaces out of a picture.
func plainRows(lines []string) (rows []string) {
	barred := slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "|") })
	for _, line := range lines {
		trimmed := strings.TrimSpace(line)
		switch {
		case barred && rule.MatchString(line):
		case strings.Contains(line, "|"):
			if len(line) > 1 && line[0] == '|' && strings.HasSuffix(trimmed, "|") {
				line = trimmed[1:max(1, len(trimmed)-1)] // a frame around the cells
			}
			var row string
			for cell := range strings.SplitSeq(line, "|") {
				if row += strings.TrimSpace(cell); strings.TrimSpace(cell) == "" {
					row += string(Free)
				}
			}
			rows = append(rows, row)
		case spacedRow.MatchString(trimmed):
			rows = append(rows, strings.Join(strings.Fields(line), ""))
		default:
			rows = append(rows, line)
		}
	}
	return rows
}

// lead returns how many more cells x has than o.
func (p *Position) lead() int {
	return bytes.Count(p.Cells, []byte("x")) - bytes.Count(p.Cells, []byte("o"))
}
