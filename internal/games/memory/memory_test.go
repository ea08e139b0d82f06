package memory

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/text"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite[View, Event]{
		Spec: Spec,
		Cases: []gametest.Case{
			{Name: "insane", Options: game.Options{"mode": "insane", "pictures": "food"}},
			{Name: "duel with swaps", Seats: 2, Options: game.Options{"mode": "hard", "pictures": "travel"}},
			{Name: "child", Options: game.Options{"mode": custom, "faces": 3, "seconds": 0, "pictures": "animals"}},
			{Name: "fours", Seats: 4, Options: game.Options{"mode": custom, "match": 4, "faces": 3, "pictures": "toys"}},
			{Name: "largest", Options: game.Options{"mode": custom, "match": 4, "faces": 30, "seconds": 20, "swaps": true}},
		},
		// Every closed card, seen or not: the view must hold none of them.
		Disguise: func(round game.State[View, Event], _ int, dice *rand.Rand) {
			cards := round.(*state).cards
			for i := range cards {
				if j := dice.IntN(len(cards)); cards[i].state == Closed && cards[j].state == Closed {
					cards[i].face, cards[j].face = cards[j].face, cards[i].face
				}
			}
		},
	})
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// round is a state with its events, from which a test can take the mover's sight.
type round struct {
	*state
	t    testing.TB
	seen []Event
	key  uint64
}

func deal(t testing.TB, seats int, options game.Options, n int) *round {
	setup, err := gametest.Case{Seats: seats, Options: options}.Setup(Game, n)
	if err != nil {
		t.Fatal(err)
	}
	s, _, _ := start(setup)
	return &round{state: s.(*state), t: t, key: uint64(n)}
}

// lay returns a round with no clock whose cards show the given faces.
func lay(t testing.TB, seats int, layout string) *round {
	faces := strings.Fields(layout)
	kinds := slices.Compact(slices.Sorted(slices.Values(faces)))
	r := deal(t, seats, game.Options{"mode": custom, "faces": len(kinds), "match": len(faces) / len(kinds), "seconds": 0}, 0)
	r.faces = kinds
	for i, face := range faces {
		r.cards[i].face = face
	}
	return r
}

func (r *round) play(moves string) *round {
	r.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		happened, err := r.Play(move, 0)
		if err != nil {
			r.t.Fatalf("%s: %v", move, err)
		}
		r.seen = append(r.seen, game.SeenBy(happened, game.Spectator)...)
	}
	return r
}

func (r *round) sight() sight {
	v := r.View(r.seat)
	dice := rand.New(rand.NewPCG(r.key, uint64(len(r.seen))))
	return sight{Seat: r.seat, View: v, Events: r.seen, Dice: dice, Key: r.key*4 + uint64(r.seat)}
}

const threePairs = "fox owl cat fox owl cat"

func TestTurns(t *testing.T) {
	for _, c := range []struct {
		name, layout, moves string
		seats, turn         int
		scores, winners     []int
	}{
		{"a match goes again", threePairs, "1 4", 2, 0, []int{1, 0}, nil},
		{"a miss passes the turn", threePairs, "1 2 1 3 1 4", 3, 2, []int{0, 0, 1}, nil},
		{"most points wins", threePairs, "1 4 2 3 2 5 3 6", 2, game.Nobody, []int{1, 2}, []int{1}},
		{"a tie is shared", "a a b b c c d d", "1 2 3 4 5 7 5 6 7 8", 3, game.Nobody, []int{2, 2, 0}, []int{0, 1}},
		{"a spoilt turn still opens three", "a b c a b c a b c", "1 2", 2, 0, []int{0, 0}, nil},
		{"two of three is a miss", "a b c a b c a b c", "1 4 2", 2, 1, []int{0, 0}, nil},
		{"alone", threePairs, "1 2 1 4 2 5 3 6", 1, game.Nobody, []int{3}, []int{0}},
	} {
		r := lay(t, c.seats, c.layout).play(c.moves)
		if r.Turn() != c.turn || !slices.Equal(r.Scores(), c.scores) || !slices.Equal(r.Winners(), c.winners) {
			t.Errorf("%s: turn %d, scores %v, winners %v", c.name, r.Turn(), r.Scores(), r.Winners())
		}
	}
}

func TestRefusals(t *testing.T) {
	r := lay(t, 2, threePairs).play("1 4 2")
	for move, want := range map[string]string{
		"1": "Card 1 is already matched", "2": "Card 2 is already open", "7": "from 1 to 6",
		begin: "already begun", game.Timeout: "from 1 to 6",
	} {
		if _, err := r.Play(move, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", move, err, want)
		}
	}
}

