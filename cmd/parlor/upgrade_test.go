package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/parlortest"
	"parlor/internal/review"
	"parlor/internal/room"
	"parlor/internal/store"
	"parlor/internal/table"
)

// oldRooms holds databases that earlier versions wrote, each with a JSON file of
// what its player saw. Never change them: every later version must pass with them.
const oldRooms = "testdata/rooms"

// sighting is what one player of a room could see, as far as it must never change.
type sighting struct {
	Token string `json:"token"`
	Kept  struct {
		Triad struct {
			Cards []struct {
				Owned  int `json:"owned,omitempty"`
				Staked int `json:"staked,omitempty"`
			} `json:"cards"`
			Tables []string `json:"tables"`
		} `json:"triad"`
		Memory any `json:"memory"`
	} `json:"kept"`
	Tables []struct {
		Table struct {
			ID     string       `json:"id"`
			Game   string       `json:"game"`
			Round  int          `json:"round"`
			Ply    int          `json:"ply"`
			Status table.Status `json:"status"`
			Code   string       `json:"code,omitempty"`
			Legal  []string     `json:"legal"`
			Scores []int        `json:"scores"`
			Seats  []struct {
				Tally table.Tally `json:"tally"`
			} `json:"seats"`
			View map[string]any `json:"view"`
		} `json:"table"`
		Rounds []struct {
			Seed   string           `json:"seed"`
			Moves  []map[string]any `json:"moves"`
			Result any              `json:"result"`
		} `json:"rounds"`
	} `json:"tables"`
}

func sight(player *parlortest.Client) sighting {
	s := sighting{Token: player.Token}
	player.Do("GET me/export", nil).Expect(http.StatusOK).Into(&s)
	return s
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

func TestRoomsOfEarlierVersionsPlayOn(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob(filepath.Join(oldRooms, "*.db"))
	if len(files) == 0 {
		t.Fatal("there is no room in", oldRooms)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			player, then := openOldRoom(t, file)
			now := sight(player)
			cards := &now.Kept.Triad.Cards
			*cards = (*cards)[:min(len(*cards), len(then.Kept.Triad.Cards))] // the set may have grown
			byID := func(s sighting) map[string]any {
				all := map[string]any{"kept": s.Kept}
				for _, seen := range s.Tables {
					all[seen.Table.ID] = seen
				}
				return all
			}
			if diff := cmp.Diff(byID(then), byID(now), allowNewFields); diff != "" {
				t.Fatalf("(-then +now):\n%s", diff)
			}
			for _, seen := range then.Tables {
				if seen.Table.Status == table.Waiting {
					player.Do("GET codes/"+seen.Table.Code, nil).Expect(http.StatusOK, seen.Table.ID)
					continue
				}
				for round := range player.PlayOut(seen.Table.ID).Round {
					reviewRound(t, player, seen.Table.ID, round+1)
				}
			}
		})
	}
}

// openOldRoom serves a copy of a database.
func openOldRoom(t *testing.T, file string) (player *parlortest.Client, then sighting) {
	server := &parlortest.Server{Data: t.TempDir(), Args: []string{"--no-rate-limit"}}
	data, err := os.ReadFile(file)
	if err == nil {
		err = os.WriteFile(filepath.Join(server.Data, store.DatabaseFile), data, 0o600)
	}
	if err == nil {
		data, err = os.ReadFile(strings.TrimSuffix(file, ".db") + ".json")
	}
	if err == nil {
		err = json.Unmarshal(data, &then)
	}
	if err != nil {
		t.Fatal(err)
	}
	player = server.Start(t).Client()
	player.Token = then.Token
	return player, then
}

func reviewRound(t *testing.T, player *parlortest.Client, id string, round int) {
	path := fmt.Sprintf("GET tables/%s/rounds/%d", id, round)
	var record room.Record
	player.Do(path, nil).Expect(http.StatusOK).Into(&record)
	var got review.Review
	parlortest.Eventually(t, "the review is complete", func() bool {
		player.Do(path+"/review", nil).Expect(http.StatusOK).Into(&got)
		return got.Complete
	})
	if want := len(review.Plies(&record.Record)); len(got.Moves) != want || want == 0 {
		t.Errorf("round %d of %s: %d moves reviewed of %d", round, record.Game, len(got.Moves), want)
	}
}
