package triad

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

func viewOf(p game.Position, eyes int) View { return p.View(eyes).(View) }

func faceUp(hand Hand) int {
	return len(slices.DeleteFunc(slices.Clone(hand.Cards), func(h Held) bool { return h.Card == nil }))
}

func TestRevealDecidesWhatOthersSee(t *testing.T) {
	for reveal, want := range map[string]int{"all": 6, "three": 3, "none": 0} {
		p := deal(t, 0, "hand=6", "reveal="+reveal)
		got := []int{faceUp(viewOf(p, 0).Hands[0]), faceUp(viewOf(p, 0).Hands[1]), faceUp(viewOf(p, game.Spectator).Hands[0])}
		if !slices.Equal(got, []int{6, want, want}) {
			t.Errorf("reveal=%s: own, other's and spectator's cards are %v", reveal, got)
		}
	}
}

func TestSwapLeavesEachSeatKnowingTheCardItGave(t *testing.T) {
	plain, swapped := viewOf(deal(t, 0, "reveal=none"), 0), deal(t, 0, "reveal=none", "swap=true")
	v := viewOf(swapped, 0)
	i := slices.IndexFunc(v.Hands[1].Cards, func(h Held) bool { return h.Card != nil })
	if faceUp(v.Hands[1]) != 1 || !slices.ContainsFunc(plain.Hands[0].Cards, func(h Held) bool { return h.Card.ID == v.Hands[1].Cards[i].Card.ID }) {
		t.Errorf("seat 0 sees %+v", v.Hands[1])
	}
	if n := faceUp(viewOf(swapped, game.Spectator).Hands[1]); n != 0 {
		t.Errorf("a spectator sees %d cards", n)
	}
}

func TestOrderAndChaosChooseTheCard(t *testing.T) {
	for rule, want := range map[string]int{"order": 1, "chaos": 5} {
		slots := map[int]bool{}
		for n := range 40 {
			p := deal(t, n, rule+"=true")
			hand := viewOf(p, p.Turn()).Hands[p.Turn()].Cards
			i := slices.IndexFunc(hand, func(h Held) bool { return h.Forced })
			slots[i] = true
			_, err := p.Play(hand[(i+1)%5].Card.Code+"@a1", 0)
			if len(p.Legal()) != board.Cells || err == nil || !strings.Contains(err.Error(), "play "+hand[i].Card.Name) {
				t.Fatalf("%s: %d legal moves, and another card gets %v", rule, len(p.Legal()), err)
			}
		}
		if len(slots) != want || !slots[0] {
			t.Errorf("%s chose the slots %v", rule, slots)
		}
	}
}

func TestElementsLieOnThreeCellsInTen(t *testing.T) {
	const deals = 400
	marked := 0
	for n := range deals {
		marked += len(slices.DeleteFunc(viewOf(deal(t, n, "elemental=true"), 0).Cells, func(c Cell) bool { return c.Element == "" }))
	}
	if share := float64(marked) / deals / board.Cells; math.Abs(share-0.3) > 0.025 {
		t.Errorf("%.3f of cells have an element", share)
	}
}

// bringing returns a set-up in which each seat brings a hand and risks so many cards.
func bringing(t *testing.T, hands [2][]cards.ID, risk int, options ...string) game.Setup {
	seats := make([]game.Seat, 2)
	for seat, hand := range hands {
		seats[seat].Brought, _ = json.Marshal(brought{Hand: hand, Risk: risk})
	}
	return setUp(t, 0, seats, options...)
}

// playWith plays until the grid is decided.
func playWith(t *testing.T, p game.Position, choose func(g *guess) board.Move) (events []Event) {
	for v := viewOf(p, game.Referee); v.Phase == Playing; v = viewOf(p, game.Referee) {
		g := newGuess(sight{Seat: v.Turn, View: v, Dice: game.Seed{}.Dice()})
		events = append(events, play(t, p, g.spell(choose(g)))...)
	}
	return events
}

