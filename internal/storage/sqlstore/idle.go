package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/storage"
)

// The conditions of [storage.Idle], on a table t, a club c and a player p. The cutoff is $1.
const (
	roundInPlay = `EXISTS (SELECT 1 FROM rounds r WHERE r.table_number = t.number AND r.round = t.round AND r.result IS NULL)`

	idleTable = `(t.updated < $1 AND t.due IS NULL AND NOT ` + roundInPlay + ` AND NOT EXISTS (SELECT 1 FROM club_parts b WHERE b.id = t.id))`

	idleClub = `(c.playing = 0 AND NOT EXISTS (
		SELECT 1 FROM club_parts part JOIN players holder ON holder.id = part.player
		WHERE part.club = c.id AND part.tournament = '' AND holder.seen >= $1))`

	ofIdleClub = `EXISTS (SELECT 1 FROM club_parts board JOIN clubs c ON c.id = board.club WHERE board.id = t.id AND ` + idleClub + `)`

	// A link that waits is one that has not expired by $2, the present.
	awayPlayer = `(p.seen < $1 AND NOT EXISTS (SELECT 1 FROM keys k WHERE k.player = p.id AND k.expires > $2))`

	tablesOfPlayer = `SELECT 1 FROM members m JOIN tables t ON t.number = m.table_number WHERE m.player = p.id AND m.present = 1`
	tablesOfSets   = `SELECT 1 FROM sets s JOIN tables t ON t.set_id = s.id WHERE s.maker = p.id`
	clubsOfPlayer  = `SELECT 1 FROM club_parts own JOIN clubs c ON c.id = own.club WHERE own.player = p.id`

	idlePlayer = `(` + awayPlayer + `
		AND NOT EXISTS (` + tablesOfPlayer + ` AND NOT ` + idleTable + ` AND NOT ` + ofIdleClub + `)
		AND NOT EXISTS (` + tablesOfSets + ` AND NOT ` + idleTable + ` AND NOT ` + ofIdleClub + `)
		AND NOT EXISTS (` + clubsOfPlayer + ` AND NOT ` + idleClub + `))`

	// unattachedPlayer is an idle player whose idle tables and clubs have gone.
	unattachedPlayer = `(` + awayPlayer + `
		AND NOT EXISTS (` + tablesOfPlayer + `) AND NOT EXISTS (` + tablesOfSets + `) AND NOT EXISTS (` + clubsOfPlayer + `))`
)

func dayNumber(day time.Time) int64 { return day.UnixMilli() / storage.Day.Milliseconds() }

// MarkOpen implements [storage.Idle].
func (s *Store) MarkOpen(ctx context.Context, day time.Time) error {
	c := &script{}
	c.add(`INSERT INTO open_days (day) VALUES ($1) ON CONFLICT DO NOTHING`, dayNumber(day))
	return s.run(ctx, c)
}

// OpenDays implements [storage.Idle].
func (s *Store) OpenDays(ctx context.Context, from time.Time, limit int) ([]time.Time, error) {
	return list(ctx, s, func(rows *sql.Rows) (time.Time, error) {
		var day int64
		err := rows.Scan(&day)
		return time.UnixMilli(day * storage.Day.Milliseconds()).UTC(), err
	}, `SELECT day FROM open_days WHERE day <= $1 ORDER BY day DESC LIMIT $2`, dayNumber(from), limit)
}

// CountIdle implements [storage.Idle].
func (s *Store) CountIdle(ctx context.Context, cutoff time.Time) (storage.IdleCounts, error) {
	return only(survey(ctx, s, func(rows *sql.Rows) (n storage.IdleCounts, err error) {
		var away int
		err = rows.Scan(&away, &n.Players, &n.Sets, &n.Clubs, &n.Tables)
		n.Spared = away - n.Players
		return n, err
	}, `
		WITH idle_clubs AS MATERIALIZED (SELECT id FROM clubs c WHERE `+idleClub+`)
		SELECT
			(SELECT count(*) FROM players WHERE seen < $1),
			(SELECT count(*) FROM players p WHERE `+idlePlayer+`),
			(SELECT count(*) FROM sets made WHERE EXISTS (SELECT 1 FROM players p WHERE p.id = made.maker AND `+idlePlayer+`)),
			(SELECT count(*) FROM idle_clubs),
			(SELECT count(*) FROM tables t WHERE `+idleTable+`) +
			(SELECT count(*) FROM tables WHERE id IN (SELECT id FROM club_parts WHERE club IN (SELECT id FROM idle_clubs)))`,
		cutoff.UnixMilli(), storage.Now().UnixMilli()))
}

// IdleTables implements [storage.Idle].
func (s *Store) IdleTables(ctx context.Context, cutoff time.Time, after string, limit int) ([]string, error) {
	return survey(ctx, s, scanText, `SELECT id FROM tables t WHERE id > $2 AND `+idleTable+` ORDER BY id LIMIT $3`, cutoff.UnixMilli(), after, limit)
}

// IdleClubs implements [storage.Idle].
func (s *Store) IdleClubs(ctx context.Context, cutoff time.Time, after string, limit int) ([]string, error) {
	return survey(ctx, s, scanText, `SELECT id FROM clubs c WHERE id > $2 AND `+idleClub+` ORDER BY id LIMIT $3`, cutoff.UnixMilli(), after, limit)
}

// IdlePlayers implements [storage.Idle].
func (s *Store) IdlePlayers(ctx context.Context, cutoff time.Time, after string, limit int) ([]string, error) {
	return survey(ctx, s, scanText, `SELECT id FROM players p WHERE id > $3 AND `+idlePlayer+` ORDER BY id LIMIT $4`,
		cutoff.UnixMilli(), storage.Now().UnixMilli(), after, limit)
}

// DropIdleTable implements [storage.Idle]. Whatever wakes such a table changes its
// row, so the one statement settles the race.
func (s *Store) DropIdleTable(ctx context.Context, id string, cutoff time.Time) error {
	c := &script{}
	c.require(`UPDATE tables AS t SET code = NULL WHERE id = $2 AND `+idleTable, cutoff.UnixMilli(), id)
	c.DropTable(id)
	if err := s.run(ctx, c); err != nil {
		return err
	}
	return s.finishDeleting(ctx, c.dropped)
}

// DropIdleClub implements [storage.Idle]. It locks the club and its people first, so
// that the check sees whoever has joined or come back.
func (s *Store) DropIdleClub(ctx context.Context, id string, cutoff time.Time) error {
	c := &script{}
	c.require(`UPDATE clubs SET playing = playing WHERE id = $1`, id)
	c.add(`UPDATE players SET avatar = avatar WHERE id IN (SELECT player FROM club_parts WHERE club = $1 AND tournament = '')`, id)
	c.require(`UPDATE clubs AS c SET playing = 0 WHERE id = $2 AND `+idleClub, cutoff.UnixMilli(), id)
	return s.dropClub(ctx, c, id)
}

// LockOutIdlePlayer implements [storage.Idle].
func (s *Store) LockOutIdlePlayer(ctx context.Context, id string, cutoff time.Time) error {
	c := &script{}
	c.lockPlayer(id)
	c.require(`UPDATE players AS p SET avatar = avatar WHERE id = $3 AND `+unattachedPlayer, cutoff.UnixMilli(), storage.Now().UnixMilli(), id)
	c.add(`DELETE FROM keys WHERE player = $1`, id)
	return s.run(ctx, c)
}
