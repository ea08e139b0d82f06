package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/table"
)

// SetUptime implements [storage.Uptimes].
func (s *Store) SetUptime(ctx context.Context, run string, up table.Span, forget time.Time) error {
	c := &script{}
	c.add(`INSERT INTO uptimes (run, since, until) VALUES ($1, $2, $3) ON CONFLICT (run) DO UPDATE SET until = excluded.until`,
		run, up.From.UnixMilli(), up.Until.UnixMilli())
	c.add(`DELETE FROM uptimes WHERE until < $1`, forget.UnixMilli())
	return s.run(ctx, c)
}

// Uptimes implements [storage.Uptimes].
func (s *Store) Uptimes(ctx context.Context) ([]table.Span, error) {
	return list(ctx, s, func(rows *sql.Rows) (table.Span, error) {
		var since, until sql.NullInt64
		err := rows.Scan(&since, &until)
		return table.Span{From: timeOf(since), Until: timeOf(until)}, err
	}, `SELECT since, until FROM uptimes`)
}
