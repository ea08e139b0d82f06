package wordlist

import (
	"slices"
	"strconv"
	"strings"
)

// header is what a program wrote above a list to say how it is to be read.
type header struct {
	separator Separator
	html      bool
	skipped   []int // columns that hold no card, counted from 1
}

var statedSeparators = map[string]Separator{
	"tab": Tab, "\t": Tab, "comma": Comma, ",": Comma, "semicolon": Semicolon, ";": Semicolon,
	"pipe": Bar, "|": Bar, "colon": Colon, ":": Colon,
}

// takeHeader reads Anki's "#key:value" lines and Excel's "sep=;", and blanks them.
func takeHeader(lines []string) (h header) {
	for i, line := range lines {
		line = strings.ToLower(line)
		key, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch key {
		case "#separator":
			h.separator = statedSeparators[value]
		case "#html":
			h.html = value == "true"
		case "#deck column", "#tags column", "#notetype column", "#guid column":
			column, _ := strconv.Atoi(value)
			h.skipped = append(h.skipped, column)
		case "#deck", "#tags", "#notetype", "#columns", "#if matches":
		default:
			if sign, ok := strings.CutPrefix(line, "sep="); ok && statedSeparators[sign] != "" {
				h.separator = statedSeparators[sign]
			} else if Clean(line) != "" {
				return h
			}
		}
		lines[i] = ""
	}
	return h
}

// words returns the cells that hold a card, cleaned, and the column of each.
func (h header) words(cells []string) (words []string, at []int) {
	for i, cell := range cells {
		if h.html {
			cell = plainText(cell)
		}
		if cell = Clean(cell); cell != "" && !slices.Contains(h.skipped, i+1) {
			words, at = append(words, cell), append(at, i)
		}
	}
	return words, at
}
