package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/storage"
	"parlor/internal/table"
)

// surveyPatience bounds a query that may read all of a table.
const surveyPatience = time.Minute

// survey is [list] for such a query. SQLite's few readers are left to the
// players: it has a connection apart.
func survey[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	if !findable(args) {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, surveyPatience)
	defer cancel()
	defer s.engine.beginLongRead()()
	return collect(ctx, s.surveyor, scan, query, args...)
}

// Totals implements [storage.Survey].
func (s *Store) Totals(ctx context.Context, activeSince time.Time) (storage.Totals, error) {
	return only(survey(ctx, s, func(rows *sql.Rows) (t storage.Totals, err error) {
		err = rows.Scan(&t.Players, &t.Active, &t.Tables, &t.Clubs, &t.Sets, &t.Bytes)
		return t, err
	}, `SELECT
		(SELECT count(*) FROM players), (SELECT count(*) FROM players WHERE seen >= $1), (SELECT count(*) FROM tables),
		(SELECT count(*) FROM clubs), (SELECT count(*) FROM sets), (`+s.engine.sizeQuery()+`)`, activeSince.UnixMilli()))
}

// InPlay implements [storage.Survey]. It looks only at the tables of players seen
// lately, and reads no deal and no move: only when the last was stored.
func (s *Store) InPlay(ctx context.Context, since time.Time, limit int) (headers []table.Header, all int, err error) {
	headers, err = survey(ctx, s, func(rows *sql.Rows) (h table.Header, err error) {
		var text []byte
		if err = rows.Scan(&text, &all); err == nil {
			err = decode(text, &h)
		}
		return h, err
	}, `
		SELECT (SELECT header FROM tables WHERE number = moved.number), total FROM (
			SELECT number, latest, count(*) OVER () AS total FROM (
				SELECT number, coalesce((
					SELECT stored FROM moves m WHERE m.table_number = t.number AND m.round = t.round ORDER BY ply DESC LIMIT 1
				), updated) AS latest
				FROM tables t WHERE `+roundInPlay+` AND number IN (
					SELECT table_number FROM members WHERE present = 1 AND player IN (SELECT id FROM players WHERE seen >= $1))
			) playing WHERE latest >= $2 ORDER BY latest DESC, number LIMIT $3
		) moved ORDER BY latest DESC, number`, since.Truncate(storage.Day).UnixMilli(), since.UnixMilli(), limit)
	return headers, all, err
}

// RoundsByDay implements [storage.Survey].
func (s *Store) RoundsByDay(ctx context.Context, from time.Time) (map[time.Time]int, error) {
	rounds := map[time.Time]int{}
	_, err := survey(ctx, s, func(rows *sql.Rows) (n int, err error) {
		var day sql.NullInt64
		err = rows.Scan(&day, &n)
		rounds[timeOf(day)] = n
		return n, err
	}, `
		SELECT ended / 86400000 * 86400000, count(*)
		FROM (SELECT DISTINCT ended, table_id, round FROM results WHERE ended >= $1) rounds GROUP BY 1`, from.UnixMilli())
	return rounds, err
}
