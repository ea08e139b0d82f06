package sqlstore

import (
	"context"
	"database/sql"
	"math"
	"slices"
	"strings"
	"time"

	"parlor/internal/storage"
)

// residentColumns has a player's names in clubs one to a line, since no name has a line break.
const residentColumns = `created, seen,
	(SELECT string_agg(m.name, '` + "\n" + `') FROM club_parts m WHERE m.player = players.id AND m.kind = 'member'), ` + playerColumns

func scanResident(rows *sql.Rows) (r storage.Resident, err error) {
	var created, seen sql.NullInt64
	var names sql.NullString
	r.Player, err = scanPlayerAfter(rows, &created, &seen, &names)
	if names.Valid {
		r.NamesInClubs = slices.Compact(slices.Sorted(strings.SplitSeq(names.String, "\n")))
	}
	r.Created, r.Seen = timeOf(created), timeOf(seen)
	return r, err
}

// Resident implements [storage.Visits].
func (s *Store) Resident(ctx context.Context, id string) (storage.Resident, error) {
	return only(list(ctx, s, scanResident, `SELECT `+residentColumns+` FROM players WHERE id = $1`, id))
}

// MarkSeen implements [storage.Visits].
func (s *Store) MarkSeen(ctx context.Context, id string, day time.Time) error {
	c := &script{}
	c.lockPlayer(id)
	c.require(`UPDATE players SET seen = CASE WHEN seen < $2 THEN $2 ELSE seen END
		WHERE id = $1 AND EXISTS (SELECT 1 FROM keys WHERE player = $1)`, id, day.UnixMilli())
	return s.run(ctx, c)
}

// Residents implements [storage.Directory]. A search reads two indexes from end to
// end at worst: that of players' names, and that of members'.
func (s *Store) Residents(ctx context.Context, text string, after storage.Place, limit int) ([]storage.Resident, error) {
	const page = ` AND (created, id) < ($1, $2) ORDER BY created DESC, id DESC LIMIT $4`
	found := `SELECT id FROM (SELECT id FROM players WHERE coalesce(name_key, '') LIKE $3 ESCAPE '\'` + page + `) own`
	if text != "" {
		found += ` UNION SELECT id FROM (SELECT id FROM players WHERE id IN (
			SELECT player FROM club_parts WHERE kind = 'member' AND name_key LIKE $3 ESCAPE '\')` + page + `) in_clubs`
	}
	return survey(ctx, s, scanResident, `SELECT `+residentColumns+` FROM players WHERE id IN (`+found+`) ORDER BY created DESC, id DESC LIMIT $4`,
		latestFirst(after), after.ID, patternFor(text), limit)
}

// latestFirst returns the time at which a list that runs backwards resumes.
func latestFirst(after storage.Place) int64 {
	if after.ID == "" {
		return math.MaxInt64
	}
	return after.Time.UnixMilli()
}

// SetName implements [storage.Directory].
func (s *Store) SetName(ctx context.Context, id, name string, locked *bool) error {
	c := &script{erases: name != ""}
	c.lockPlayer(id)
	if name != "" {
		c.add(`UPDATE players SET name = $2, name_key = $3 WHERE id = $1`, id, name, nameKey(name))
	}
	if locked != nil {
		c.add(`UPDATE players SET name_locked = $2 WHERE id = $1`, id, bit(*locked))
	}
	return s.run(ctx, c)
}

// ClubNames implements [storage.Directory]. A club's name is that of the part with its id.
func (s *Store) ClubNames(ctx context.Context, text string, after storage.Place, limit int) ([]storage.Place, error) {
	return searchAll(text, limit,
		func(limit int) ([]storage.Place, error) { return s.clubNames(ctx, after, limit) },
		func(club storage.Place) string { return club.Name })
}

func (s *Store) clubNames(ctx context.Context, after storage.Place, limit int) ([]storage.Place, error) {
	return survey(ctx, s, func(rows *sql.Rows) (p storage.Place, err error) {
		err = rows.Scan(&p.ID, &p.Name)
		return p, err
	}, `
		SELECT c.id, p.name FROM clubs c JOIN club_parts p ON p.id = c.id
		WHERE (lower(p.name), c.id) > (lower($1), $2) ORDER BY lower(p.name), c.id LIMIT $3`, after.Name, after.ID, limit)
}

// SetSizes implements [storage.Directory].
func (s *Store) SetSizes(ctx context.Context, text string, after storage.Place, limit int) ([]storage.SetSize, error) {
	return searchAll(text, limit,
		func(limit int) ([]storage.SetSize, error) { return s.setSizes(ctx, after, limit) },
		func(set storage.SetSize) string { return set.Name + "\n" + set.Maker })
}

func (s *Store) setSizes(ctx context.Context, after storage.Place, limit int) ([]storage.SetSize, error) {
	return survey(ctx, s, func(rows *sql.Rows) (set storage.SetSize, err error) {
		var outline []byte
		if err = rows.Scan(&outline, &set.Maker, &set.Photos, &set.Bytes); err == nil {
			err = decode(outline, &set.SetOutline)
		}
		return set, err
	}, `
		SELECT outline, (SELECT name FROM players WHERE id = s.maker), (SELECT count(*) FROM photos WHERE set_id = s.id),
			octet_length(content) + (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM photos WHERE set_id = s.id)
		FROM sets s WHERE (changed, id) < ($1, $2) ORDER BY changed DESC, id DESC LIMIT $3`, latestFirst(after), after.ID, limit)
}
