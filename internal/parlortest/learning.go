package parlortest

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/progress"
	"parlor/internal/sets"
)

// Caller makes a request such as "GET /me" as one player, of a server or of the static
// site's worker, and decodes the reply. It fails the test if the request is refused.
type Caller func(request string, body, reply any)

// Caller returns the client's player as a [Caller].
func (c *Client) Caller() Caller {
	return func(request string, body, reply any) {
		c.t.Helper()
		response := c.Do(strings.Replace(request, " /", " ", 1), body)
		if response.Status >= 300 {
			c.t.Fatalf("%s: status %d: %s", request, response.Status, response.Body)
		}
		response.Into(reply)
	}
}

// AddSet makes a set of words and a photo, and returns its id.
func (call Caller) AddSet(t *testing.T) string {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 16, 16)), nil); err != nil {
		t.Fatal(err)
	}
	var photo, set struct{ ID string }
	call("POST /photos", map[string]any{"data": file.Bytes()}, &photo)
	call("POST /sets", map[string]any{
		"name": "Family", "text": "el perro = dog\n猫 = cat", "languages": map[string]string{"b": "en"},
		"pairs": json.RawMessage(`[{"a":{"text":"Gran","photo":"` + photo.ID + `"},"b":{"text":"abuela"}}]`),
	}, &set)
	return set.ID
}

// TryPuzzles solves one of a game's built-in puzzles, and gives up another.
func (call Caller) TryPuzzles(t *testing.T, g *game.Game) {
	var task struct{ ID string }
	call("POST /games/"+g.ID+"/puzzles/next", nil, &task)
	puzzle, _ := g.Puzzles.Find(task.ID)
	call.solve(t, puzzle)
	call("POST /games/"+g.ID+"/puzzles/next", nil, &task)
	call("POST /puzzles/"+task.ID+"/solution", nil, new(any))
}

func (call Caller) solve(t *testing.T, p game.Puzzle) {
	var own []string
	for i := 0; i < len(p.Solution); i += 2 {
		own = append(own, p.Solution[i])
	}
	var answer struct{ Solved bool }
	if call("POST /puzzles/"+p.ID+"/tries", map[string]any{"moves": own}, &answer); !answer.Solved {
		t.Errorf("%s is not solved by %q", p.ID, own)
	}
}

// Notebooks returns the player's, by game.
func (call Caller) Notebooks() map[string]progress.Notebook {
	var export struct{ Notebooks map[string]progress.Notebook }
	call("GET /me/export", nil, &export)
	return export.Notebooks
}

// UseSetsAndMistakes deals a round from each of the player's sets, and solves each of their own mistakes.
func (call Caller) UseSetsAndMistakes(t *testing.T) {
	var export sets.ExportedSets
	call("GET /me/export", nil, &export)
	for _, set := range export.Sets {
		var v live.View
		call("POST /tables", live.Arrangement{Game: "memory", Seats: []string{"me"}, Options: game.Options{"set": set.ID}}, &v)
		if len(v.Legal) == 0 {
			t.Errorf("a round with the set %q cannot be played", set.Name)
		}
	}
	for _, notebook := range call.Notebooks() {
		for _, mistake := range notebook.Mistakes {
			call.solve(t, mistake.Puzzle)
		}
	}
}
