package grid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/internal/text"
)

// readBoard reads rows and what follows them, and refuses a board that no round could reach.
func readBoard(fields []string, fallback Shape) (*Position, error) {
	var rows []string
	if len(fields) > 0 {
		rows, fields = strings.Split(strings.TrimSuffix(fields[0], "/"), "/"), fields[1:]
	}
	for ; len(fields) > 0 && isRow(fields[0]); fields = fields[1:] {
		rows = append(rows, fields[0])
	}
	p, err := readRows(rows)
	if err != nil {
		return nil, err
	}
	if p.Line, p.Exactly = fallback.Line, fallback.Exactly; p.Area() == MinSide*MinSide {
		p.Line = MinLine
	}
	if err := p.readTerms(fields); err != nil {
		return nil, err
	}
	return p, p.findWinner()
}

func isRow(field string) bool { return len(field) >= MinSide && madeOf(field, Tokens+blanks) }

// cutPart splits a number of one or two digits, or else one letter, from the start of a row.
func cutPart(row string) (part, rest string) {
	_, size := utf8.DecodeRuneInString(row)
	if len(row) > 1 && row[0] != '0' && madeOf(row[:2], digits) {
		size = 2
	}
	return row[:size], row[size:]
}

func readRows(rows []string) (*Position, error) {
	p := &Position{Shape: Shape{Height: len(rows)}}
	if p.Height < MinSide || p.Height > MaxSide {
		return nil, text.New("grid.rowCount", text.Args{"least": MinSide, "most": MaxSide, "rows": p.Height})
	}
	for y, row := range rows {
		for row != "" {
			var part string
			part, row = cutPart(row)
			switch gap, _ := strconv.Atoi(part); {
			case part == "x" || part == "o":
				p.Cells = append(p.Cells, part[0])
			case gap > 0 || madeOf(part, blanks):
				p.Cells = append(p.Cells, bytes.Repeat([]byte{Free}, max(gap, 1))...)
			default:
				return nil, text.New("grid.badSign", text.Args{"row": y + 1, "sign": text.Quote(part)})
			}
		}
		switch width := len(p.Cells) - y*p.Width; {
		case y > 0 && width != p.Width:
			return nil, text.New("grid.rowsDiffer", text.Args{"first": p.Width, "row": y + 1, "length": width})
		case width < MinSide || width > MaxSide:
			return nil, text.New("grid.rowLength", text.Args{"least": MinSide, "most": MaxSide, "length": width})
		default:
			p.Width = width
		}
	}
	p.Left = bytes.Count(p.Cells, []byte{Free})
	return p, nil
}

// readTerms reads what follows the rows, and settles whose turn it is.
func (p *Position) readTerms(fields []string) error {
	lead := p.lead()
	if lead < -1 || lead > 1 {
		return text.New("grid.counts", text.Args{"x": bytes.Count(p.Cells, []byte("x")), "o": bytes.Count(p.Cells, []byte("o"))})
	}
	p.Mover = max(0, lead)
	for _, field := range fields {
		switch line, _ := strconv.Atoi(field); {
		case line >= MinLine && line <= MaxLine:
			p.Line = line
		case field == exactly:
			p.Exactly = true
		case field != "x" && field != "o":
			return text.New("grid.badTerm", text.Args{"term": text.Quote(field), "least": MinLine, "most": MaxLine})
		case lead != 0 && field[0] != Tokens[p.Mover]:
			return text.New("grid.wrongTurn", text.Args{"side": field})
		default:
			p.Mover = strings.Index(Tokens, field)
		}
	}
	return p.Check()
}

// findWinner notes the lines on the board, all of which the last move must have made.
func (p *Position) findWinner() error {
	var owners [2]bool
	var lines [][]string
	for cell, token := range p.Cells {
		if token == Free {
			continue
		}
		for _, line := range p.linesThrough(p.Cells, cell) {
			if line[0] == p.Name(cell) {
				lines, owners[strings.IndexByte(Tokens, token)] = append(lines, line), true
			}
		}
	}
	switch {
	case lines == nil:
		return nil
	case owners[0] && owners[1]:
		return text.New("grid.bothWon", text.Args{"line": p.Line})
	case owners[p.Mover] && p.lead() != 0:
		return text.New("grid.movedAfterWin", text.Args{"side": Tokens[p.Mover : p.Mover+1], "line": p.Line})
	case owners[p.Mover]:
		p.Mover = 1 - p.Mover
	}
	for _, last := range lines[0] {
		if !slices.ContainsFunc(lines, func(line []string) bool {
			at := slices.Index(line, last)
			return at < 0 || at >= p.Line || len(line)-1-at >= p.Line
		}) {
			p.Won = lines
			return nil
		}
	}
	return text.New("grid.wonSooner")
}
