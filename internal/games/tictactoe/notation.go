package tictactoe

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A position is written as its rows from the top, such as "x.o/.x./...". A number
// in a row stands for so many free cells. After the rows may come the length of a
// line, and "x" or "o" for the side to move. A list of moves, such as "b2 a1", is
// read too.

// String returns the position in a form that parse reads back under any options.
func (s *state) String() string {
	var rows []string
	for row := range slices.Chunk(s.cells, s.width) {
		rows = append(rows, writeRow(string(row)))
	}
	text := strings.Join(rows, "/")
	if s.area() > minSide*minSide {
		text += " " + strconv.Itoa(s.line)
	}
	if s.mover == 1 && s.lead() == 0 {
		text += " o"
	}
	return text
}

// writeRow counts out the gaps that are too long to read as dots.
func writeRow(row string) (text string) {
	for row != "" {
		rest := strings.TrimLeft(row, string(free))
		if gap := len(row) - len(rest); gap >= 5 {
			text, row = text+strconv.Itoa(gap), rest
		} else {
			text, row = text+row[:1], row[1:]
		}
	}
	return text
}

// blanks are the ways to type a free cell.
const blanks, digits = "._-", "0123456789"

func madeOf(text, letters string) bool { return strings.Trim(text, letters) == "" }

func isMove(field string) bool {
	return len(field) > 1 && field[0] >= 'a' && field[0] <= 'z' && madeOf(field[1:], digits)
}

func isRow(field string) bool { return len(field) >= minSide && madeOf(field, tokens+blanks) }

// cutPart splits a number of one or two digits, or else one letter, from the start of a row.
func cutPart(row string) (part, rest string) {
	_, size := utf8.DecodeRuneInString(row)
	if len(row) > 1 && row[0] != '0' && madeOf(row[:2], digits) {
		size = 2
	}
	return row[:size], row[size:]
}

// lead returns how many more marks x has than o.
func (s *state) lead() int {
	return bytes.Count(s.cells, []byte("x")) - bytes.Count(s.cells, []byte("o"))
}

// parse reads a position. What the text does not say of the board comes from fallback.
func parse(text string, fallback shape) (*state, error) {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\ufeff", r) })
	if len(fields) == 1 && fields[0] == "-" {
		fields = nil
	}
	if len(fields) == 0 || isMove(fields[0]) {
		s := newState(fallback, 0)
		if err := fallback.check(); err != nil {
			return nil, err
		}
		return s, s.playAll(fields)
	}

	rows := strings.Split(strings.TrimSuffix(fields[0], "/"), "/")
	for fields = fields[1:]; len(fields) > 0 && isRow(fields[0]); fields = fields[1:] {
		rows = append(rows, fields[0]) // a picture, with a row on each line
	}
	s, err := readRows(rows)
	if err != nil {
		return nil, err
	}
	if s.line = fallback.line; s.area() == minSide*minSide {
		s.line = minLine
	}
	if err := s.readTerms(fields); err != nil {
		return nil, err
	}
	return s, s.findWinner()
}

func readRows(rows []string) (*state, error) {
	s := &state{shape: shape{height: len(rows)}}
	if s.height < minSide || s.height > maxSide {
		return nil, fmt.Errorf("a board has %d to %d rows with / between them, as in x.o/.x./..., and this has %d", minSide, maxSide, s.height)
	}
	for y, row := range rows {
		for row != "" {
			var part string
			part, row = cutPart(row)
			switch gap, _ := strconv.Atoi(part); {
			case part == "x" || part == "o":
				s.cells = append(s.cells, part[0])
			case gap > 0 || madeOf(part, blanks):
				s.cells = append(s.cells, bytes.Repeat([]byte{free}, max(gap, 1))...)
			default:
				return nil, fmt.Errorf("row %d has %q: a cell is x, o, or a dot if it is free", y+1, part)
			}
		}
		switch width := len(s.cells) - y*s.width; {
		case y > 0 && width != s.width:
			return nil, fmt.Errorf("the rows differ in length: row 1 has %d cells, and row %d has %d", s.width, y+1, width)
		case width < minSide || width > maxSide:
			return nil, fmt.Errorf("a row has %d to %d cells, and row 1 has %d", minSide, maxSide, width)
		default:
			s.width = width
		}
	}
	s.left = bytes.Count(s.cells, []byte{free})
	return s, nil
}

// readTerms reads what follows the rows, and settles whose turn it is.
func (s *state) readTerms(fields []string) error {
	lead := s.lead()
	if lead < -1 || lead > 1 {
		return fmt.Errorf("%c has %d more marks than the other side, but they take turns", tokens[min(1, max(0, -lead))], max(lead, -lead))
	}
	s.mover = max(0, lead)
	for _, field := range fields {
		switch line, _ := strconv.Atoi(field); {
		case line >= minLine && line <= maxLine:
			s.line = line
		case field != "x" && field != "o":
			return fmt.Errorf("%.20q after the rows is neither the length of a line, %d to %d, nor x or o to move", field, minLine, maxLine)
		case lead != 0 && field[0] != tokens[s.mover]:
			return fmt.Errorf("it cannot be the turn of %s, who has more marks", field)
		default:
			s.mover = strings.Index(tokens, field)
		}
	}
	return s.check()
}

// findWinner notes the lines on the board, all of which the last move must have made.
func (s *state) findWinner() error {
	var owners [2]bool
	var lines [][]string
	for cell, token := range s.cells {
		if token == free {
			continue
		}
		for _, line := range s.linesThrough(s.cells, cell) {
			if line[0] == s.name(cell) {
				lines, owners[strings.IndexByte(tokens, token)] = append(lines, line), true
			}
		}
	}
	switch {
	case lines == nil:
		return nil
	case owners[0] && owners[1]:
		return fmt.Errorf("both sides have a line of %d, but the first would have ended the game", s.line)
	case owners[s.mover] && s.lead() != 0:
		return fmt.Errorf("%c has a line of %d, so the other side cannot have moved since", tokens[s.mover], s.line)
	case owners[s.mover]:
		s.mover = 1 - s.mover
	}
	for _, last := range lines[0] {
		if !slices.ContainsFunc(lines, func(line []string) bool {
			at := slices.Index(line, last)
			return at < 0 || at >= s.line || len(line)-1-at >= s.line
		}) {
			s.won = lines
			return nil
		}
	}
	return errors.New("no single move made all the lines, so the game would have ended sooner")
}
