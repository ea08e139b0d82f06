package parlortest

import (
	"maps"
	"slices"

	"github.com/google/go-cmp/cmp"
)

// Sighting is the part of a player's export that no later version may change.
type Sighting struct {
	Token string `json:"token,omitempty"`
	Name  string `json:"name,omitempty"`

	// StaleStakes says that the version which wrote this had failed to free some
	// of the player's staked cards, so a later one may free them.
	StaleStakes bool `json:"staleStakes,omitempty"`

	Kept struct {
		Triad struct {
			Cards  []keptCard `json:"cards"`
			Tables []string   `json:"tables"`
		} `json:"triad"`
		Memory any `json:"memory"`
	} `json:"kept"`

	// The first release had none of these.
	Results   any `json:"results,omitempty"`
	Notebooks any `json:"notebooks,omitempty"`
	Clubs     any `json:"clubs,omitempty"`
	Sets      any `json:"sets,omitempty"`
	Photos    any `json:"photos,omitempty"`

	Tables []struct {
		Table struct {
			ID     string           `json:"id"`
			Game   string           `json:"game"`
			Round  int              `json:"round"`
			Ply    int              `json:"ply"`
			Status string           `json:"status"`
			Code   string           `json:"code,omitempty"`
			Legal  []string         `json:"legal"`
			Scores []int            `json:"scores"`
			Seats  []map[string]any `json:"seats"`
			View   map[string]any   `json:"view"`
		} `json:"table"`
		Rounds []struct {
			Seed   string           `json:"seed"`
			Moves  []map[string]any `json:"moves"`
			Result map[string]any   `json:"result"`
		} `json:"rounds"`
	} `json:"tables"`
}

type keptCard struct {
	Owned  int `json:"owned,omitempty"`
	Staked int `json:"staked,omitempty"`
}

// Trim drops what may differ from one run to the next, before a sighting is saved.
func (s *Sighting) Trim() {
	lasting := []string{"name", "kind", "bot", "lent", "tally"}
	for _, seen := range s.Tables {
		for _, seat := range seen.Table.Seats {
			maps.DeleteFunc(seat, func(field string, _ any) bool { return !slices.Contains(lasting, field) })
		}
	}
}

// Changes describes what is no longer as it was, or returns "". Objects may have
// gained fields, and the set of cards may have grown.
func (s Sighting) Changes(now Sighting) string {
	cards := &now.Kept.Triad.Cards
	*cards = (*cards)[:min(len(*cards), len(s.Kept.Triad.Cards))]
	now.StaleStakes = s.StaleStakes
	return Changes(s.byID(), now.byID())
}

// Changes describes how decoded JSON differs from what it was, new fields aside, or returns "".
func Changes(then, now any) string { return cmp.Diff(then, now, allowNewFields) }

func (s Sighting) byID() map[string]any {
	if triad := &s.Kept.Triad; s.StaleStakes {
		triad.Cards, triad.Tables = slices.Clone(triad.Cards), nil
		for i := range triad.Cards {
			triad.Cards[i].Staked = 0
		}
	}
	all := map[string]any{"kept": s.Kept, "results": s.Results, "notebooks": s.Notebooks, "clubs": s.Clubs, "sets": s.Sets, "photos": s.Photos}
	maps.DeleteFunc(all, func(_ string, part any) bool { return part == nil })
	for _, seen := range s.Tables {
		all[seen.Table.ID] = seen
	}
	return all
}

// allowNewFields ignores the keys that an object has gained since it was seen.
var allowNewFields = cmp.FilterPath(func(p cmp.Path) bool {
	key, isKey := p.Last().(cmp.MapIndex)
	if !isKey {
		return false
	}
	then, _ := key.Values()
	return !then.IsValid()
}, cmp.Ignore())
