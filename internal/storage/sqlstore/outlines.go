package sqlstore

import (
	"context"
	"database/sql"

	"parlor/internal/table"
)

// Rounds implements [storage.Rounds].
func (s *Store) Rounds(ctx context.Context, id string, before, limit int) ([]table.Record, error) {
	records, err := list(ctx, s, scanRound, `
		SELECT deal, result FROM rounds
		WHERE table_number = `+numberOfTable+` AND round < $2 AND result IS NOT NULL
		ORDER BY round DESC LIMIT $3`, id, before, limit)
	if err != nil || len(records) == 0 {
		return nil, err
	}
	ctx, cancel := s.engine.bound(ctx)
	defer cancel()
	return records, addOutlines(ctx, s.reader, id, records)
}

func scanRound(rows *sql.Rows) (table.Record, error) {
	var r roundRow
	if err := rows.Scan(&r.deal, &r.result); err != nil {
		return table.Record{}, err
	}
	return r.decode()
}

// addOutlines gives each of some records of one table its [table.Outline].
func addOutlines(ctx context.Context, q querier, id string, records []table.Record) error {
	first, last := records[0].Round, records[len(records)-1].Round
	byNumber := make(map[int]*table.Record, len(records))
	for i := range records {
		byNumber[records[i].Round] = &records[i]
	}
	scan := func(rows *sql.Rows) (struct{}, error) {
		var round, ply int
		e, err := scanEntry(rows, &round, &ply)
		if r := byNumber[round]; r != nil && err == nil {
			r.Entries = append(append(r.Entries, make([]table.Entry, ply-len(r.Entries))...), e)
		}
		return struct{}{}, err
	}
	_, err := collect(ctx, q, scan, `
		SELECT round, ply, `+entryColumns+` FROM moves
		WHERE table_number = `+numberOfTable+` AND round BETWEEN $2 AND $3 AND kind <> 'move'
		ORDER BY round, ply`, id, min(first, last), max(first, last))
	return err
}
