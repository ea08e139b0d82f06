package sqlstore

import (
	"context"
	"encoding/json"
	"errors"

	"parlor/internal/storage"
)

// script is a [storage.Change] as statements. It is made before its transaction
// begins, which then spends no time on JSON.
type script struct {
	steps  []step
	erases bool  // what it deletes must not linger in a log
	err    error // of encoding

	dropped []string // the tables that it hides, for [Store.finishDeleting]
}

type step struct {
	query    string
	args     []any
	needsRow bool // it conflicts unless it changes one
}

func plan(c *storage.Change) (*script, error) {
	s := &script{}
	c.WriteTo(s)
	return s, s.err
}

func (s *script) add(query string, args ...any) { s.steps = append(s.steps, step{query, args, false}) }

// require adds a statement that conflicts unless it finds a row to change.
func (s *script) require(query string, args ...any) {
	s.steps = append(s.steps, step{query, args, true})
}

func (s *script) json(value any) string {
	data, err := json.Marshal(value)
	s.err = errors.Join(s.err, err)
	return string(data)
}

// atomic reports whether the script needs no transaction, being one statement, as
// most moves are.
func (s *script) atomic() bool { return len(s.steps) == 1 }

// run runs the statements. A conflict shows as [storage.ErrConflict] or as a
// broken constraint, and the caller must then undo what has been done.
func (s *script) run(ctx context.Context, q querier) error {
	for _, step := range s.steps {
		result, err := q.ExecContext(ctx, step.query, step.args...)
		if err != nil {
			return err
		}
		if !step.needsRow {
			continue
		}
		if rows, err := result.RowsAffected(); err != nil {
			return err
		} else if rows == 0 {
			return storage.ErrConflict
		}
	}
	return nil
}
