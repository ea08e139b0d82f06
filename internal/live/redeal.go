package live

import (
	"bytes"
	"context"
	"slices"

	"parlor/internal/storage"
	"parlor/internal/table"
)

// redealIfChanged deals again a round that has not begun, if the caller would now
// bring something else to it, as after a change of deck. It runs when they come to
// the table, so that a deck built in many steps costs one deal. The table can be
// looked at as it was, so a failure is only reported, unless it leaves no table.
func (ts *Tables) redealIfChanged(ctx context.Context, l *cached, caller string) error {
	if keeper := l.table.Rules.Keeper; keeper == nil || keeper.Edit == nil || !l.table.Redealable(caller) {
		return nil
	}
	err := ts.change(ctx, l, func(t *table.Table) error {
		if !t.Redealable(caller) {
			return nil
		}
		dealt, trial := t.Current.Seats, t.Current.Record
		trial.Seats = slices.Clone(dealt)
		if err := ts.enter(ctx, &storage.Change{Table: t.ID}, t.Rules, &trial); err != nil {
			return err
		}
		if !slices.ContainsFunc(t.SeatsOf(caller), func(seat int) bool { return !bytes.Equal(dealt[seat].Brought, trial.Seats[seat].Brought) }) {
			return nil
		}
		return t.Redeal(caller)
	})
	if l.table == nil {
		return err
	}
	ts.Tasks.Report("dealing a changed deck", err)
	return nil
}
