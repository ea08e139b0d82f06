package wordlist

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// takeMarkers removes the numbers or bullets of a list in which most lines begin
// with one, and reports which lines did. Numbers must count up, so that the dates
// "1. Mai" and "3. Oktober" stay whole.
func takeMarkers(lines []string) []bool {
	marked, rests := make([]bool, len(lines)), slices.Clone(lines)
	filled, inOrder, last := 0, 0, 0
	for i, line := range lines {
		if line == "" {
			continue
		}
		filled++
		number, rest, ok := cutMarker(strings.TrimSpace(line))
		if !ok {
			continue
		}
		if number == 0 || last == 0 || number == last+1 {
			inOrder++
		}
		marked[i], rests[i], last = true, rest, number
	}
	if inOrder < 2 || 2*inOrder <= filled {
		return make([]bool, len(lines))
	}
	copy(lines, rests)
	return marked
}

// cutMarker parts a line from its number, as in "1." and "(1)", or from its bullet,
// whose number is 0.
func cutMarker(line string) (number int, rest string, ok bool) {
	bare := strings.TrimPrefix(line, "(")
	rest = strings.TrimLeft(bare, "0123456789")
	number, _ = strconv.Atoi(bare[:len(bare)-len(rest)])
	signs := ".)．）"
	if number == 0 {
		rest, signs = line, "-*•·・–◦▪"
	}
	sign, size := utf8.DecodeRuneInString(rest)
	if !strings.ContainsRune(signs, sign) {
		return 0, "", false
	}
	// "1.5" and "-ing" are words, and so is the "1." of "1. = first".
	next, _ := utf8.DecodeRuneInString(rest[size:])
	joined := unicode.IsLetter(next) && sign != '-' && sign != '–' && sign != '*'
	rest = strings.TrimSpace(rest[size:])
	first, _ := utf8.DecodeRuneInString(rest)
	return number, rest, (unicode.IsSpace(next) || joined) && rest != "" && !strings.ContainsRune("=＝:;,|–—→", first)
}

// dropRowNumbers removes a first column that only counts the rows, with its name.
func dropRowNumbers(records []record) []record {
	start := slices.IndexFunc(records, func(r record) bool { return len(r.cells) > 2 && (r.cells[0] == "0" || r.cells[0] == "1") })
	if start < 0 || start > maxTitleLines || len(records)-start < 2 {
		return records
	}
	first, _ := strconv.Atoi(records[start].cells[0])
	for i, r := range records[start:] {
		if len(r.cells) < 3 || r.cells[0] != strconv.Itoa(first+i) {
			return records
		}
	}
	for i, r := range records {
		records[i].marked = i >= start
		if len(r.cells) > 2 {
			records[i].cells, records[i].at = r.cells[1:], r.at[1:]
		}
	}
	return records
}
