package table

import "slices"

// Redealable reports whether player sits in a round that could be dealt again at
// no cost to anyone: no person has moved, and none at another screen was dealt in.
// Such a person would have a stake, and perhaps the first move, changed unasked.
func (t *Table) Redealable(player string) bool {
	return player != "" && t.Status() == Playing && !t.Current.Practice && len(t.SeatsOf(player)) > 0 &&
		t.alone(player) && !t.begun() && t.OpenSeat() < 0 && !slices.ContainsFunc(t.Current.Entries, func(e Entry) bool { return e.Kind != Move })
}

// Redeal abandons a round that is [Table.Redealable], for another that is dealt at once.
func (t *Table) Redeal(player string) error {
	if err := t.stop(player); err != nil {
		return err
	}
	t.setReady(t.SeatsOf(player))
	return nil
}
