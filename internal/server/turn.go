package server

import "context"

// How many requests to costly routes are served at a time. The rest wait.
const (
	buildingAtOnce        = 2  // for each player, or each address's callers who are not players
	addressBuildingAtOnce = 16 // since new players cost nothing
	sendingAtOnce         = 8  // for each player, those being built included

	// heavyBytes is the size from which a reply counts as being built until it is sent,
	// which bounds the memory that slow readers hold.
	heavyBytes = 1 << 20
)

// turn is the places that one costly request holds. The zero turn holds none.
type turn struct{ sending, building []func() }

// await waits behind the caller's own requests first, so that those which wait
// take up none of their address's places.
func (t *turn) await(ctx context.Context, l *limits, c *caller) error {
	leave, err := l.sending.Enter(ctx, c.key())
	if err != nil {
		return err
	}
	t.sending = append(t.sending, leave)
	if leave, err = l.building.Enter(ctx, c.key()); err != nil {
		return err
	}
	t.building = append(t.building, leave)
	if leave, err = l.addressBuilding.Enter(ctx, c.address); err != nil {
		return err
	}
	t.building = append(t.building, leave)
	return nil
}

// built lets the next request start, before a reply of so many bytes is sent.
func (t *turn) built(size int) {
	if size < heavyBytes {
		leaveAll(&t.building)
	}
}

func (t *turn) end() {
	leaveAll(&t.building)
	leaveAll(&t.sending)
}

func leaveAll(places *[]func()) {
	for _, leave := range *places {
		leave()
	}
	*places = nil
}
