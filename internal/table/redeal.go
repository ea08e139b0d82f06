package table

import "slices"

// Redealable reports whether player sits in a round that could be dealt again at
// no cost to anyone: no person has moved, and all who were dealt in are still here.
func (t *Table) Redealable(player string) bool {
	return player != "" && t.Status() == Playing && !t.Current.Practice && len(t.SeatsOf(player)) > 0 &&
		!t.begun() && t.OpenSeat() < 0 && !slices.ContainsFunc(t.Current.Entries, func(e Entry) bool { return e.Kind != Move })
}

// Redeal abandons a round that is [Table.Redealable], for another that is dealt at once.
func (t *Table) Redeal(player string) error {
	if err := t.stop(player); err != nil {
		return err
	}
	for seat, s := range t.Seats {
		if s.Player != "" {
			t.setReady([]int{seat})
		}
	}
	return nil
}
