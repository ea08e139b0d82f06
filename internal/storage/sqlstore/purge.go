package sqlstore

import (
	"context"
	"math"

	"parlor/internal/secret"
)

// A table with a million moves would take seconds to delete, and hold up every
// other commit meanwhile. So dropping one only hides it, under an id that nobody
// knows, and its rows go a few at a time. Most tables need no second commit.

// hidden is the due of a table that is being deleted, by which it is found again after a crash.
const hidden int64 = math.MaxInt64

// DropTable implements [storage.TableWriter].
func (s *script) DropTable(id string) {
	unknown := secret.NewToken()
	s.add(`DELETE FROM members WHERE table_number = `+numberOfTable, id)
	s.require(`UPDATE tables SET id = $2, code = NULL, due = $3 WHERE id = $1`, id, unknown, hidden)
	s.deleteSome(unknown)
	s.dropped = append(s.dropped, unknown)
}

func (s *script) deleteSome(id string) {
	s.add(`DELETE FROM moves WHERE (table_number, round, ply) IN (
		SELECT table_number, round, ply FROM moves WHERE table_number = `+numberOfTable+` LIMIT 2000)`, id)
	s.add(`DELETE FROM rounds WHERE (table_number, round) IN (
		SELECT table_number, round FROM rounds WHERE table_number = `+numberOfTable+` LIMIT 500
	) AND NOT EXISTS (SELECT 1 FROM moves WHERE table_number = `+numberOfTable+`)`, id)
	s.add(`DELETE FROM tables WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM rounds WHERE table_number = number)`, id)
}

// finishDeleting deletes what is left of hidden tables.
func (s *Store) finishDeleting(ctx context.Context, ids []string) error {
	for _, id := range ids {
		for {
			if left, err := list(ctx, s, scanText, `SELECT id FROM tables WHERE id = $1`, id); err != nil {
				return err
			} else if len(left) == 0 {
				break
			}
			more := &script{}
			more.deleteSome(id)
			if err := s.commit(ctx, more); err != nil {
				return err
			}
		}
	}
	return nil
}

// resumeDeleting deletes every hidden table, such as one whose deletion a crash cut short.
func (s *Store) resumeDeleting(ctx context.Context) error {
	ids, err := list(ctx, s, scanText, `SELECT id FROM tables WHERE due = $1`, hidden)
	if err != nil {
		return err
	}
	return s.finishDeleting(ctx, ids)
}
