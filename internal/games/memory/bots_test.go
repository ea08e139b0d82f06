package memory

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
)

var greedy = mind{nil, curious}

// odds gives the exact chances of a round of pairs between minds that forget
// nothing. It plays the real rules and bots, dealing each face only as its card is
// first turned, and merges turns that start alike.
type odds struct {
	t     *testing.T
	pairs int
	minds []mind
	memo  map[[6]int]prospect
}

// prospect is seat 0's chances, and how many turns are to come.
type prospect struct{ win, loss, turns float64 }

// from returns the prospect after moves, whose cards showed faces (by place, with
// "" for a card never turned).
func (o *odds) from(moves, faces []string) prospect {
	r := &round{t: o.t, state: &state{match: 2, phase: Playing, scores: make([]int, len(o.minds))}}
	for i, face := range faces {
		r.cards = append(r.cards, card{id: i + 1, face: face, state: Closed})
	}
	if r.play(strings.Join(moves, " ")).Turn() == game.Nobody {
		lead := r.scores[0] - r.scores[len(r.scores)-1]
		return prospect{win: float64(bit(lead > 0)), loss: float64(bit(lead < 0))}
	}
	s := r.sight()
	known := remember(s, nil)
	key := [6]int{r.seat, r.scores[0], known.facesLeft(), len(known.known), len(known.sure()), bit(o.stalled(s))}
	if p, ok := o.memo[key]; ok && len(r.open) == 0 {
		return p
	}

	aim, places := o.minds[r.seat].plan(known, s)
	moves = append(slices.Clip(moves), strconv.Itoa(places[0]))
	var p prospect
	if aim != explore {
		p = o.from(moves, faces)
	} else {
		for face, n := range unseen(known, o.pairs) {
			next := slices.Clone(faces)
			next[places[0]-1] = face
			q, chance := o.from(moves, next), float64(n)/float64(len(places))
			p = prospect{p.win + chance*q.win, p.loss + chance*q.loss, p.turns + chance*q.turns}
		}
	}
	if len(r.open) == 0 {
		p.turns++
		o.memo[key] = p
	}
	return p
}

func (o *odds) stalled(s sight) bool { s.Seat = 0; return stalled(s) }

// unseen counts the fresh cards by what they could be, with one face standing for
// each kind: the open card's twin, a known card's twin, or one of a new pair.
func unseen(r recall, pairs int) map[string]int {
	counts := map[string]int{}
	rest := len(r.fresh)
	if len(r.open) > 0 {
		counts[r.wanted()] = 1
		rest--
	}
	if len(r.known) > 0 {
		counts[r.seen[r.known[0]].face] = len(r.known)
		rest -= len(r.known)
	}
	if rest > 0 {
		counts[strconv.Itoa(pairs-rest/2)] = rest
	}
	return counts
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func exact(t *testing.T, pairs int, minds ...mind) prospect {
	o := odds{t: t, pairs: pairs, minds: minds, memo: map[[6]int]prospect{}}
	return o.from(nil, make([]string, 2*pairs))
}

func TestPerfectMemoryAlone(t *testing.T) {
	for pairs, want := range map[int]float64{2: 8. / 3, 3: 13. / 3, 4: 622. / 105, 8: 12.392985, 18: 28.533182} {
		if got := exact(t, pairs, hard).turns; math.Abs(got-want) > 1e-6 {
			t.Errorf("%d pairs take %.6f turns, want %.6f", pairs, got, want)
		}
	}
}

func TestHardAgainstGreedy(t *testing.T) {
	for pairs, want := range map[int]float64{8: 0.62, 18: 0.66} {
		first, second := exact(t, pairs, hard, greedy), exact(t, pairs, greedy, hard)
		win, loss := (first.win+second.loss)/2, (first.loss+second.win)/2
		share := (1 + win - loss) / 2
		t.Logf("%d pairs: wins %.2f%%, loses %.2f%%, share %.2f%%", pairs, 100*win, 100*loss, 100*share)
		if math.Abs(share-want) > 0.004 {
			t.Errorf("%d pairs: a share of %.4f, want %.2f", pairs, share, want)
		}
	}
}

// finish plays a round out between minds, and fails if it drags on.
func (r *round) finish(minds ...mind) *round {
	for r.Turn() != game.Nobody {
		if r.play(minds[r.seat].choose(r.sight()).Move); r.turns > 2000 {
			r.t.Fatal("the round does not end")
		}
	}
	return r
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const rounds = 100
	for name, minds := range map[string][]mind{"medium": {medium, easy}, "hard": {hard, medium}} {
		wins := 0
		for n := range rounds {
			wins += bit(slices.Equal(deal(t, 2, nil, n).finish(minds...).Winners(), []int{0}))
		}
		if wins < rounds*6/10 {
			t.Errorf("%s won %d of %d", name, wins, rounds)
		}
	}
}

func TestBotsFinish(t *testing.T) {
	for n := range 30 {
		deal(t, 2, game.Options{"mode": "hard"}, n).finish(hard, hard) // both would like to pass
	}
	deal(t, 2, game.Options{"mode": "insane"}, 0).finish(easy, easy)
	deal(t, 3, game.Options{"mode": custom, "match": 4, "faces": 12}, 0).finish(medium, medium, hard)
}

func TestWhatIsForgottenStaysForgotten(t *testing.T) {
	for n := range 10 {
		r := deal(t, 1, game.Options{"mode": custom, "seconds": 0}, n)
		var forgotten []int
		for r.Turn() != game.Nobody {
			now := remember(r.sight(), medium.keeps)
			if slices.ContainsFunc(now.known, func(p int) bool { return slices.Contains(forgotten, p) }) {
				t.Fatalf("knows %v after forgetting %v", now.known, forgotten)
			}
			move := medium.choose(r.sight()).Move
			forgotten = slices.DeleteFunc(now.fresh, func(p int) bool { return strconv.Itoa(p) == move })
			r.play(move)
		}
	}
}

func TestKnows(t *testing.T) {
	k := hard.knows(lay(t, 2, threePairs).play("1 2").sight())
	if want := "It remembered “fox” (card 1) and “owl” (card 2)."; len(k.Facts) != 1 || k.Facts[0].String() != want || len(k.Highlights) != 2 {
		t.Errorf("got %+v", k)
	}
}
