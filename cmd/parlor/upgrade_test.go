package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/review"
	"parlor/internal/storage/sqlstore"
	"parlor/internal/table"
)

// oldRooms holds databases that earlier versions wrote, each with a JSON file of
// what its players saw. Never change them: every later version must pass with them.
const oldRooms = "testdata/rooms"

// sightings is what a room's first player saw, and what any others did.
type sightings struct {
	parlortest.Sighting
	Others []parlortest.Sighting `json:"others,omitempty"`

	// Replies are what the first player was told, by request, of things that no export has whole.
	Replies map[string]any `json:"replies,omitempty"`
}

func sight(player *parlortest.Client) parlortest.Sighting {
	s := parlortest.Sighting{Token: player.Token}
	player.Do("GET me/export", nil).Expect(http.StatusOK).Into(&s)
	return s
}

func TestRoomsOfEarlierVersionsPlayOn(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob(filepath.Join(oldRooms, "*.db"))
	if len(files) == 0 {
		t.Fatal("there is no room in", oldRooms)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			server, then := openOldRoom(t, file)
			var players []*parlortest.Client
			for _, seen := range append([]parlortest.Sighting{then.Sighting}, then.Others...) {
				player := server.Client()
				player.Token = seen.Token
				if diff := seen.Changes(sight(player)); diff != "" {
					t.Fatalf("%s (-then +now):\n%s", seen.Name, diff)
				}
				players = append(players, player)
			}
			for request, reply := range then.Replies {
				var now any
				players[0].Do(request, nil).Expect(http.StatusOK).Into(&now)
				if diff := parlortest.Changes(reply, now); diff != "" {
					t.Fatalf("%s (-then +now):\n%s", request, diff)
				}
			}
			finishTournaments(t, players[0], players)
			for _, player := range players {
				player.Caller().UseSetsAndMistakes(t)
			}
			for _, seen := range then.Tables {
				id, atTable := seen.Table.ID, players
				if seen.Table.Code != "" {
					players[0].Do("GET codes/"+seen.Table.Code, nil).Expect(http.StatusOK, id)
					if seen.Table.Status == "waiting" {
						continue
					}
					newcomer := server.Client().NewPlayer("Newcomer")
					newcomer.Do("POST tables/"+id+"/join", `{"forKeeps":true}`).Expect(http.StatusOK)
					atTable = append(slices.Clone(players), newcomer)
				}
				for round := range playTogether(t, id, toTheEnd, atTable...).Round {
					reviewRound(t, players[0], id, round+1)
				}
			}
		})
	}
}

const toTheEnd = -1

// playTogether has players make so many moves between them, and returns the table
// as the first sees it, once it is over or waits for one of them.
func playTogether(t *testing.T, id string, moves int, players ...*parlortest.Client) (v *live.View) {
	dice := rand.New(rand.NewPCG(1, 1))
	parlortest.Eventually(t, "the moves are played", func() bool {
		for _, player := range players {
			for v = player.Table(id); len(v.Legal) > 0 && moves != 0; moves-- {
				move := v.Legal[dice.IntN(len(v.Legal))]
				if v.Game == "fourinarow" {
					move = v.Legal[v.Turn%len(v.Legal)] // a race up two columns, which is quick to review
				}
				v = player.Play(v, move)
			}
			if v.Status == table.Over || len(v.Legal) > 0 {
				return true
			}
		}
		return false
	})
	return players[0].Table(id)
}

// openOldRoom serves a copy of a database.
func openOldRoom(t *testing.T, file string) (server *parlortest.Server, then sightings) {
	server = &parlortest.Server{Data: t.TempDir(), Args: []string{"--no-rate-limit"}}
	data, err := os.ReadFile(file)
	if err == nil {
		err = os.WriteFile(filepath.Join(server.Data, sqlstore.DatabaseFile), data, 0o600)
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
	return server.Start(t), then
}

func reviewRound(t *testing.T, player *parlortest.Client, id string, round int) {
	path := fmt.Sprintf("GET tables/%s/rounds/%d", id, round)
	var record live.Record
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
