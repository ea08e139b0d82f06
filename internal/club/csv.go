package club

import (
	"bytes"
	"context"
	"encoding/csv"
	"strconv"
	"strings"
)

// asText puts an apostrophe wherever a spreadsheet would start to calculate: at the
// start of a cell, or after a semicolon, which ends a cell in many languages.
func asText(name string) string {
	cells := strings.Split(name, ";")
	for i, cell := range cells {
		if strings.IndexAny(strings.TrimLeft(cell, `" `), "=+-@＝＋－＠") == 0 {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}

// StandingsCSV returns a tournament's standings for an organiser's spreadsheet.
func (cs *Clubs) StandingsCSV(ctx context.Context, caller, id string) ([]byte, error) {
	t, err := readTournament(ctx, cs, caller, id, organiser)
	if err != nil {
		return nil, err
	}
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	records := [][]string{{"place", "name", "points", "tiebreak", "wins", "draws", "losses", "byes", "seconds"}}
	for _, s := range t.Standings {
		seconds := ""
		if s.TookMs > 0 {
			seconds = number(float64(s.TookMs) / 1000)
		}
		records = append(records, []string{
			strconv.Itoa(s.Place), asText(s.Name), number(s.Points), number(s.Tiebreak),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), strconv.Itoa(s.Byes), seconds,
		})
	}
	file := bytes.NewBufferString("\ufeff") // without which Excel misreads names that are not ASCII
	w := csv.NewWriter(file)
	w.UseCRLF = true
	err = w.WriteAll(records)
	return file.Bytes(), err
}
