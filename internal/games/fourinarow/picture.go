package fourinarow

import (
	"slices"
	"strings"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// The symbols of a picture, in lower case. None of them names a column.
const (
	firstDiscs  = "xr🔴" // of the side that starts, unless the counts say otherwise
	secondDiscs = "oy🟡"
	emptyCells  = "._-·⚪⚫"
	frameLines  = "-=+_─━═┌┐└┘├┤┬┴┼ \t"
)

const area = solver.Width * solver.Height

// isPicture reports whether typed draws cells rather than lists moves. It takes
// a row's worth of symbols, so that a slip such as "44x" is reported as a move.
func isPicture(typed string) bool {
	symbols := 0
	for _, r := range strings.ToLower(typed) {
		if strings.ContainsRune(firstDiscs+secondDiscs+emptyCells+"|", r) {
			symbols++
		}
	}
	_, _, isDataRow := dataRow(typed)
	return isDataRow || (symbols >= solver.Width && slices.ContainsFunc(pictureLines(typed), func(line string) bool {
		cells, ok := cellsIn(line)
		return ok && len(cells) > 1
	}))
}

// IsPictureRow reports whether line draws cells of one row of a board.
func IsPictureRow(line string) bool {
	cells, ok := cellsIn(line)
	return ok && len(cells) >= solver.Width-2 && len(cells) <= solver.Width+2 // a cell or two may have been lost or doubled
}

// IsPictureFrame reports whether line is a rule or the columns' names, as drawn
// above or below a board.
func IsPictureFrame(line string) bool {
	fields := Fields(strings.ReplaceAll(line, "|", " "))
	names := strings.ToLower(strings.Join(fields, ""))
	isRule := len(line) > 1 && strings.Trim(line, frameLines) == "" && len(fields) != solver.Width // seven dashes apart are empty cells
	return isRule || names == "1234567" || names == "0123456" || names == "abcdefg"
}

func pictureLines(typed string) []string {
	return strings.FieldsFunc(typed, func(r rune) bool { return r == '\n' || r == '\r' || r == '/' })
}

// cellsIn returns the cells that line draws, each as 'x', 'o' or '.'.
func cellsIn(line string) (cells []byte, ok bool) {
	line = strings.NewReplacer("│", "|", "\ufe0f", "").Replace(strings.ToLower(strings.TrimSpace(line)))
	if boxes := strings.Split(line, "|"); len(boxes) == solver.Width+2 {
		for i, box := range boxes[1 : solver.Width+1] {
			if strings.TrimSpace(box) == "" {
				boxes[i+1] = "."
			}
		}
		line = strings.Join(boxes, "")
	}
	for _, r := range strings.Join(Fields(line), "") {
		switch {
		case strings.ContainsRune(firstDiscs, r):
			cells = append(cells, 'x')
		case strings.ContainsRune(secondDiscs, r):
			cells = append(cells, 'o')
		case strings.ContainsRune(emptyCells, r):
			cells = append(cells, '.')
		case r != '|':
			return nil, false
		}
	}
	return cells, true
}

// dataRow reads a row of the UCI "connect-4" data set: x, o or b (blank) for each
// cell, column by column from the bottom left, and then perhaps x's outcome.
func dataRow(typed string) (cells []byte, outcome string, ok bool) {
	fields := Fields(strings.ToLower(typed))
	if last := len(fields) - 1; last > 0 && slices.Contains([]string{"win", "draw", "loss"}, fields[last]) {
		fields, outcome = fields[:last], fields[last]
	}
	joined := strings.Join(fields, "")
	// More than six of b cannot be moves in column b.
	ok = len(joined) == len(fields) && strings.Trim(joined, "xob") == "" && strings.Contains(joined, "b") &&
		(strings.ContainsAny(joined, "xo") && len(joined) > area/2 || len(joined) == area)
	return []byte(strings.ReplaceAll(joined, "b", ".")), outcome, ok
}

// StatedOutcome returns "win", "draw" or "loss" if typed is a row of the UCI data
// set that ends in the first player's outcome, and otherwise "".
func StatedOutcome(typed string) string {
	if _, outcome, ok := dataRow(typed); ok {
		return outcome
	}
	return ""
}

// fromPicture returns moves that lead to the board that typed draws.
func fromPicture(typed string) (string, error) {
	cells, _, byColumn := dataRow(typed)
	if !byColumn {
		var err error
		if cells, err = pictureCells(typed); err != nil {
			return "", err
		}
	}
	if len(cells) != area {
		return "", text.New("fourinarow.pictureSize", text.Args{"cells": len(cells)})
	}
	var x, o solver.Cells
	for i, symbol := range cells {
		cell := solver.Cell(i%solver.Width, solver.Height-1-i/solver.Width)
		if byColumn {
			cell = solver.Cell(i/solver.Height, i%solver.Height)
		}
		switch symbol {
		case 'x':
			x |= cell
		case 'o':
			o |= cell
		}
	}
	return movesTo(x, o)
}

// pictureCells returns the cells of a picture, row by row from the top. A field
// of one line turns the line breaks of pasted text into spaces, so they are optional.
func pictureCells(typed string) (all []byte, err error) {
	lines := pictureLines(typed)
	lines = slices.DeleteFunc(lines, func(line string) bool {
		isRow := IsPictureRow(line) && len(lines) <= solver.Height
		return len(Fields(line)) == 0 || (IsPictureFrame(line) && !isRow && len(lines) > 1)
	})
	for i, line := range lines {
		cells, ok := cellsIn(line)
		if !ok || (len(lines) > 1 && len(cells) != solver.Width) {
			return nil, text.New("fourinarow.pictureRow", text.Args{"row": i + 1})
		}
		all = append(all, cells...)
	}
	return all, nil
}
