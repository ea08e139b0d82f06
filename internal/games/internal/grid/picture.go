package grid

import (
	"cmp"
	"slices"
	"strings"
)

// plainRows takes the bars, rules and spaces out of a picture.
func plainRows(lines []string) (rows []string) {
	if slices.ContainsFunc(lines, hasBar) {
		lines = slices.DeleteFunc(slices.Clone(lines), isRule)
	}
	left, right := frameOf(lines)
	for _, line := range lines {
		cells := strings.Fields(line)
		switch joined := strings.Join(cells, ""); {
		case hasBar(line):
			rows = append(rows, barredRow(line, left, right))
		case len(joined) == len(cells) && isRow(joined):
			rows = append(rows, joined)
		default:
			rows = append(rows, line)
		}
	}
	return rows
}

func hasBar(line string) bool { return strings.Contains(line, "|") }

// isRule reports whether a line of a picture with bars only parts two rows.
func isRule(line string) bool {
	joined := strings.Join(strings.Fields(line), "")
	return madeOf(joined, "-+=|") && (strings.Contains(joined, "--") || strings.ContainsAny(joined, "+="))
}

// frameOf returns the sides on which a bar closes every row. Where free cells are
// drawn as spaces, there may be one beyond that bar, so it finds no frame.
func frameOf(lines []string) (left, right bool) {
	left, right = true, true
	var dotted bool
	for _, line := range lines {
		if line = strings.TrimSpace(line); hasBar(line) {
			left, right = left && strings.HasPrefix(line, "|"), right && strings.HasSuffix(line, "|")
			dotted = dotted || strings.ContainsAny(line, blanks)
		}
	}
	return left && dotted, right && dotted
}

// barredRow returns the cells between a line's bars.
func barredRow(line string, left, right bool) string {
	cells := strings.Split(line, "|")
	framed := cells[0] == "" && strings.TrimSpace(cells[len(cells)-1]) == ""
	if left || framed {
		cells = cells[1:]
	}
	if right || framed {
		cells = cells[:len(cells)-1]
	}
	var row strings.Builder
	for _, cell := range cells {
		row.WriteString(cmp.Or(strings.TrimSpace(cell), string(Free)))
	}
	return row.String()
}
