package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"parlor/internal/room"
	"parlor/internal/table"
)

// numberOfTable is the number of the table whose id is the first argument, or NULL.
const numberOfTable = `(SELECT number FROM tables WHERE id = $1)`

// change is a [room.Change] with its JSON ready, so that a transaction spends no
// time on that.
type change struct {
	*room.Change
	header, result, deal, dealResult string
}

// bareDeal hides the parts of a record that have rows or a column of their own.
type bareDeal struct {
	*table.Record
	Entries struct{} `json:"moves,omitzero"`
	Result  struct{} `json:"result,omitzero"`
}

func encode(c *room.Change) (*change, error) {
	var failure error
	text := func(value any) string {
		data, err := json.Marshal(value)
		failure = errors.Join(failure, err)
		return string(data)
	}
	encoded := &change{Change: c}
	if c.Header != nil {
		encoded.header = text(c.Header)
	}
	if c.Result != nil {
		encoded.result = text(c.Result)
	}
	if c.Deal != nil {
		if encoded.deal = text(bareDeal{Record: c.Deal}); c.Deal.Result != nil {
			encoded.dealResult = text(c.Deal.Result)
		}
	}
	return encoded, failure
}

// lone reports whether the change is one entry and nothing else, as most are.
// That is one statement, so it is atomic as it stands.
func (c *change) lone() bool {
	return len(c.Entries) == 1 && c.Player == nil && c.AddKey == nil && c.DropKey == "" && len(c.Kept) == 0 &&
		c.Header == nil && c.Result == nil && c.Deal == nil && c.Due == nil && !c.DropTable && c.DropPlayer == ""
}

// apply runs a change's statements. A conflict shows as [room.ErrConflict] or as
// a broken constraint, and the caller must then undo what has been done.
func (c *change) apply(ctx context.Context, q querier) error {
	s := &script{ctx: ctx, q: q}
	if p := c.Player; p != nil {
		s.run(`INSERT INTO players (id, name, avatar) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET name = excluded.name, avatar = excluded.avatar`, p.ID, p.Name, p.Avatar)
	}
	if key := c.AddKey; key != nil {
		if !key.Expires.IsZero() {
			s.run(`DELETE FROM keys WHERE player = $1 AND expires IS NOT NULL`, key.Player)
		}
		s.run(`INSERT INTO keys (hash, player, expires) VALUES ($1, $2, $3)`, key.Hash, key.Player, millis(key.Expires))
	}
	if c.DropKey != "" {
		s.change(`DELETE FROM keys WHERE hash = $1`, c.DropKey)
	}
	s.keep(c.Kept)
	if c.Table != "" {
		s.changeTable(c)
	}
	if c.DropPlayer != "" {
		s.run(`DELETE FROM players WHERE id = $1`, c.DropPlayer)
	}
	return s.err
}

// script runs statements until one fails.
type script struct {
	ctx context.Context
	q   querier
	err error
}

func (s *script) run(query string, args ...any) (result sql.Result) {
	if s.err == nil {
		result, s.err = s.q.ExecContext(s.ctx, query, args...)
	}
	return result
}

// change runs a statement that conflicts unless it finds a row to change.
func (s *script) change(query string, args ...any) {
	if result := s.run(query, args...); s.err == nil {
		var rows int64
		if rows, s.err = result.RowsAffected(); s.err == nil && rows == 0 {
			s.err = room.ErrConflict
		}
	}
}

// keep goes in order of player, so that two tables cannot deadlock over the same two.
func (s *script) keep(all []room.Kept) {
	all = slices.Clone(all)
	slices.SortFunc(all, func(a, b room.Kept) int { return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Game, b.Game)) })
	for _, k := range all {
		data := orNull(string(k.Data))
		if k.Version == 1 {
			s.run(`INSERT INTO kept (player, game, version, data) VALUES ($1, $2, 1, $3)`, k.Player, k.Game, data)
		} else {
			s.change(`UPDATE kept SET version = version + 1, data = $4 WHERE player = $1 AND game = $2 AND version = $3`,
				k.Player, k.Game, k.Version-1, data)
		}
	}
}

// changeTable takes the table's row before any ply, so that racing moves cannot deadlock.
func (s *script) changeTable(c *change) {
	if c.Header != nil {
		s.setHeader(c)
	}
	if c.Due != nil {
		s.change(`UPDATE tables SET due = $2 WHERE id = $1`, c.Table, millis(*c.Due))
	}
	s.addEntries(c.Table, c.Round, c.Ply, c.Entries)
	if c.Result != nil {
		s.change(`UPDATE rounds SET result = $3 WHERE table_number = `+numberOfTable+` AND round = $2`, c.Table, c.Round, c.result)
	}
	if c.Deal != nil {
		s.run(`INSERT INTO rounds (table_number, round, deal, result) VALUES (`+numberOfTable+`, $2, $3, $4)`,
			c.Table, c.Deal.Round, c.deal, orNull(c.dealResult))
		s.addEntries(c.Table, c.Deal.Round, 0, c.Deal.Entries)
	}
	if c.DropTable {
		s.change(`DELETE FROM tables WHERE id = $1`, c.Table)
	}
}

func (s *script) setHeader(c *change) {
	h := c.Header
	args := []any{c.Table, h.Version, h.Round, h.Updated.UnixMilli(), orNull(h.Code), c.header}
	var members []string
	if c.Was == 0 {
		s.run(`INSERT INTO tables (id, version, round, updated, code, header) VALUES ($1, $2, $3, $4, $5, $6)`, args...)
	} else {
		s.change(`UPDATE tables SET version = $2, round = $3, updated = $4, code = $5, header = $6
			WHERE id = $1 AND version = $7`, append(args, c.Was)...)
		if s.err == nil {
			members, s.err = collect(s.ctx, s.q, scanText, `SELECT player FROM members WHERE table_number = `+numberOfTable, c.Table)
		}
	}
	players := h.Players()
	for _, player := range players {
		if !slices.Contains(members, player) {
			s.run(`INSERT INTO members (table_number, player) VALUES (`+numberOfTable+`, $2)`, c.Table, player)
		}
	}
	for _, player := range members {
		if !slices.Contains(players, player) {
			s.run(`DELETE FROM members WHERE table_number = `+numberOfTable+` AND player = $2`, c.Table, player)
		}
	}
}

// addEntries also refuses to leave a gap, by finding no table. A node could try
// to, if the database has been restored to an earlier moment under it.
func (s *script) addEntries(id string, round, ply int, entries []table.Entry) {
	for i, e := range entries {
		s.run(`
			INSERT INTO moves (table_number, round, ply, kind, seat, move, at_ms, bot, considered)
			VALUES ((
				SELECT number FROM tables WHERE id = $1 AND (CAST($3 AS bigint) = 0 OR EXISTS (
					SELECT 1 FROM moves WHERE table_number = number AND round = $2 AND ply = $3 - 1))
			), $2, $3, $4, $5, $6, $7, $8, $9)`,
			id, round, ply+i, string(e.Kind), e.Seat, e.Move, e.AtMs, e.Bot, e.Considered)
	}
}
