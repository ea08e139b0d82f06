package text

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"
)

func TestRendering(t *testing.T) {
	const moves = "{n, plural, =0 {no moves} one {# move} other {# moves}}"
	const nested = "{n, plural, other {{kind, select, red {# red} other {# '#' other}}}}"
	for _, c := range []struct {
		source string
		args   Args
		want   string
	}{
		{"Column { n } is #1.", Args{"n": uint8(4)}, "Column 4 is #1."},
		{moves, Args{"n": 0}, "no moves"},
		{moves, Args{"n": 1}, "1 move"},
		{moves, Args{"n": 1.5}, "1.5 moves"},
		{moves, Args{"n": -123456}, "-123,456 moves"},
		{moves, Args{"n": 1234567}, "1,234,567 moves"},
		{nested, Args{"n": 2, "kind": "red"}, "2 red"},
		{nested, Args{"n": 2, "kind": "blue"}, "2 # other"},
		{"{on, select, true {on} other {off}}", Args{"on": true}, "on"},
		{"It's {a}''s '{\"b\":1}' é", Args{"a": "{0}"}, `It's {0}'s {"b":1} é`},
		{"{a} asked {b} and {c}", Args{"a": Seat(0), "b": Seat(1), "c": Seat(2)}, "{1} asked Bo and {2}"},
		{"[{a}] [{b}] [{c}]", Args{"a": And[int](), "b": Or(1, 2), "c": And[any]("x", Seat(1), 3)}, "[] [1 or 2] [x, Bo and 3]"},
		{"No. {why}", Args{"why": New("game.over")}, "No. The round is over."},
	} {
		p, err := parse(c.source)
		if got := p.render(New("", c.args).Args, []string{"{1}", "Bo"}); err != nil || got != c.want {
			t.Errorf("%s with %v: got %q, %v; want %q", c.source, c.args, got, err, c.want)
		}
	}
}

func TestBadPatternsAreRefused(t *testing.T) {
	for _, source := range []string{"{", "}", "{}", "{n", "{n, number}", "{n, plural, one {x}}", "{n, select, other {x}", "{n, select, other x}"} {
		if _, err := parse(source); err == nil {
			t.Errorf("%s was accepted", source)
		}
	}
}

func TestMessageSurvivesJSON(t *testing.T) {
	m := New("a.b", Args{"n": int64(3), "f": 0.5, "s": "7", "who": Seat(1), "all": Or[any](New("a.c"), Seat(0), 2)})
	const want = `{"id":"a.b","args":{"all":{"list":[{"id":"a.c","args":{}},{"seat":0},2],"type":"or"},"f":0.5,"n":3,"s":"7","who":{"seat":1}}}`
	data, err := json.Marshal(m)
	if err != nil || string(data) != want {
		t.Fatalf("got %s, %v", data, err)
	}
	var back Message
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, m) {
		t.Errorf("came back as %#v, %v", back, err)
	}
	if json.Unmarshal([]byte(`{"id":"a.b","args":{"x":[1]}}`), &back) == nil {
		t.Error("an array was accepted as an argument")
	}
}

func TestMessageAsError(t *testing.T) {
	wrapped := fmt.Errorf("replaying: %w", New("game.over"))
	if !errors.Is(wrapped, New("game.over")) || errors.Is(wrapped, New("a.b")) {
		t.Error("errors.Is does not go by the id")
	}
	if got := Of(New("game.over")).ID; got != "game.over" {
		t.Errorf("a message became %s", got)
	}
	if got := Of(wrapped).String(); got != "replaying: The round is over." {
		t.Errorf("another error became %q", got)
	}
}
