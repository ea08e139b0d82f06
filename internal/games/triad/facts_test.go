package triad

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

// A witness works out what is true of a seeded round by playing it, with no use
// of the solver or of the code that words a position.
type witness struct {
	*testing.T
	n       int
	options []string
	moves   []string
	checked map[string]int // by the id of the message
}

func (w witness) after(moves ...string) game.Position {
	p := deal(w.T, w.n, w.options...)
	play(w, p, slices.Concat(w.moves, moves)...)
	return p
}

// outcome returns the name of the last of some moves, and of the cards that it flips.
func (w witness) outcome(moves ...string) (move, flipped string) {
	last := len(moves) - 1
	var names, rules []string
	for _, e := range play(w, w.after(moves[:last]...), moves[last]) {
		if e.Type == "place" {
			move = e.Cards[0].Name + " " + board.Where(e.Cells[0]).String()
		}
		if e.Type != "flip" {
			continue
		}
		for _, card := range e.Cards {
			names = append(names, card.Name)
		}
		if rule := strings.ToUpper(string(e.Rule[:1])) + string(e.Rule[1:]); e.Rule != board.ByCapture && !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	if flipped = strings.Join(names, " and "); len(names) > 2 {
		flipped = fmt.Sprint(len(names), " cards")
	}
	if len(rules) > 0 {
		flipped += " by " + strings.Replace(strings.Join(rules, " and "), "Same and Plus and", "Same, Plus and", 1)
	}
	return move, flipped
}

// result returns how best play ends for the seat to move, after its move.
func (w witness) result(move string) string {
	seat := w.after().Turn()
	p := newGuess(sight{Seat: seat, View: viewOf(w.after(), game.Referee)}).known
	i := slices.IndexFunc(p.Moves(), func(m board.Move) bool { return placeMove(p.Hands[seat][m.Card], m.Cell) == move })
	next, _ := p.After(p.Moves()[i])
	own := minimax(next, seat)
	return fmt.Sprintf("a %s (%d–%d)", []string{"loss", "draw", "win"}[1+cmp.Compare(own, 5)], own, 10-own)
}

// minimax returns a seat's final score under best play, by trying everything.
func minimax(p *board.Position, seat int) int {
	if p.Free() == 0 {
		return p.Score(seat)
	}
	var scores []int
	for _, m := range p.Moves() {
		next, _ := p.After(m)
		scores = append(scores, minimax(next, seat))
	}
	if p.Turn == seat {
		return slices.Max(scores)
	}
	return slices.Min(scores)
}

// openSides returns the sides of a move's card that face a free cell, as in "3 on its left".
func (w witness) openSides(move string) (sides []string) {
	v, cell := viewOf(w.after(move), 0), slices.Index(cellNames, move[len(move)-2:])
	for side, name := range []string{"top", "right", "bottom", "left"} {
		if next := board.Neighbour(cell, side); next != board.Wall && v.Cells[next].Card == nil {
			sides = append(sides, fmt.Sprintf("%c on its %s", move[side], name))
		}
	}
	return sides
}

// holds reports whether a sentence about a move is true. best is the judge's
// best move, and line what it shows.
func (w witness) holds(m text.Message, move, best string, line []string) bool {
	w.checked[m.ID]++
	said := m.String()
	says := func(format string, args ...any) bool { return strings.Contains(said, fmt.Sprintf(format, args...)) }
	inLine := func(first int, fits func(move, flipped string) bool) bool {
		for i := first; i < len(line); i += 2 {
			if fits(w.outcome(line[:i+1]...)) {
				return true
			}
		}
		return false
	}
	switch strings.TrimPrefix(m.ID, "triad.why.") {
	case "triad.both":
		return w.holds(m.Args["first"].(text.Message), move, best, line) && w.holds(m.Args["second"].(text.Message), move, best, line)
	case "takes":
		_, flipped := w.outcome(move)
		return says("takes %s.", flipped)
	case "fills":
		return w.after(move).Turn() == game.Nobody
	case "untouched":
		return len(w.openSides(move)) == 0
	case "nothingToTake", "affords":
		return slices.ContainsFunc(w.after(move).Legal(), func(reply string) bool {
			_, flipped := w.outcome(move, reply)
			flipped, _, _ = strings.Cut(flipped, " by ")
			return flipped != "" && (says("leave %s open", flipped) || says("nothing"))
		}) == says("afford")
	case "weakest":
		return says("the %c on", slices.Min(w.openSides(move))[0]) && slices.Contains(w.openSides(move), fmt.Sprint(m.Args["rank"], " on its ", m.Args["side"]))
	case "exposed":
		return slices.Contains(w.openSides(move), fmt.Sprint(m.Args["rank"], " on its ", m.Args["side"]))
	case "promise", "only":
		return says("%s.", w.result(move))
	case "cost":
		return says("turns %s into %s.", w.result(best), w.result(move))
	case "missed":
		name, flipped := w.outcome(best)
		return says("%s would have taken %s.", name, flipped)
	case "allowed":
		name, flipped := w.outcome(move, line[1])
		return says("allows %s, which takes %s.", name, flipped)
	case "answered":
		name, _ := w.outcome(move, line[1])
		return says("is %s.", name)
	case "allowedLater":
		return line[0] == move && inLine(3, func(name, flipped string) bool { return says("later %s takes %s.", name, flipped) })
	case "usedUp":
		return line[0] == best && inLine(2, func(name, flipped string) bool {
			return strings.HasPrefix(name, fmt.Sprint(m.Args["card"])) && says("take %s later", flipped)
		})
	case "inSight":
		seat := w.after().Turn()
		_, flipped := w.outcome(line...)
		flipped, _, _ = strings.Cut(flipped, " by ")
		return says("take %s when", flipped) && slices.ContainsFunc(viewOf(w.after(), seat).Hands[1-seat].Cards, func(h Held) bool {
			return h.Card != nil && strings.HasPrefix(line[1], h.Card.Code) && says("%s was in plain sight", h.Card.Name)
		})
	case "sampled":
		name, _ := w.outcome(best)
		return says("%s would", name)
	}
	return false
}

func TestTheCoachSaysOnlyWhatIsTrue(t *testing.T) {
	checked := map[string]int{}
	for n := range 24 {
		w := witness{T: t, n: n, checked: checked, options: [][]string{{}, {"same=true", "plus=true"}, {"plus=true", "reveal=three"}}[n%3]}
		for p := w.after(); p.Turn() != game.Nobody; p = w.after() {
			if len(w.moves) >= 4+n%2 {
				w.checkCoach(p)
			}
			w.moves = append(w.moves, p.Choose("medium", 0).Move)
		}
	}
	for id := range strings.FieldsSeq("takes fills untouched promise only cost missed allowed usedUp inSight") {
		if checked["triad.why."+id] == 0 {
			t.Errorf("no sentence was a %s: %v", id, checked)
		}
	}
}

func (w witness) checkCoach(p game.Position) {
	if hint := p.Hint(); !w.holds(hint.Why, hint.Move, hint.Move, nil) {
		w.Errorf("round %d after %v: the hint %s says %q", w.n, w.moves, hint.Move, hint.Why)
	}
	for i, move := range p.Legal() {
		if i%2 != w.n%2 {
			continue
		}
		j := p.Judge(move)
		if !j.Why.IsZero() && !w.holds(j.Why, move, j.Best[0], j.Line) {
			w.Errorf("round %d after %v: %s gets %q with the line %v", w.n, w.moves, move, j.Why, j.Line)
		}
		if _, named := Game.Idea(j.Idea); j.Exact && !j.Why.IsZero() && (!named || w.after(j.Line...).Turn() != game.Nobody) {
			w.Errorf("round %d after %v: %s has the idea %q and the line %v", w.n, w.moves, move, j.Idea, j.Line)
		}
	}
}

func TestABotTellsWhatItCouldSeeAtEveryMove(t *testing.T) {
	picks := 0
	for n := range 6 {
		round, _, _ := start(setUp(t, n, make([]game.Seat, 2), "trade=one", "reveal="+[]string{"none", "three"}[n%2]))
		for s := round.(*state); s.phase != Over; must(s.Play(legal(s.View(s.turn))[0], 0)) {
			said := fmt.Sprint(knows(sight{Seat: s.turn, View: s.View(s.turn)}).Facts)
			hidden := 0
			for _, h := range s.hands[1-s.turn] {
				seen := h.public || s.phase == Picking
				if strings.Contains(said, cardOf(h.card).Name) != seen {
					t.Errorf("round %d: %s is seen: %t, but the bot says %s", n, h.card, seen, said)
				}
				if !seen {
					hidden++
				}
			}
			if said == "[]" || strings.Contains(said, "not see") != (hidden > 0) || hidden > 0 && !strings.Contains(said, fmt.Sprint("not see ", hidden)) {
				t.Errorf("round %d: with %d cards hidden the bot says %s", n, hidden, said)
			}
			if s.phase == Picking {
				picks++
			}
		}
	}
	if picks == 0 {
		t.Error("no round came to a pick")
	}
}