func TestSuddenDeathEndsAfterFiveReplays(t *testing.T) {
	// Cards of all fives never flip each other.
	s := openState(&board.Position{})
	even := board.Card{Ranks: [4]int8{5, 5, 5, 5}}
	s.rules, s.dealt = []string{"sudden-death"}, 5
	for i := range 10 {
		s.hands[i%2] = append(s.hands[i%2], held{card: even, slot: i / 2})
	}
	var starters []int
	for s.Turn() != game.Nobody {
		if s.grid.Free() == board.Cells {
			starters = append(starters, s.Turn())
		}
		if _, err := s.Play(legal(s.View(s.Turn()))[0], 0); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(starters, []int{0, 1, 0, 1, 0, 1}) || !slices.Equal(s.Winners(), []int{0, 1}) {
		t.Errorf("started by %v and won by %v", starters, s.Winners())
	}
}

func TestSuddenDeathDealsWhatEachSeatOwned(t *testing.T) {
	for n := 0; ; n++ {
		once, again := deal(t, n), deal(t, n, "sudden-death=true")
		for range board.Cells {
			move := once.Choose("medium", 0).Move
			play(t, once, move)
			play(t, again, move)
		}
		if len(once.Winners()) == 1 {
			if again.Turn() != game.Nobody {
				t.Fatal("a decided round was replayed")
			}
			continue
		}
		owned := func(v View) (ids []cards.ID) {
			for _, cell := range v.Cells {
				if cell.Card != nil && cell.Owner == 0 {
					ids = append(ids, cell.Card.ID)
				}
			}
			for _, h := range v.Hands[0].Cards {
				ids = append(ids, h.Card.ID)
			}
			return cards.Strongest(ids)
		}
		if v := viewOf(again, 0); len(v.Hands[0].Cards) != 5 || !slices.Equal(owned(v), owned(viewOf(once, 0))) {
			t.Errorf("seat 0 owned %v and was dealt %v", owned(viewOf(once, 0)), owned(v))
		}
		return
	}
}

func TestTradeRules(t *testing.T) {
	for n := range 60 {
		rule, risk := []string{"one", "diff", "direct", "all"}[n%4], []int{5, 5, 2, 1, 0}[n%5]
		hands := [2][]cards.ID{cards.OfLevels(3, 4)[n%11:][:5], cards.OfLevels(5, 6)[n%13:][:5]}
		p := begin(t, bringing(t, hands, risk, "trade="+rule, "swap=true"))
		playWith(t, p, func(g *guess) board.Move { return g.greedy()[n%2*(len(g.moves())-1)] })
		for p.Turn() != game.Nobody {
			play(t, p, p.Legal()[len(p.Legal())-1])
		}
		taken, lead := finalTakings(ending(p)), p.Scores()[0]-p.Scores()[1]
		for seat, margin := range []int{lead, -lead} {
			gain := map[string]int{"one": 1, "diff": min(margin, 5), "direct": margin / 2, "all": 5}[rule]
			if got := len(taken[seat]) - len(taken[1-seat]); margin >= 0 && got != min(gain, risk, margin*5) {
				t.Errorf("%s with a risk of %d: a margin of %d gained %d cards", rule, risk, margin, got)
			}
			if stray := cards.Without(taken[seat], hands[1-seat]); len(stray) > 0 {
				t.Errorf("%s: seat %d took %v, which the other did not bring", rule, seat, stray)
			}
		}
	}
}

func TestFlipsComeInWaves(t *testing.T) {
	s := openState(position(t, `{"rules":["same"],"turn":0,"hands":[["3114","1111","1111"],["1111","1111"]],
		"board":[{"card":"1111","owner":1},{"card":"1931","owner":1},{"card":"1191","owner":1},
		{"card":"1411","owner":1},null,{"card":"1115","owner":1},null,null,null]}`))
	events, err := s.Play("3114@b2", 0)
	if err != nil {
		t.Fatal(err)
	}
	var got []Event
	for _, e := range game.SeenBy(events, 0)[1:] {
		got = append(got, Event{Rule: e.Rule, Cells: e.Cells, From: e.From})
	}
	want := []Event{
		{Rule: "same", Cells: []int{1, 3}, From: []int{4, 4}},
		{Rule: "combo", Cells: []int{2}, From: []int{1}},
		{Rule: "combo", Cells: []int{5}, From: []int{2}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("waves (-want +got):\n%s", diff)
	}
}

func position(t *testing.T, text string) *board.Position {
	t.Helper()
	p, err := board.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestOptions(t *testing.T) {
	people, computer, screen := make([]game.Seat, 2), []game.Seat{{}, {Bot: "easy"}}, []game.Seat{{}, {Guest: true}}
	for _, c := range []struct {
		seats   []game.Seat
		options string
		want    string // the trade rule, or part of the error
	}{
		{computer, "", "one"},
		{computer, "even=true", "none"},
		{computer, "rival=bramble trade=none", "diff"},
		{people, "", "none"},
		{screen, "trade=one", "share a catalogue"},
		{people, "order=true chaos=true", "choose one"},
		{people, "ascension=true descension=true", "cancel out"},
		{people, "elemental=true fallen-ace=true", "does not mix with Fallen Ace"},
		{people, "elemental=true descension=true", "does not mix with Ascension or Descension"},
		{people, "even=true trade=all", "only lent"},
		{people, "rival=nibs", `needs one person and the bot "easy"`},
		{computer, "rival=celeste", `the bot "impossible"`},
	} {
		chosen, _ := game.ParseOptions(strings.Fields(c.options)...)
		options, err := Game.Prepare(chosen, c.seats)
		if options.Text("trade") != c.want && (err == nil || len(c.want) < 5 || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q: trade %q and error %v, want %q", c.options, options.Text("trade"), err, c.want)
		}
	}
}

func TestRandomDrawsFromTheWholeCatalogue(t *testing.T) {
	c, _ := cards.Read(nil)
	unseen := c.Owned
	for n := range 20 {
		hand := bring(c, game.Options{"hand": 5, "random": true, "trade": "none"}, game.Seed{}.Derive("random", n).Dice()).Hand
		if len(hand) != 5 || len(cards.Without(hand, c.Owned)) > 0 {
			t.Fatalf("drew %v from %v", hand, c.Owned)
		}
		unseen = cards.Without(unseen, hand)
	}
	if len(unseen) > 0 {
		t.Errorf("never drew %v", unseen)
	}
}
