package wordlist

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"
)

// Separator names what stands between the two cards of a pair.
type Separator string

// The separators. With None, each line is one word.
const (
	Tab       Separator = "tab"
	Equals    Separator = "equals"
	Arrow     Separator = "arrow"
	Dash      Separator = "dash"
	Semicolon Separator = "semicolon"
	Bar       Separator = "bar"
	Colon     Separator = "colon"
	Comma     Separator = "comma"
	Hyphen    Separator = "hyphen"
	Slash     Separator = "slash"
	Space     Separator = "space"
	None      Separator = "none"
)

// byRarity puts first the separators that are least likely to be part of a word.
// Hyphen, Slash and Space so often are that they are never guessed.
var byRarity = []Separator{Tab, Equals, Arrow, Semicolon, Bar, Dash, Colon, Comma}

// spellings lists the ways in which each is typed. A line is cut by the first that
// it contains, so "10:30: half past ten" is cut once.
var spellings = map[Separator][]string{
	Tab:       {"\t"},
	Equals:    {" = ", "=", "＝"},
	Arrow:     {"<->", "-->", "->", "=>", "→", "↔", "⇒"},
	Dash:      {" – ", " — ", " -- ", " - ", "–", "—", "- ", " -"},
	Semicolon: {";", "；"},
	Bar:       {"|", "｜"},
	Colon:     {": ", ":", "："},
	Comma:     {",", "，", "、"},
	Hyphen:    {" - ", "- ", " -", "-"},
	Slash:     {" / ", "/", "／"},
	Space:     {"\u3000", "  ", " "},
}

// mayBePairs reports whether every one of some single words has a hyphen, a slash
// or a wide space where a separator could stand.
func mayBePairs(words []record, lines []string) bool {
	return len(words) > 1 && slices.ContainsFunc([]string{"-", "/", "／", "\u3000", "  "}, func(mark string) bool {
		return !slices.ContainsFunc(words, func(r record) bool {
			line := lines[r.line-1]
			return strings.Index(line, mark) < 1 || strings.HasSuffix(line, mark)
		})
	})
}

// guessSeparator returns the separator that cuts the most lines in two, or None
// for a list of single words.
func guessSeparator(lines []string) Separator {
	best, most := None, 0
	for _, s := range byRarity {
		records := s.records(lines, header{})
		having, cut, score := 0, 0, 0
		for _, r := range records {
			if r.width == 1 || s.withinWord(lines[r.line-1]) {
				continue
			}
			if having++; !isPair(r) {
				continue
			}
			cut, score = cut+1, score+1
			if len(r.cells) == 2 {
				score++
			}
		}
		switch {
		case cut == 0:
		case s.neverInWords() && cut == len(records):
			return s
		case score > most && (2*having >= len(records) || s.neverInWords()):
			best, most = s, score
		}
	}
	if best == None {
		return columnSeparator(lines)
	}
	return best
}

// columnSeparator returns the separator of a spreadsheet that saved one column
// with quotes or with empty cells beside it, or else None.
func columnSeparator(lines []string) Separator {
	for _, s := range []Separator{Semicolon, Comma} {
		saved := slices.ContainsFunc(lines, func(line string) bool {
			return strings.HasSuffix(line, spellings[s][0]) || (s == Comma && strings.HasPrefix(line, `"`))
		})
		if saved && !slices.ContainsFunc(s.records(lines, header{}), isPair) {
			return s
		}
	}
	return None
}

func isPair(r record) bool { return len(r.cells) > 1 }

// neverInWords reports whether one line with s is enough to make a list one of pairs.
func (s Separator) neverInWords() bool { return s == Tab || s == Equals || s == Arrow }

// withinWord reports whether what looks like s in a line is part of an arrow or a time.
func (s Separator) withinWord(line string) bool {
	switch s {
	case Equals:
		return strings.Contains(line, "=>")
	case Colon:
		return strings.Trim(line, "0123456789:") == ""
	}
	return false
}

// records cuts lines into cells, and leaves out the lines that have none.
func (s Separator) records(lines []string, h header) []record {
	var records []record
	add := func(line int, cells []string) {
		if words, at := h.words(cells); len(words) > 0 {
			records = append(records, record{line: line, cells: words, at: at, width: len(cells)})
		}
	}
	if s == Tab || s == Semicolon || s == Comma || s == Bar {
		s.readCSV(lines, add)
		return records
	}
	for i, line := range lines {
		if line != "" {
			add(i+1, s.cut(line))
		}
	}
	return records
}

func (s Separator) cut(line string) []string {
	line = strings.ReplaceAll(line, "\u00A0", " ")
	for _, spelling := range spellings[s] {
		if strings.Contains(line, spelling) {
			return strings.Split(line, spelling)
		}
	}
	return []string{line}
}

// readCSV calls add for each row of lines in which a cell may be quoted. Where the
// quotes are not as a spreadsheet writes them, they are part of the words.
func (s Separator) readCSV(lines []string, add func(line int, cells []string)) {
	comma := spellings[s][0]
	tidy := make([]string, len(lines))
	for i, line := range lines {
		if tidy[i] = line; !strings.Contains(line, `"`) {
			continue
		}
		cells := strings.Split(line, comma)
		for j, cell := range cells {
			cells[j] = trimAroundQuotes(cell)
		}
		tidy[i] = strings.Join(cells, comma)
	}
	reader := csv.NewReader(strings.NewReader(strings.Join(tidy, "\n")))
	reader.Comma, reader.FieldsPerRecord = rune(comma[0]), -1
	for {
		cells, err := reader.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			for line := bad.StartLine; line <= min(bad.Line, len(lines)); line++ {
				add(line, s.cut(lines[line-1]))
			}
			continue
		}
		if err != nil { // the end: a string cannot fail to be read
			return
		}
		line, _ := reader.FieldPos(0)
		if len(cells) == 1 && cells[0] == lines[line-1] {
			cells = s.cut(cells[0]) // it may be spelt in another way
		}
		add(line, cells)
	}
}

// trimAroundQuotes removes the spaces before an opening quote and after a closing one.
func trimAroundQuotes(cell string) string {
	if trimmed := strings.TrimLeftFunc(cell, isPadding); strings.HasPrefix(trimmed, `"`) {
		cell = trimmed
	}
	if trimmed := strings.TrimRightFunc(cell, isPadding); strings.HasSuffix(trimmed, `"`) {
		cell = trimmed
	}
	return cell
}
