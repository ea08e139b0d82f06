package sqlstore

import (
	"context"
	"database/sql"

	"parlor/internal/secret"
	"parlor/internal/storage"
)

const (
	clubColumns = `c.id, c.version, c.code, c.latest, c.playing`

	// partColumns reads a row that an outer join left empty as a part with no id.
	partColumns = `coalesce(p.id, ''), coalesce(p.kind, ''), coalesce(p.tournament, ''), coalesce(p.player, ''), coalesce(p.name, ''), p.data`
)

func clubFields(h *storage.ClubHead) []any {
	return []any{&h.ID, &h.Version, &h.Code, &h.Latest, &h.Playing}
}

func partFields(p *storage.ClubPart) []any {
	return []any{&p.ID, &p.Kind, &p.Tournament, &p.Player, &p.Name, (*[]byte)(&p.Data)}
}

// SaveClub implements [storage.Clubs].
func (s *Store) SaveClub(ctx context.Context, change storage.ClubChange) error {
	c := &script{erases: change.Erases}
	args := []any{change.ID, change.Version, change.Code, change.Latest, bit(change.Playing)}
	if change.Version == 1 {
		c.add(`INSERT INTO clubs (id, version, code, latest, playing) VALUES ($1, $2, $3, $4, $5)`, args...)
	} else {
		c.require(`UPDATE clubs SET version = $2, code = $3, latest = $4, playing = $5 WHERE id = $1 AND version = $6`,
			append(args, change.Version-1)...)
	}
	for _, p := range change.Parts {
		c.add(`
			INSERT INTO club_parts (id, club, version, kind, tournament, player, name, name_key, data) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (id) DO UPDATE SET version = excluded.version, player = excluded.player,
				name = excluded.name, name_key = excluded.name_key, data = excluded.data`,
			p.ID, change.ID, change.Version, p.Kind, p.Tournament, orNull(p.Player), p.Name, nameKey(p.Name), string(p.Data))
	}
	return s.run(ctx, c)
}

// DropClub implements [storage.Clubs].
func (s *Store) DropClub(ctx context.Context, id string, version int) error {
	c := &script{}
	c.require(`UPDATE clubs SET playing = 0 WHERE id = $1 AND version = $2`, id, version)
	return s.dropClub(ctx, c, id)
}

// dropClub finishes and commits a script that has checked that a club may go. Its
// tables are hidden in that commit, as by [script.DropTable], and deleted after it.
func (s *Store) dropClub(ctx context.Context, c *script, id string) error {
	const boards = `SELECT id FROM club_parts WHERE club = $1 AND tournament <> ''`
	c.add(`DELETE FROM members WHERE table_number IN (SELECT number FROM tables WHERE id IN (`+boards+`))`, id)
	c.add(`UPDATE tables SET id = CAST($2 AS text) || number, code = NULL, set_id = NULL, due = $3 WHERE id IN (`+boards+`)`,
		id, secret.NewToken(), hidden)
	c.add(`DELETE FROM clubs WHERE id = $1`, id)
	c.erases = true
	if err := s.run(ctx, c); err != nil {
		return err
	}
	if err := s.resumeDeleting(ctx); err != nil && s.report != nil {
		s.report("deleting a table", err) // the change stands, and the next start finishes it
	}
	return nil
}

// Club implements [storage.Clubs].
func (s *Store) Club(ctx context.Context, id string, since int) (head storage.ClubHead, parts []storage.ClubPart, err error) {
	parts, err = list(ctx, s, func(rows *sql.Rows) (p storage.ClubPart, err error) {
		err = rows.Scan(append(clubFields(&head), partFields(&p)...)...)
		return p, err
	}, `
		SELECT `+clubColumns+`, `+partColumns+` FROM clubs c
		LEFT JOIN club_parts p ON p.club = c.id AND p.tournament IN ('', c.latest) AND p.version > $2
		WHERE c.id = $1`, id, since)
	switch {
	case err != nil:
		return head, nil, err
	case len(parts) == 0:
		return head, nil, storage.ErrNotFound
	case parts[0].ID == "":
		return head, nil, nil
	}
	return head, parts, nil
}

// Boards implements [storage.Clubs].
func (s *Store) Boards(ctx context.Context, club, tournament string) ([]storage.ClubPart, error) {
	return list(ctx, s, func(rows *sql.Rows) (p storage.ClubPart, err error) {
		err = rows.Scan(partFields(&p)...)
		return p, err
	}, `SELECT `+partColumns+` FROM club_parts p WHERE club = $1 AND tournament = $2`, club, tournament)
}

// ClubByCode implements [storage.Clubs].
func (s *Store) ClubByCode(ctx context.Context, code string) (id string, err error) {
	err = s.find(ctx, `SELECT id FROM clubs WHERE code = $1`, []any{code}, &id)
	return id, err
}

// ClubByPart implements [storage.Clubs].
func (s *Store) ClubByPart(ctx context.Context, part string) (id string, err error) {
	err = s.find(ctx, `SELECT club FROM club_parts WHERE id = $1`, []any{part}, &id)
	return id, err
}

// MemberName implements [storage.MemberNames].
func (s *Store) MemberName(ctx context.Context, part string) (name string, err error) {
	err = s.find(ctx, `SELECT name FROM club_parts WHERE id = $1`, []any{part}, &name)
	return name, err
}

// ClubsOf implements [storage.Clubs].
func (s *Store) ClubsOf(ctx context.Context, player string) ([]storage.ClubHead, error) {
	return list(ctx, s, func(rows *sql.Rows) (h storage.ClubHead, err error) {
		err = rows.Scan(clubFields(&h)...)
		return h, err
	}, `SELECT `+clubColumns+` FROM clubs c WHERE id IN (SELECT club FROM club_parts WHERE player = $1) ORDER BY id`, player)
}

// PlayingClubs implements [storage.Clubs].
func (s *Store) PlayingClubs(ctx context.Context) ([]string, error) {
	return list(ctx, s, scanText, `SELECT id FROM clubs WHERE playing = 1`)
}
