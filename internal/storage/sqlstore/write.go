package sqlstore

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// The methods in this file make a [script] a [storage.Writer].

// numberOfTable is the number of the table whose id is the first argument, or NULL.
const numberOfTable = `(SELECT number FROM tables WHERE id = $1)`

func (s *script) AddPlayer(p storage.Player) {
	now := storage.Now()
	s.add(`INSERT INTO players (id, name, avatar, name_key, created, seen) VALUES ($1, $2, $3, $4, $5, $6)`,
		p.ID, p.Name, p.Avatar, nameKey(p.Name), now.UnixMilli(), now.Truncate(storage.Day).UnixMilli())
}

func (s *script) SetProfile(p storage.Player) {
	s.require(`UPDATE players SET name = $2, avatar = $3, name_key = $4 WHERE id = $1 AND (name_locked = 0 OR name = $2)`,
		p.ID, p.Name, p.Avatar, nameKey(p.Name))
}

func (s *script) SetRecovered(id string, at time.Time) {
	s.require(`UPDATE players SET recovered = $2 WHERE id = $1`, id, millis(at))
}

func (s *script) AddKey(key storage.Key) {
	if !key.Expires.IsZero() {
		s.lockPlayer(key.Player)
		s.add(`DELETE FROM keys WHERE player = $1 AND expires IS NOT NULL AND recovery = $2`, key.Player, bit(key.Recovery))
	}
	s.add(`INSERT INTO keys (hash, player, expires, recovery) VALUES ($1, $2, $3, $4)`,
		key.Hash, key.Player, millis(key.Expires), bit(key.Recovery))
}

func (s *script) DropKey(hash string) { s.require(`DELETE FROM keys WHERE hash = $1`, hash) }

func (s *script) Keep(k storage.Kept) {
	data := orNull(string(k.Data))
	if k.Version == 1 {
		s.add(`INSERT INTO kept (player, game, version, data) VALUES ($1, $2, 1, $3)`, k.Player, k.Game, data)
		return
	}
	s.require(`UPDATE kept SET version = version + 1, data = $4 WHERE player = $1 AND game = $2 AND version = $3`,
		k.Player, k.Game, k.Version-1, data)
}

func (s *script) AddResult(r table.Result) {
	s.add(`
		INSERT INTO results (player, table_id, round, ended, result)
		SELECT id, CAST($2 AS text), CAST($3 AS bigint), CAST($4 AS bigint), CAST($5 AS text) FROM players WHERE id = $1`,
		r.Player, r.Table, r.Round, r.Ended.UnixMilli(), s.json(r))
}

// lockPlayer makes changes to one player's list of tables take turns, so that the
// statement after it sees all that went before.
func (s *script) lockPlayer(id string) {
	s.require(`UPDATE players SET avatar = avatar WHERE id = $1`, id)
}

func (s *script) DropPlayer(id string) {
	s.lockPlayer(id)
	s.require(`DELETE FROM players WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM members WHERE player = $1 AND present = 1)`, id)
	s.add(`DELETE FROM members WHERE player = $1`, id)
	s.erases = true
}

func (s *script) SetHeader(h *table.Header, was int) {
	args := []any{h.ID, h.Version, h.Round, h.Updated.UnixMilli(), orNull(h.Code), s.json(h), orNull(h.Options.Text(game.SetOptionName))}
	if was == 0 {
		s.add(`INSERT INTO tables (id, version, round, updated, code, header, set_id) VALUES ($1, $2, $3, $4, $5, $6, $7)`, args...)
		return
	}
	s.require(`UPDATE tables SET version = $2, round = $3, updated = $4, code = $5, header = $6, set_id = $7
		WHERE id = $1 AND version = $8`, append(args, was)...)
}

func (s *script) Arrive(id, player string, limit int) {
	s.lockPlayer(player)
	s.require(`
		INSERT INTO members (table_number, player)
		SELECT number, CAST($2 AS text) FROM tables
		WHERE id = $1 AND (CAST($3 AS bigint) = 0 OR (SELECT count(*) FROM members WHERE player = $2 AND present = 1) < $3)
		ON CONFLICT (table_number, player) DO UPDATE SET present = 1`, id, player, limit)
}

func (s *script) Depart(id, player string) {
	s.add(`UPDATE members SET present = 0 WHERE table_number = `+numberOfTable+` AND player = $2`, id, player)
}

func (s *script) SetDue(id string, due time.Time) {
	s.require(`UPDATE tables SET due = $2 WHERE id = $1`, id, millis(due))
}

// bareDeal hides the parts of a record that have rows or a column of their own.
type bareDeal struct {
	*table.Record
	Entries struct{} `json:"moves,omitzero"`
	Result  struct{} `json:"result,omitzero"`
}

func (s *script) AddRound(id string, record *table.Record) {
	s.add(`INSERT INTO rounds (table_number, round, deal) VALUES (`+numberOfTable+`, $2, $3)`,
		id, record.Round, s.json(bareDeal{Record: record}))
}

// addEntry also refuses to leave a gap, by finding no table. A node could try to,
// if the database has been restored to an earlier moment under it.
const addEntry = `
	INSERT INTO moves (table_number, round, ply, kind, seat, move, at_ms, bot, considered, stored, player)
	VALUES ((
		SELECT number FROM tables WHERE id = $1 AND (CAST($3 AS bigint) = 0 OR EXISTS (
			SELECT 1 FROM moves WHERE table_number = number AND round = $2 AND ply = $3 - 1))
	), $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`

func (s *script) AddEntry(id string, round, ply int, e table.Entry) {
	s.add(addEntry, id, round, ply, string(e.Kind), e.Seat, e.Move, e.AtMs, e.Bot, e.Considered, millis(e.Time), orNull(e.Player))
}

func (s *script) SetResult(id string, round int, result *game.Result) {
	s.require(`UPDATE rounds SET result = $3 WHERE table_number = `+numberOfTable+` AND round = $2`, id, round, s.json(result))
}

func (s *script) SetHolders(id string, record *table.Record) {
	s.add(`UPDATE rounds SET deal = $3 WHERE table_number = `+numberOfTable+` AND round = $2`,
		id, record.Round, s.json(bareDeal{Record: record}))
}
