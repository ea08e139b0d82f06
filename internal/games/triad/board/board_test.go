package board

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCaptures(t *testing.T) {
	data, err := os.ReadFile("../testdata/captures.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	cases := 0
	for line := range bytes.Lines(data) {
		cases++
		var c struct {
			Name string
			Play struct {
				Card string
				Cell int
			}
			Owners [Cells]*int
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Name, func(t *testing.T) {
			p, err := Parse(line)
			if err != nil {
				t.Fatal(err)
			}
			before := p.String()
			next, flips := p.After(Move{slices.Index(p.Hands[p.Turn], card(t, c.Play.Card)), c.Play.Cell})
			var owners [Cells]*int
			for i, cell := range next.Cells {
				if !cell.Free() {
					owners[i] = &cell.Owner
				}
			}
			if diff := cmp.Diff(c.Owners, owners); diff != "" {
				t.Errorf("owners (-want +got):\n%s", diff)
			}
			if gain := next.Score(p.Turn) - p.Score(p.Turn); gain != len(flips) {
				t.Errorf("the score rose by %d after %d flips", gain, len(flips))
			}
			if again, err := Parse([]byte(before)); err != nil || !cmp.Equal(again, p) {
				t.Errorf("%s reads back as %v, %v", before, again, err)
			}
		})
	}
	if cases != 60 {
		t.Errorf("ran %d cases, want 60", cases)
	}
}

func card(t *testing.T, text string) Card {
	t.Helper()
	c, err := ParseCard(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFlipsComeInOrderWithTheirCause(t *testing.T) {
	p := Position{Rules: Same | Plus}
	for cell, text := range map[int]string{1: "1139", 3: "1411", 5: "1115", 7: "1111", 0: "1191", 6: "9999"} {
		p.Cells[cell] = Cell{card(t, text), 1}
	}
	// 3=3 above and 4=4 on the left; 3+5 on the right is 4+4; 9 beats the 1 below.
	want := []Flip{{1, 4, BySame}, {3, 4, BySame}, {5, 4, ByPlus}, {7, 4, ByCapture}, {0, 1, ByCombo}}
	if diff := cmp.Diff(want, p.Place(card(t, "3394"), 4, 0, nil)); diff != "" {
		t.Errorf("flips (-want +got):\n%s", diff)
	}
}

const sample = `{"rules":["same","same-wall","elemental"],"hands":[["1A53","2345:fire","1111","2222","3333"],["4444","5555","6666","7777"]],` +
	`"board":[null,{"card":"5555","owner":1},null,null,null,null,null,null,null],"elements":["fire",null,null,null,null,null,null,null,null],"turn":0}`

func TestParseTakesWhatPeopleWrite(t *testing.T) {
	for _, change := range [][2]string{
		{`"1A53"`, `"1a53"`},
		{`"1111"`, `1111`},
		{`"owner":1`, `"owner":"1"`},
		{`"turn":0`, `"turn":0.0`},
		{`"2345:fire"`, `" 2345 : FIRE "`},
		{`"same-wall"`, `"Same Wall"`},
		{`["fire",null`, `["Fire",""`},
		{`"turn":0}`, `"Turn": 0, "score": -2, "name": "x"},`},
	} {
		p, err := Parse([]byte(strings.Replace(sample, change[0], change[1], 1)))
		if err != nil || p.String() != sample {
			t.Errorf("with %s: got %v, %v", change[1], p, err)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for _, c := range [][3]string{
		{`"1A53"`, `"1B53"`, `In the first (blue) hand: The card "1B53" has the rank "B"`},
		{`"1A53"`, `"1053"`, `has the rank "0"`},
		{`"1A53"`, `"11053"`, `needs four ranks`},
		{`"1A53"`, `null`, `needs four ranks`},
		{`:fire`, `:`, `no element after its colon`},
		{`"card":"5555"`, `"card":"555"`, `In the cell at the top: The card "555"`},
		{`"owner":1`, `"owner":2`, `card at the top needs an "owner" of 0 or 1`},
		{`,"owner":1`, ``, `card at the top needs an "owner" of 0 or 1`},
		{`"owner":1`, `"owner":0.5`, `"owner" of 0 or 1`},
		{`"board":[null,`, `"board":[`, `nine cells, with null for a free one, not 8`},
		{`["fire",null,`, `["fire",`, `"elements" must list nine cells`},
		{`"elements"`, `"element"`, `no field "element"`},
		{`"same",`, ``, `Same Wall rule needs Same`},
		{`"same",`, `"same","reverse",`, `does not mix with Reverse`},
		{`"same",`, `"chaos",`, `There is no rule "chaos"`},
		{`"turn":0`, `"turn":1`, `must hold 5 and 4 cards, or 6 and 5, not 4 and 5`},
		{`,"turn":0`, ``, `"turn" must be 0 or 1`},
		{`"turn":0`, `"turn":-1`, `"turn" must be 0 or 1`},
		{`"turn":0}`, `"turn":0}{}`, `one position a line`},
		{`"turn":0}`, `"turn":0`, `ends before its closing brace`},
		{`"turn":0}`, `"turn":0,}`, `unexpected '}' after …ull,null,null],"turn":0,`},
		{`"turn"`, `“turn”`, `plain double ones, not the “ after`},
		{sample, `[]`, `must be a JSON object`},
	} {
		_, err := Parse([]byte(strings.Replace(sample, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s for %s: error %v, want %q", c[1], c[0], err, c[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, text []byte) {
		p, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse([]byte(p.String())); err != nil || !cmp.Equal(p, again) {
			t.Errorf("%s reads back as %v, %v", p, again, err)
		}
	})
}
