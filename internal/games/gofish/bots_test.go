package gofish

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games/gofish/strategy"
)

// stage deals five cards to each seat from the start of pack, plays moves, and
// returns what the seat to ask then sees. The rest of the 52 follow in order.
func stage(t *testing.T, seats int, options game.Options, pack, moves string) sight {
	t.Helper()
	options, _ = Game.Complete(options)
	r := &round{seats: make([]seat, seats), book: options.Int("book"), stock: cards(pack)}
	for c := range card(strategy.Cards) {
		if !slices.Contains(r.stock, c) {
			r.stock = append(r.stock, c)
		}
	}
	r.deal(5)
	events := r.events
	for move := range strings.FieldsSeq(moves) {
		more, err := r.Play(move, 0)
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
		events = append(events, more...)
	}
	view := r.View(r.turn)
	return sight{
		Seat: r.turn, Options: options, View: view, Events: game.SeenBy(events, r.turn),
		Legal: legal(view), Dice: game.Seed{}.Dice(),
	}
}

// In this pack seat 0 holds three sevens, and seat 1 the fourth.
const threeHands = "7C 7D 7H 2C 9C   7S 3C 3D KC QC   4C 4D 5C 6C 2D   JC JD JH 10C 10D 10H"

func TestMedium(t *testing.T) {
	const twoHands = "7C 7D 7H 2C 2D   3C 3D 4C KC QC   JC JD"
	for _, c := range []struct {
		name, pack, moves, want string
		seats                   int
	}{
		{"asks for what it holds most of", threeHands, "", "7@1 7@2", 3},
		{"asks where a rank is known to be", threeHands, "9@1 3@2 2@1", "2@2", 3},
		{"prefers the known rank that it holds most of", threeHands, "9@1 7@2 2@1", "7@1", 3},
		{"asks someone new", threeHands, "9@1 3@2 4@1", "7@2", 3},
		{"changes the rank with only one seat to ask", twoHands, "7@1 3@0", "2@1", 2},
	} {
		s := stage(t, c.seats, nil, c.pack, c.moves)
		var got []string
		for range 20 {
			got = append(got, bots[1].Choose(s).Move)
		}
		if slices.Sort(got); strings.Join(slices.Compact(got), " ") != c.want {
			t.Errorf("it %s: got %v, want %s", c.name, slices.Compact(got), c.want)
		}
	}
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		moves, played string
		options       game.Options
		erred         bool
		why           string
	}{
		{"9@1 7@2 4@1", "7@1", nil, false, "{1} asked for sevens 2 turns earlier, so this could not miss."},
		{"9@1 7@2 4@1", "2@2", nil, true, "{1} asked for sevens 2 turns earlier, so a book was there for the taking."},
		{"9@1 3@2 2@1", "9@2", game.Options{"pictures": true}, true, "{2} asked for crabs on the turn before, so those were there for the taking."},
		{"2@2", "7@2", nil, false, ""}, // it misses and 7@1 would not, but nothing showed that
	} {
		j := judge(stage(t, 3, c.options, threeHands, c.moves), c.played)
		if erred := j.Verdict == game.Mistake || j.Verdict == game.Blunder; erred != c.erred || j.Why.String() != c.why || j.Exact {
			t.Errorf("%s after %s: got %+v, want %q", c.played, c.moves, j, c.why)
		}
	}
}

func TestHopelessAskIsExplained(t *testing.T) {
	teller := newTeller(stage(t, 3, nil, threeHands, "2@2"))
	f := teller.fault(strategy.Ask{Rank: rankNamed("2"), Seat: 2}, strategy.Ask{Rank: rankNamed("7"), Seat: 1})
	if want := "{2} had been asked for twos earlier in this turn, and had drawn no card since."; f.why.String() != want || f.idea != ideaRuledOut {
		t.Errorf("got %q (%s), want %q", f.why, f.idea, want)
	}
}

func TestHintAndKnowledge(t *testing.T) {
	s := stage(t, 3, nil, threeHands, "9@1 7@2 4@1")
	if h := hint(s); h.Move != "7@1" || h.Why.String() != "{1} asked for sevens 2 turns ago, and must still have one." {
		t.Errorf("the hint is %+v", h)
	}
	want := []string{
		"It held a two, three sevens, a nine and a jack.",
		"From the asks so far, it knew that {1} had at least a seven.",
		"From the asks so far, it knew that {2} had at least a four.",
		"It had worked out that {2} had no sevens.",
	}
	if got := hardKnows(s).Facts; fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("hard knows %q, want %q", got, want)
	}
}

func TestHintsTellTheOddsAndWhatIsGivenAway(t *testing.T) {
	for _, c := range []struct {
		moves, ask string
		want       string
	}{
		{"", "7@1", "You hold three sevens, and the chance that {1} has more is about 10%."},
		{"2@2", "2@1", "The chance that {1} has any is about 20%, and you have asked for twos before, so it gives nothing away."},
		{"2@2", "2@2", "It will miss, but your twos are no secret, so it gives nothing away."},
	} {
		a, _ := parseAsk(c.ask)
		if got := newTeller(stage(t, 3, nil, threeHands, c.moves)).merit(a).String(); got != c.want {
			t.Errorf("%s after %q: got %q, want %q", c.ask, c.moves, got, c.want)
		}
	}
}

// The simulator is a second copy of the rules, so it is held to the first.
func TestSimulatorFollowsTheRules(t *testing.T) {
	dice := game.Seed{}.Dice()
	for n := range 40 {
		seats, book, pack := 2+n%5, 4-n%2*2, strategy.Shuffled(dice)
		r := &round{seats: make([]seat, seats), book: book}
		var suit strategy.Hand
		for _, rank := range slices.Backward(pack[:]) {
			r.stock = append(r.stock, card(rank*strategy.Suits+suit[rank]))
			suit[rank]++
		}
		r.deal(7)
		table, ledger := strategy.Deal(pack, seats, 7, book), strategy.NewLedger(seats, book)
		for {
			for _, e := range game.SeenBy(r.events, game.Spectator) {
				enter(&ledger, e)
			}
			if table.Next != r.turn || table.Of != ledger.Of || table.Stock != len(r.stock) {
				t.Fatalf("round %d: the simulator has %+v, and the rules %+v", n, table, r.View(game.Referee))
			}
			if r.turn == game.Nobody {
				break
			}
			a := strategy.Guess(table.Turn(), dice)
			table.Play(a)
			if _, err := r.Play(formatAsk(a), 0); err != nil {
				t.Fatalf("round %d: %v", n, err)
			}
		}
	}
}

// BenchmarkJudge judges every ask of a round between two medium bots.
func BenchmarkJudge(b *testing.B) {
	setup, _ := gametest.Case{}.Setup(Game, 0)
	for b.Loop() {
		p, _, _ := Game.Start(setup)
		for p.Turn() != game.Nobody {
			move := p.Choose("medium", 0).Move
			p.Judge(move)
			_, _ = p.Play(move, 0) // a bot's move is legal
		}
	}
}
