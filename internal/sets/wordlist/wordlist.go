// Package wordlist reads lists of words as teachers keep them: typed, numbered,
// pasted from a spreadsheet, or exported by a flashcard program.
//
// Each line is a pair of words with a separator between them, or else each line
// is a single word, which pairs with itself. Whatever is left out is reported in
// a note, and whatever could be read in two ways in a problem.
package wordlist

import (
	"slices"
	"strings"

	"parlor/internal/text"
)

// MaxLines bounds the lines of a list that are not empty.
const MaxLines = 2000

// Format settles what a list leaves open. Its zero value leaves all to [Read].
type Format struct {
	Separator Separator `json:"separator,omitempty" enum:"tab,equals,arrow,dash,semicolon,bar,colon,comma,hyphen,slash,space,none" doc:"What stands between the two cards of a pair. Worked out from the text unless it is given."`
	Heading   *bool     `json:"heading,omitempty" doc:"Whether the first row is a heading. Worked out from the text unless it is given."`
}

// List is what was read.
type List struct {
	Rows      []Row
	Title     string    // the first line above the rows that is no pair, if any
	Separator Separator // the one that was used
	Heading   bool      // whether anything above the rows was left out
	Notes     []Remark  // what was left out, or may have been meant otherwise
	Problems  []Remark  // why Rows may not be all that was meant
}

// Row is one pair. For a single word, A and B are the same.
type Row struct {
	Line int // counted from 1
	A, B string
}

// Remark is a sentence about some lines of a list.
type Remark struct {
	Lines   []int
	Message text.Message
}

// A record is the cells of a line that are not empty.
type record struct {
	line   int
	cells  []string
	at     []int // the column of each, from 0
	width  int   // how many cells it has, empty ones too
	marked bool  // the line began with a number or a bullet
}

// Read reads a list. It takes time in proportion to the list's length.
func Read(list string, format Format) List {
	lines := splitLines(list)
	if i := slices.IndexFunc(lines, garbled); i >= 0 {
		return List{Separator: None, Problems: []Remark{{[]int{i + 1}, text.New("sets.notUnicode", text.Args{"line": i + 1})}}}
	}
	if filled := len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })); filled > MaxLines {
		return List{Separator: None, Problems: []Remark{{nil, text.New("sets.manyLines", text.Args{"count": filled, "most": MaxLines})}}}
	}
	header := takeHeader(lines)
	marked := takeMarkers(lines)

	l := List{Separator: format.Separator}
	if l.Separator == "" {
		l.Separator = header.separator
	}
	stated := l.Separator != ""
	if !stated {
		l.Separator = guessSeparator(lines)
	}
	records := l.Separator.records(lines, header)
	for i, r := range records {
		records[i].marked = marked[r.line-1]
	}
	records = l.takeHeading(dropRowNumbers(records), format.Heading)
	if !stated && l.Separator == None && mayBePairs(records, lines) {
		l.Notes = append(l.Notes, Remark{[]int{records[0].line}, text.New("sets.maybePairs")})
	}
	columns := l.Separator.inColumns(records, lines)
	if columns && evenlyWide(records) {
		records = alignColumns(records)
	}
	l.readRows(records, stated, columns)
	return l
}

// readRows turns records into rows. stated says that the separator was not a guess,
// and columns that a spreadsheet wrote it.
func (l *List) readRows(records []record, stated, columns bool) {
	wide := len(records) > 0 && !slices.ContainsFunc(records, func(r record) bool { return len(r.cells) < 3 })
	if wide && len(records) == 1 { // "cat, dog, bird"
		for _, word := range records[0].cells {
			l.Rows = append(l.Rows, Row{records[0].line, word, word})
		}
		return
	}
	// A spreadsheet's further columns hold remarks. Further commas may be part of a word.
	columns = columns || (wide && stated)
	singles := !slices.ContainsFunc(records, isPair)
	var cut []int
	for _, r := range records {
		at := []int{r.line}
		switch n := len(r.cells); {
		case singles:
			l.Rows = append(l.Rows, Row{r.line, r.cells[0], r.cells[0]})
		case n == 1:
			l.Problems = append(l.Problems, Remark{at, text.New("sets.oneSide", text.Args{"line": r.line})})
		case n > 2 && !columns && wide:
			l.Problems = append(l.Problems, Remark{at, text.New("sets.manyColumns", text.Args{"line": r.line})})
			return
		case n > 2 && !columns:
			l.Problems = append(l.Problems, Remark{at, text.New("sets.manySides", text.Args{"line": r.line})})
		default:
			l.Rows = append(l.Rows, Row{r.line, r.cells[0], r.cells[1]})
			if n > 2 {
				cut = append(cut, r.line)
			}
		}
	}
	if len(cut) > 0 {
		l.Notes = append(l.Notes, Remark{cut[:1], text.New("sets.twoColumns")})
	}
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func splitLines(list string) []string {
	lines := strings.Split(lineEnds.Replace(list), "\n")
	for i, line := range lines {
		if lines[i] = strings.TrimFunc(line, isPadding); holdsNothing(lines[i]) {
			lines[i] = ""
		}
	}
	return lines
}

// holdsNothing reports whether a line is a spreadsheet's empty row, Markdown's fence,
// or a row of dashes under a heading.
func holdsNothing(line string) bool {
	return strings.Trim(line, ",;\t ") == "" || strings.HasPrefix(line, "```") || (strings.Contains(line, "---") && strings.Trim(line, "-|:+ ") == "")
}

// garbled reports whether a line bears the marks of bytes read in the wrong encoding.
func garbled(line string) bool { return strings.ContainsAny(line, "\x00\uFFFD") }
