package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/storage"
)

// Set implements [storage.Sets].
func (s *Store) Set(ctx context.Context, id string) (storage.Set, error) {
	return only(list(ctx, s, scanJSON[storage.Set], `SELECT content FROM sets WHERE id = $1`, id))
}

// SetsOf implements [storage.Sets].
func (s *Store) SetsOf(ctx context.Context, maker string) ([]storage.SetOutline, error) {
	return list(ctx, s, scanJSON[storage.SetOutline], `SELECT outline FROM sets WHERE maker = $1 ORDER BY changed DESC, id`, maker)
}

// SaveSet implements [storage.Sets].
func (s *Store) SaveSet(ctx context.Context, set storage.Set, limit int) error {
	c := &script{erases: set.Version > 1}
	c.lockPlayer(set.Maker)
	args := []any{set.ID, set.Maker, set.Version, set.Changed.UnixMilli(), c.json(set.Outline()), c.json(set)}
	if set.Version == 1 {
		c.add(`INSERT INTO sets (id, maker, version, changed, outline, content) VALUES ($1, $2, $3, $4, $5, $6)`, args...)
		c.require(`UPDATE players SET avatar = avatar WHERE id = $1 AND (SELECT count(*) FROM sets WHERE maker = $1) <= $2`, set.Maker, limit)
	} else {
		c.require(`UPDATE sets SET version = $3, changed = $4, outline = $5, content = $6
			WHERE id = $1 AND maker = $2 AND version = $7`, append(args, set.Version-1)...)
	}
	// Each photo that stays is stamped with this version, and the rest then go.
	for _, id := range storage.PhotosIn(set.Pairs...) {
		c.require(`UPDATE photos SET set_id = $1, set_version = $2
			WHERE id = $3 AND maker = $4 AND (set_id IS NULL OR set_id = $1)`, set.ID, set.Version, id, set.Maker)
	}
	c.add(`DELETE FROM photos WHERE set_id = $1 AND set_version < $2`, set.ID, set.Version)
	return s.run(ctx, c)
}

// DropSet implements [storage.Sets].
func (s *Store) DropSet(ctx context.Context, maker, id string) error {
	c := &script{erases: true}
	c.lockPlayer(maker)
	c.require(`DELETE FROM sets WHERE id = $1 AND maker = $2`, id, maker)
	return s.run(ctx, c)
}

// Photo implements [storage.Sets].
func (s *Store) Photo(ctx context.Context, id string) ([]byte, error) {
	scan := func(rows *sql.Rows) (file []byte, err error) {
		err = rows.Scan(&file)
		return file, err
	}
	return only(list(ctx, s, scan, `SELECT file FROM photos WHERE id = $1`, id))
}

// PhotosOf implements [storage.Sets].
func (s *Store) PhotosOf(ctx context.Context, maker string) ([]storage.Photo, error) {
	scan := func(rows *sql.Rows) (storage.Photo, error) {
		photo := storage.Photo{Maker: maker}
		var set sql.NullString
		var added sql.NullInt64
		err := rows.Scan(&photo.ID, &set, &added, &photo.Bytes)
		photo.Set, photo.Added = set.String, timeOf(added)
		return photo, err
	}
	return list(ctx, s, scan, `SELECT id, set_id, added, bytes FROM photos WHERE maker = $1 ORDER BY id`, maker)
}

// AddPhoto implements [storage.Sets].
func (s *Store) AddPhoto(ctx context.Context, photo storage.Photo, file []byte, limit int) error {
	c := &script{}
	c.lockPlayer(photo.Maker)
	c.add(`INSERT INTO photos (id, maker, added, bytes, file) VALUES ($1, $2, $3, $4, $5)`,
		photo.ID, photo.Maker, photo.Added.UnixMilli(), photo.Bytes, file)
	c.require(`UPDATE players SET avatar = avatar
		WHERE id = $1 AND (SELECT sum(bytes) FROM photos WHERE maker = $1) <= CAST($2 AS bigint)`, photo.Maker, limit)
	return s.run(ctx, c)
}

// DropLoosePhotos implements [storage.Sets].
func (s *Store) DropLoosePhotos(ctx context.Context, before time.Time) error {
	c := &script{}
	c.add(`DELETE FROM photos WHERE set_id IS NULL AND added < $1`, before.UnixMilli())
	return s.run(ctx, c)
}

// run commits a script that is not made from a [storage.Change].
func (s *Store) run(ctx context.Context, c *script) error {
	if c.err != nil {
		return c.err
	}
	ctx, cancel := s.engine.bound(ctx)
	defer cancel()
	return s.engine.commit(ctx, c)
}

// only returns the one row that a query by id found.
func only[T any](rows []T, err error) (row T, _ error) {
	switch {
	case err != nil:
		return row, err
	case len(rows) == 0:
		return row, storage.ErrNotFound
	}
	return rows[0], nil
}
