package game_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/text"
)

var sample = game.Define(game.Spec[int, int]{
	Name:  "Sample",
	Seats: game.Range{Min: 2, Max: 3},
	Bots:  []game.Bot[int, int]{{Name: "easy"}},
	Options: []game.Option{
		game.Number("size", text.Message{}, 3, 1, 9),
		game.Switch("wild", text.Message{}, false),
		game.Choice("deal", text.Message{}, 5, 5, 7),
		game.Choice("suit", text.Message{}, "red", "red", "black"),
	},
})

func prepare(text string, seats ...game.Seat) (game.Options, error) {
	var options game.Options
	if err := json.Unmarshal([]byte(text), &options); err != nil {
		return nil, err
	}
	return sample.Prepare(options, seats)
}

func TestPrepareFillsInDefaults(t *testing.T) {
	got, err := prepare(`{"size":9.0,"deal":7}`, game.Seat{}, game.Seat{Bot: "easy"})
	if want := (game.Options{"size": 9, "wild": false, "deal": 7, "suit": "red"}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestPrepareNamesTheFault(t *testing.T) {
	two := []game.Seat{{}, {}}
	for _, c := range []struct {
		options string
		seats   []game.Seat
		want    string
	}{
		{`{"colour":1}`, two, `no option "colour"; it has size, wild, deal, suit`},
		{`{"size":10}`, two, `"size" must be a whole number from 1 to 9, not 10`},
		{`{"size":2.5}`, two, `not 2.5`},
		{`{"size":"3"}`, two, `not "3"`},
		{`{"size":1e300}`, two, `from 1 to 9`},
		{`{"wild":null}`, two, `must be true or false, not null`},
		{`{"deal":[5]}`, two, `one of 5, 7, not [5]`},
		{`{"suit":{}}`, two, `one of red, black`},
		{`{}`, nil, `needs 2 to 3 seats, not 0`},
		{`{}`, []game.Seat{{}, {Bot: "genius"}}, `no bot "genius"; it has easy`},
	} {
		if _, err := prepare(c.options, c.seats...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.options, err, c.want)
		}
	}
}

func TestParseOptions(t *testing.T) {
	got, err := game.ParseOptions("size=4", " wild = true ", "suit=black")
	if want := (game.Options{"size": 4, "wild": true, "suit": "black"}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := game.ParseOptions("size"); err == nil {
		t.Error("an option with no value was accepted")
	}
}

func FuzzOptions(f *testing.F) {
	f.Add(`{"size":4,"wild":true,"deal":7,"suit":"black"}`)
	f.Add(`{"deal":{"a":[]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		options, err := prepare(text, game.Seat{}, game.Seat{})
		if err != nil {
			return
		}
		if size, deal := options.Int("size"), options.Int("deal"); len(options) != 4 || size < 1 || size > 9 || (deal != 5 && deal != 7) {
			t.Errorf("%s was accepted as %v", text, options)
		}
	})
}
