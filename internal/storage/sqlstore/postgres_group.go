package sqlstore

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// errAlone sends a change back to be committed by itself. None of it was stored.
var errAlone = errors.New("commit this change by itself")

// addEntries is [script.AddEntry] for many tables at once, with an array for each column.
const addEntries = `
	INSERT INTO moves (table_number, round, ply, kind, seat, move, at_ms, bot, considered, stored, player)
	SELECT (
		SELECT number FROM tables WHERE id = e.id AND (e.ply = 0 OR (
			SELECT true FROM moves m WHERE m.table_number = number AND m.round = e.round AND m.ply = e.ply - 1))
	), round, ply, kind, seat, move, at_ms, bot, considered, stored, player
	FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[], $5::bigint[], $6::text[], $7::bigint[], $8::text[],
		$9::bigint[], $10::bigint[], $11::text[]) AS e (id, round, ply, kind, seat, move, at_ms, bot, considered, stored, player)`

// writeGroup commits a group in one transaction and two trips to the server.
// PostgreSQL cannot cheaply undo one change of several, so if any conflicts or
// waits for a lock, each is sent back to go alone.
func (e *postgresEngine) writeGroup(g *group) {
	ctx, cancel := e.bound(context.Background())
	defer cancel()
	conn, err := e.db.Conn(ctx)
	if err != nil {
		g.fail(err)
		return
	}
	defer conn.Close()
	g.fail(conn.Raw(func(driver any) error { return runGroup(ctx, driver.(*stdlib.Conn).Conn(), g.changes) }))
}

func runGroup(ctx context.Context, conn *pgx.Conn, changes []*script) error {
	batch := &pgx.Batch{}
	batch.Queue(`BEGIN`)
	batch.Queue(`SET LOCAL lock_timeout = 50`) // milliseconds, so that one table's lock holds up no other
	var columns []any
	for _, c := range changes {
		if c.atomic() && c.steps[0].query == addEntry {
			columns = appendRow(columns, c.steps[0].args)
			continue
		}
		for _, step := range c.steps {
			batch.Queue(step.query, step.args...).Exec(func(tag pgconn.CommandTag) error {
				if step.needsRow && tag.RowsAffected() == 0 {
					return errAlone
				}
				return nil
			})
		}
	}
	if columns != nil {
		batch.Queue(addEntries, columns...)
	}
	if err := conn.SendBatch(ctx, batch).Close(); err != nil {
		if _, undone := conn.Exec(ctx, `ROLLBACK`); undone != nil {
			_ = conn.Close(ctx) // which ends the transaction, and has the pool drop the connection
		}
		if ctx.Err() != nil {
			return err
		}
		return errAlone
	}
	_, err := conn.Exec(ctx, `COMMIT`)
	return err
}

// appendRow adds each of a row's values to the array of its column.
func appendRow(columns, row []any) []any {
	if columns == nil {
		columns = make([]any, len(row))
	}
	for i, value := range row {
		column, _ := columns[i].([]any)
		columns[i] = append(column, value)
	}
	return columns
}
