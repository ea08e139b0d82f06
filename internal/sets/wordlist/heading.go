package wordlist

import (
	"slices"
	"strings"

	"parlor/internal/text"
)

// maxTitleLines is how many lines above the pairs can pass for a title, a date and a class.
const maxTitleLines = 3

// columnNames are what people write above a column, in Parlor's languages.
//
//nolint:misspell // not all of them are English
var columnNames = strings.Fields(`
	word words term front question translation definition meaning back answer
	english spanish german french japanese italian latin chinese
	palabra término pregunta traducción definición significado respuesta inglés español alemán francés japonés
	wort begriff vokabel frage vorderseite übersetzung bedeutung antwort rückseite englisch spanisch deutsch französisch japanisch latein
	mot terme recto traduction définition réponse verso anglais espagnol allemand français japonais
	単語 問題 表 意味 訳 答え 裏 英語 日本語`)

// takeHeading returns the records less the title and the names of the columns.
func (l *List) takeHeading(records []record, stated *bool) []record {
	above := l.titleLines(records)
	if rest := records[above:]; len(rest) > 1 && namesColumns(rest[0]) && !namesColumns(rest[1]) {
		above++
	}
	if stated != nil && *stated {
		above = min(max(above, 1), len(records))
	} else if stated != nil {
		above = 0
	}
	for _, r := range records[:above] {
		if l.Title == "" && !isPair(r) {
			l.Title = r.cells[0]
		}
		l.Notes = append(l.Notes, Remark{[]int{r.line}, text.New("sets.heading", text.Args{"line": r.line})})
	}
	l.Heading = above > 0
	return records[above:]
}

// titleLines counts the records at the top that are unlike the rest: with no
// number above numbered ones, or with one cell above pairs.
func (l *List) titleLines(records []record) int {
	// A spreadsheet pads a title with separators, but "perro =" is half of a pair.
	typed := l.Separator == Equals || l.Separator == Arrow
	above := max(slices.IndexFunc(records, func(r record) bool { return r.marked }), slices.IndexFunc(records, func(r record) bool { return isPair(r) || (typed && r.width > 1) }), 0)
	if above > maxTitleLines || len(records)-above < max(above, 2) {
		return 0
	}
	return above
}

func namesColumns(r record) bool {
	return !slices.ContainsFunc(r.cells[:min(len(r.cells), 2)], func(cell string) bool {
		return !slices.Contains(columnNames, strings.ToLower(cell))
	}) && isPair(r)
}
