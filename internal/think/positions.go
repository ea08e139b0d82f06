package think

import (
	"slices"
	"sync"

	"parlor/internal/game"
	"parlor/internal/table"
)

const (
	// longRound is the ply from which a round's position is kept between questions.
	// Replaying a shorter one costs less than keeping thousands of them would.
	longRound = 100

	// keptPositions is how many are kept: those of the latest questions.
	keptPositions = 128
)

// positions keeps where the last question about a long round was asked, so that
// the next need not replay it from the deal. A nil one keeps nothing.
type positions struct {
	mu   sync.Mutex
	kept []keptPosition // the oldest first
}

type keptPosition struct {
	table    string
	round    int
	kind     Kind
	replayer *table.Replayer
}

// take returns a replayer for the question's round, which is the caller's alone until it is put back.
func (p *positions) take(g *game.Game, q Question) (replayer *table.Replayer, putBack func()) {
	if p == nil || q.Table == "" || q.Ply < longRound {
		return table.NewReplayer(g), func() {}
	}
	wanted := keptPosition{table: q.Table, round: q.Record.Round, kind: q.Kind}
	p.mu.Lock()
	defer p.mu.Unlock()
	replayer = table.NewReplayer(g)
	if i := slices.IndexFunc(p.kept, func(k keptPosition) bool { k.replayer = nil; return k == wanted }); i >= 0 {
		replayer = p.kept[i].replayer
		p.kept = slices.Delete(p.kept, i, i+1)
	}
	return replayer, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if len(p.kept) >= keptPositions {
			p.kept = slices.Delete(p.kept, 0, 1)
		}
		wanted.replayer = replayer
		p.kept = append(p.kept, wanted)
	}
}
