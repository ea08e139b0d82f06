package memory

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlor/internal/game"
)

// BestTimes is what a player keeps: their fastest win on each kind of board.
type BestTimes struct {
	Times []BestTime `json:"times"`
}

// BestTime is the fastest win in a mode. Custom boards are told apart by their shape.
type BestTime struct {
	Mode  string `json:"mode"`
	Match int    `json:"match"`
	Faces int    `json:"faces"`
	Swaps bool   `json:"swaps"`
	Ms    int    `json:"ms"`
}

var keeper = &game.Keeper[View]{
	Show:   func(data json.RawMessage) (any, error) { return readTimes(data) },
	Settle: settle,
	Shapes: []any{BestTimes{}},
}

func readTimes(data json.RawMessage) (BestTimes, error) {
	best := BestTimes{Times: []BestTime{}}
	if data == nil {
		return best, nil
	}
	if err := json.Unmarshal(data, &best); err != nil {
		return BestTimes{}, fmt.Errorf("reading best times: %w", err)
	}
	return best, nil
}

// settle notes the time of a round that a person won against the clock, unaided.
func settle(round game.Stakes, end game.Ending[View], data []json.RawMessage) error {
	o := round.Options
	if round.Set != nil { // its cards can be changed, so its times cannot be compared
		return nil
	}
	if o.Int("seconds") == 0 || end.View.Phase != Cleared || end.Assisted || round.Practice || round.Seats[0].Bot != "" {
		return nil
	}
	best, err := readTimes(data[0])
	if err != nil {
		return err
	}
	won := BestTime{o.Text("mode"), o.Int("match"), o.Int("faces"), o.Bool("swaps"), end.View.TookMs}
	i := slices.IndexFunc(best.Times, func(t BestTime) bool {
		t.Ms = won.Ms
		return t == won
	})
	switch {
	case i < 0:
		best.Times = append(best.Times, won)
	case won.Ms < best.Times[i].Ms:
		best.Times[i] = won
	default:
		return nil
	}
	data[0], err = json.Marshal(best)
	return err
}
