package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"slices"

	"parlor/internal/table"
)

// deriveResults is migration 3. It upgrades each table of format 1, and stores a
// result for each person in its finished rounds. Its statements are its own, since
// they must fit the schema as it was then.
func deriveResults(ctx context.Context, tx *sql.Tx) error {
	ids, err := collect(ctx, tx, scanText, `SELECT id FROM tables`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := upgradeTable(ctx, tx, id); err != nil {
			return fmt.Errorf("upgrading table %s: %w", id, err)
		}
	}
	return nil
}

func upgradeTable(ctx context.Context, tx *sql.Tx, id string) error {
	var text []byte
	if err := tx.QueryRowContext(ctx, `SELECT header FROM tables WHERE id = $1`, id).Scan(&text); err != nil {
		return err
	}
	var header table.Header
	if decode(text, &header) != nil {
		return nil //nolint:nilerr // a damaged table must not keep the room shut; it is reported when it is opened
	}
	rounds, err := collect(ctx, tx, scanReadableRound, `SELECT deal, result FROM rounds WHERE table_number = `+numberOfTable+` ORDER BY round`, id)
	rounds = slices.DeleteFunc(rounds, func(r table.Record) bool { return r.Round == 0 })
	if err == nil && len(rounds) > 0 {
		err = addOutlines(ctx, tx, id, rounds)
	}
	if err != nil {
		return err
	}

	upgraded := table.Upgrade(header, rounds)
	s := &script{}
	s.add(`UPDATE tables SET header = $2 WHERE id = $1`, id, s.json(upgraded.Header))
	if upgraded.Header.Reopened != nil {
		s.add(`UPDATE tables SET due = coalesce(due, updated) WHERE id = $1`, id)
	}
	held := map[string]bool{}
	for _, join := range upgraded.Joins {
		s.add(`UPDATE moves SET player = $4 WHERE table_number = `+numberOfTable+` AND round = $2 AND ply = $3`, id, join.Round, join.Ply, join.Player)
		held[join.Player] = true
	}
	for _, round := range rounds {
		for _, h := range round.Holders {
			held[h.Player] = true
		}
	}
	for player := range held {
		s.add(`
			INSERT INTO members (table_number, player, present) SELECT `+numberOfTable+`, id, 0 FROM players WHERE id = $2
			ON CONFLICT (table_number, player) DO NOTHING`, id, player)
	}
	for _, r := range upgraded.Results {
		s.add(`
			INSERT INTO results (player, table_id, round, ended, result)
			SELECT id, CAST($2 AS text), CAST($3 AS bigint), CAST($4 AS bigint), CAST($5 AS text) FROM players WHERE id = $1`,
			r.Player, r.Table, r.Round, r.Ended.UnixMilli(), s.json(r))
	}
	if err := forgetDeletedGuests(ctx, tx, s, id, rounds); err != nil {
		return err
	}
	if s.err != nil {
		return s.err
	}
	return s.run(ctx, tx)
}

// scanReadableRound leaves a damaged round zero.
func scanReadableRound(rows *sql.Rows) (table.Record, error) {
	var r roundRow
	if err := rows.Scan(&r.deal, &r.result); err != nil {
		return table.Record{}, err
	}
	if record, err := r.decode(); err == nil {
		return record, nil
	}
	return table.Record{}, nil
}

// forgetDeletedGuests takes out the names of guests whose players have been
// deleted, which format 1 kept.
func forgetDeletedGuests(ctx context.Context, tx *sql.Tx, s *script, id string, rounds []table.Record) error {
	for _, round := range rounds {
		for _, h := range round.Holders {
			holders, named := round.WithoutGuestsOf(h.Player)
			if !named {
				continue
			}
			var exists bool
			if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM players WHERE id = $1)`, h.Player).Scan(&exists); err != nil {
				return err
			}
			if !exists {
				round.Holders = holders
				s.SetHolders(id, &round)
			}
		}
	}
	return nil
}