func TestModes(t *testing.T) {
	for mode, want := range map[string]struct {
		match, cards int
		limit        time.Duration
		swaps        bool
	}{
		"easy": {2, 16, time.Minute, false}, "medium": {2, 16, 40 * time.Second, false},
		"hard": {2, 16, 45 * time.Second, true}, "insane": {3, 24, 2 * time.Minute, true},
	} {
		r := deal(t, 1, game.Options{"mode": mode}, 0)
		if r.match != want.match || len(r.cards) != want.cards || r.limit != want.limit || r.swaps != want.swaps {
			t.Errorf("%s: %d of %d cards in %v, swaps %v", mode, r.match, len(r.cards), r.limit, r.swaps)
		}
		if r := deal(t, 2, game.Options{"mode": mode}, 0); r.limit != 0 || r.phase != Playing {
			t.Errorf("%s has a clock with two seats", mode)
		}
	}
	if _, err := Game.Prepare(game.Options{"faces": 18}, make([]game.Seat, 2)); err == nil {
		t.Error("the easy mode dropped a choice of faces without a word")
	}
}

func TestClock(t *testing.T) {
	r := deal(t, 1, nil, 0)
	if _, running := r.Deadline(); running {
		t.Error("the clock runs before begin")
	}
	if at, running := r.play(begin).Deadline(); !running || at != time.Minute {
		t.Errorf("after begin the deadline is %v, %v", at, running)
	}
	if r.play("1 timeout"); r.Turn() != game.Nobody || len(r.Winners()) > 0 {
		t.Errorf("after the time-out: turn %d, winners %v", r.Turn(), r.Winners())
	}
}

func TestOnlyTurnedFacesAreSent(t *testing.T) {
	r := lay(t, 2, threePairs)
	for _, step := range [][2]string{{"1", "fox"}, {"2", "fox owl"}, {"3", "cat"}} {
		v := r.play(step[0]).View(0)
		v.Faces = nil
		sent, _ := json.Marshal(v)
		for _, face := range r.faces {
			if strings.Contains(string(sent), face) != strings.Contains(step[1], face) {
				t.Errorf("after card %s the view should show only %s: %s", step[0], step[1], sent)
			}
		}
	}
}

func TestSwapMovesAMissedCard(t *testing.T) {
	for n := range 20 {
		r := lay(t, 1, "a a b c d b c d")
		r.swaps, r.dice = true, game.Seed{}.Derive("swap", n).Dice()
		v := r.play("1 2 3 4").View(0)
		from, to := v.Swap[0], v.Swap[1]
		if (from != 3 && from != 4) || to < 5 || v.Cards[to-1].ID != from || v.Cards[from-1].ID != to {
			t.Fatalf("swap %v left %v", v.Swap, v.Cards)
		}
		for recalled, p := remember(r.sight(), nil), 1; p <= len(r.cards); p++ {
			if face := recalled.seen[p].face; face != "" && face != r.at(p).face {
				t.Fatalf("after swap %v, card %d is remembered as %s", v.Swap, p, face)
			}
		}
	}
}

func TestFacesAreDistinct(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, set := range themes {
		for _, face := range set.faces {
			if seen[face] {
				t.Errorf("%q is repeated in %s", face, set.name)
			}
			seen[face] = true
			if name := (View{}).cardName(face, "").(text.Message).String(); name != face {
				t.Errorf("the catalogue calls %q %q", face, name)
			}
		}
	}
}

func TestBestTimes(t *testing.T) {
	data := make([]json.RawMessage, 1)
	finish := func(mode string, ms int, change func(*game.Stakes, *game.Ending[View])) {
		setup, _ := gametest.Case{Options: game.Options{"mode": mode}}.Setup(Game, 0)
		stakes, end := game.Stakes{Setup: setup}, game.Ending[View]{View: View{Phase: Cleared, TookMs: ms}}
		if change != nil {
			change(&stakes, &end)
		}
		if err := settle(stakes, end, data); err != nil {
			t.Fatal(err)
		}
	}
	finish("easy", 30000, nil)
	finish("easy", 25000, nil)
	finish("easy", 28000, nil)
	finish("medium", 35000, nil)
	finish("easy", 1, func(_ *game.Stakes, e *game.Ending[View]) { e.Assisted = true })
	finish("easy", 2, func(_ *game.Stakes, e *game.Ending[View]) { e.View.Phase = TimedOut })
	finish("easy", 3, func(s *game.Stakes, _ *game.Ending[View]) { s.Practice = true })
	finish("easy", 4, func(s *game.Stakes, _ *game.Ending[View]) { s.Options["seconds"] = 0 })

	best, _ := readTimes(data[0])
	if want := []BestTime{{"easy", 2, 8, false, 25000}, {"medium", 2, 8, false, 35000}}; !slices.Equal(best.Times, want) {
		t.Errorf("got %v, want %v", best.Times, want)
	}
}
