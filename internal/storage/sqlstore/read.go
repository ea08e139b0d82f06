package sqlstore

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"parlor/internal/storage"
	"parlor/internal/table"
)

// plyOfRound is the number of entries of the round r, or 0 if there is none.
const plyOfRound = `(SELECT coalesce(max(ply) + 1, 0) FROM moves m WHERE m.table_number = r.table_number AND m.round = r.round)`

// tablesWithRounds is each table t with its current round r, if that has been dealt.
const tablesWithRounds = `tables t LEFT JOIN rounds r ON r.table_number = t.number AND r.round = t.round`

// Table implements [storage.Tables].
func (s *Store) Table(ctx context.Context, id string, round, ply int) (table.Header, *table.Record, error) {
	var header table.Header
	var text []byte
	var r roundRow
	err := s.find(ctx, `SELECT t.header, r.deal, r.result, `+plyOfRound+` FROM `+tablesWithRounds+` WHERE t.id = $1`,
		[]any{id}, &text, &r.deal, &r.result, &r.ply)
	if err == nil {
		err = decode(text, &header)
	}
	if err != nil || r.deal == nil {
		return header, nil, err
	}
	if round != header.Round {
		ply = 0
	}
	record, err := s.record(ctx, id, r, ply)
	return header, record, err
}

// Round implements [storage.Rounds].
func (s *Store) Round(ctx context.Context, id string, round int) (*table.Record, error) {
	var r roundRow
	err := s.find(ctx, `SELECT deal, result, `+plyOfRound+` FROM rounds r WHERE table_number = `+numberOfTable+` AND round = $2`,
		[]any{id, round}, &r.deal, &r.result, &r.ply)
	if err != nil {
		return nil, err
	}
	return s.record(ctx, id, r, 0)
}

// roundRow is a round as of one moment.
type roundRow struct {
	deal, result []byte
	ply          int
}

// decode returns the record without its entries.
func (r roundRow) decode() (record table.Record, err error) {
	if err = decode(r.deal, &record); err == nil && r.result != nil {
		err = decode(r.result, &record.Result)
	}
	record.Entries = []table.Entry{}
	return record, err
}

// record returns a round with its entries from the given ply on. Entries never
// change, so reading just those that r counted needs no transaction.
func (s *Store) record(ctx context.Context, id string, r roundRow, from int) (*table.Record, error) {
	record, err := r.decode()
	if err != nil || from >= r.ply {
		return &record, err
	}
	// Their number is known, and growing a long round's list would allocate it five times over.
	entries := make([]table.Entry, r.ply-from)
	scan := func(rows *sql.Rows) (struct{}, error) {
		var ply int
		e, err := scanEntry(rows, &ply)
		if err == nil {
			entries[ply-from] = e
		}
		return struct{}{}, err
	}
	read, err := list(ctx, s, scan, `
		SELECT ply, `+entryColumns+` FROM moves
		WHERE table_number = `+numberOfTable+` AND round = $2 AND ply >= $3 AND ply < $4
		ORDER BY ply`, id, record.Round, from, r.ply)
	if err == nil && len(read) < len(entries) {
		err = storage.ErrNotFound // the table was dropped just now
	}
	record.Entries = entries
	return &record, err
}

const entryColumns = `kind, seat, move, at_ms, bot, considered, stored, player`

// scanEntry reads a row that has [entryColumns] after the given ones.
func scanEntry(rows *sql.Rows, before ...any) (e table.Entry, err error) {
	var stored sql.NullInt64
	var player sql.NullString
	err = rows.Scan(append(before, &e.Kind, &e.Seat, &e.Move, &e.AtMs, &e.Bot, &e.Considered, &stored, &player)...)
	e.Time, e.Player = timeOf(stored), player.String
	return e, err
}

// TablesOf implements [storage.Tables].
func (s *Store) TablesOf(ctx context.Context, player string, limit int) ([]string, error) {
	return list(ctx, s, scanText, `
		SELECT id FROM members JOIN tables ON number = table_number
		WHERE player = $1 AND present = 1 ORDER BY updated DESC, id LIMIT $2`, player, limit)
}

// TablesEverOf implements [storage.Rounds].
func (s *Store) TablesEverOf(ctx context.Context, player string) ([]string, error) {
	return list(ctx, s, scanText, `
		SELECT id FROM members JOIN tables ON number = table_number
		WHERE player = $1 ORDER BY updated DESC, id`, player)
}

// TableByCode implements [storage.Tables].
func (s *Store) TableByCode(ctx context.Context, code string) (id string, err error) {
	err = s.find(ctx, `SELECT id FROM tables WHERE code = $1`, []any{code}, &id)
	return id, err
}

// Overdue implements [storage.Tables].
func (s *Store) Overdue(ctx context.Context, by time.Time, limit int) ([]string, error) {
	return list(ctx, s, scanText, `SELECT id FROM tables WHERE due <= $1 ORDER BY due, id LIMIT $2`, by.UnixMilli(), limit)
}

// Player implements [storage.Players].
func (s *Store) Player(ctx context.Context, id string) (storage.Player, error) {
	scan := func(rows *sql.Rows) (storage.Player, error) { return scanPlayerAfter(rows) }
	return only(list(ctx, s, scan, `SELECT `+playerColumns+` FROM players WHERE id = $1`, id))
}

const playerColumns = `id, name, avatar, name_locked, recovered`

// scanPlayerAfter reads a row that has [playerColumns] after the given ones.
func scanPlayerAfter(rows *sql.Rows, before ...any) (p storage.Player, err error) {
	var recovered sql.NullInt64
	err = rows.Scan(append(before, &p.ID, &p.Name, &p.Avatar, &p.NameLocked, &recovered)...)
	p.Recovered = timeOf(recovered)
	return p, err
}

// Key implements [storage.Players].
func (s *Store) Key(ctx context.Context, hash string) (key storage.Key, err error) {
	var expires sql.NullInt64
	err = s.find(ctx, `SELECT hash, player, expires, recovery FROM keys WHERE hash = $1`, []any{hash}, &key.Hash, &key.Player, &expires, &key.Recovery)
	key.Expires = timeOf(expires)
	return key, err
}

// Kept implements [storage.Keeps].
func (s *Store) Kept(ctx context.Context, player, game string) (storage.Kept, error) {
	kept := storage.Kept{Player: player, Game: game}
	err := s.find(ctx, `SELECT version, data FROM kept WHERE player = $1 AND game = $2`,
		[]any{player, game}, &kept.Version, (*[]byte)(&kept.Data))
	if errors.Is(err, storage.ErrNotFound) {
		err = nil
	}
	return kept, err
}

// find scans the one row of a query, or returns [storage.ErrNotFound].
func (s *Store) find(ctx context.Context, query string, args []any, into ...any) error {
	if !findable(args) {
		return storage.ErrNotFound
	}
	ctx, cancel := s.engine.bound(ctx)
	defer cancel()
	err := s.reader.QueryRowContext(ctx, query, args...).Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return storage.ErrNotFound
	}
	return err
}

// list returns what scan makes of each row of a query.
func list[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	if !findable(args) {
		return nil, nil
	}
	ctx, cancel := s.engine.bound(ctx)
	defer cancel()
	return collect(ctx, s.reader, scan, query, args...)
}

// findable reports whether any row could match args, which may come from a user.
func findable(args []any) bool {
	for _, arg := range args {
		if text, ok := arg.(string); ok && !storable(text) {
			return false
		}
	}
	return true
}

func decode(text []byte, into any) error {
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("reading a stored %T: %w", into, err)
	}
	return nil
}
