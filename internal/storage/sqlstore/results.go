package sqlstore

import (
	"context"
	"database/sql"
	"math"

	"parlor/internal/storage"
	"parlor/internal/table"
)

// Results implements [storage.Results].
func (s *Store) Results(ctx context.Context, player string, after storage.ResultKey, limit int) ([]table.Result, error) {
	ended := int64(math.MaxInt64)
	if !after.Ended.IsZero() {
		ended = after.Ended.UnixMilli()
	}
	return list(ctx, s, scanJSON[table.Result], `
		SELECT result FROM results WHERE player = $1 AND (ended, table_id, round) < ($2, $3, $4)
		ORDER BY ended DESC, table_id DESC, round DESC LIMIT $5`, player, ended, after.Table, after.Round, limit)
}

// ResultsAt implements [storage.Results].
func (s *Store) ResultsAt(ctx context.Context, player, tableID string) ([]table.Result, error) {
	return list(ctx, s, scanJSON[table.Result], `SELECT result FROM results WHERE player = $1 AND table_id = $2 ORDER BY round`, player, tableID)
}

func scanJSON[T any](rows *sql.Rows) (value T, err error) {
	var text []byte
	if err = rows.Scan(&text); err == nil {
		err = decode(text, &value)
	}
	return value, err
}
