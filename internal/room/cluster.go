package room

import (
	"context"
	"maps"
	"time"
)

// How long a lost signal can leave a table's watchers behind, and with an old name.
const (
	pollEvery  = 3 * time.Second
	namesEvery = 5 * time.Minute
)

// Cluster links the nodes that share a store. Signals are only hints: any of
// them may be lost, and the store alone says what happened.
type Cluster interface {
	// Send queues a signal for every node, and never blocks.
	Send(Signal)

	// Listen passes on the signals of all nodes until ctx ends. Whenever it may
	// have missed some, as on reconnecting, it passes a [SignalGap]. hear does not block.
	Listen(ctx context.Context, hear func(Signal))

	// Heads returns how far each of the given tables has got, if it exists.
	Heads(ctx context.Context, ids []string) (map[string]Head, error)
}

// Head is how far a table has got.
type Head struct {
	Version int // of the header
	Ply     int // of the current round
}

// SignalKind says what a signal is about.
type SignalKind string

// The kinds of signal.
const (
	SignalChanged  SignalKind = "changed"  // Table reached Version and Ply
	SignalHello    SignalKind = "hello"    // Players are at Table on Node, which asks who is elsewhere
	SignalHere     SignalKind = "here"     // Players are at Table on Node
	SignalReaction SignalKind = "reaction" // at Table
	SignalRenamed  SignalKind = "renamed"  // Players have new profiles
	SignalThinking SignalKind = "thinking" // Node is at work on the bot's turn at Table
	SignalGap      SignalKind = "gap"      // signals may have been lost
)

// Signal is a message between nodes.
type Signal struct {
	Kind     SignalKind `json:"kind"`
	Node     string     `json:"node,omitempty"`
	Table    string     `json:"table,omitempty"`
	Version  int        `json:"version,omitempty"`
	Ply      int        `json:"ply,omitempty"`
	Players  []string   `json:"players,omitempty"`
	Serial   int64      `json:"serial,omitempty"` // rises with each word of Node on who is there
	Reaction *Reaction  `json:"reaction,omitempty"`
}

func (r *Room) signal(s Signal) {
	if r.Cluster != nil {
		s.Node = r.node
		r.Cluster.Send(s)
	}
}

// hear obeys each signal on a goroutine of its own, so one can overtake another.
func (r *Room) hear(s Signal) {
	if s.Node != r.node {
		r.background(func() { r.report("following another node", unlessGone(r.obey(s))) })
	}
}

func (r *Room) obey(s Signal) error {
	switch s.Kind {
	case SignalGap:
		r.compareHeads()
		r.compareNames()
		return nil
	case SignalThinking:
		r.mu.Lock()
		defer r.mu.Unlock()
		r.attended[s.Table] = true
		return nil
	case SignalRenamed:
		for _, player := range s.Players {
			r.report("showing a new name", r.showProfile(player))
		}
		return nil
	}
	return r.ifLive(s.Table, func(l *live) error {
		switch s.Kind {
		case SignalChanged:
			return r.catchUp(l, Head{s.Version, s.Ply})
		case SignalHello, SignalHere:
			r.takeRoll(l, s)
		case SignalReaction:
			l.tell(Update{Type: UpdateReaction, Reaction: s.Reaction})
		}
		return nil
	})
}

// catchUp reads a table again if it is behind head. A move made on a node that
// had missed a change of header signals an old version, so the ply counts too.
func (r *Room) catchUp(l *live, head Head) error {
	if head.Version > l.table.Version || head.Ply > l.table.Ply() {
		return r.load(r.ctx, l)
	}
	return nil
}

// poll makes up for lost signals until the room closes.
func (r *Room) poll() {
	r.background(func() {
		r.every(announceEvery, func() {
			for _, id := range r.liveIDs() {
				r.report("announcing who is here", unlessGone(r.ifLive(id, r.renewPresence)))
			}
		})
	})
	r.background(func() { r.every(namesEvery, r.compareNames) })
	r.every(pollEvery, r.compareHeads)
}

func (r *Room) compareNames() {
	for _, id := range r.liveIDs() {
		r.report("showing a new name", unlessGone(r.ifLive(id, func(l *live) error {
			players, err := r.meet(r.ctx, nil, &l.table.Header)
			if err == nil && !maps.Equal(players, l.players) {
				l.players = players
				l.broadcast()
			}
			return err
		})))
	}
}

func (r *Room) compareHeads() {
	ids := r.liveIDs()
	if len(ids) == 0 {
		return
	}
	heads, err := r.Cluster.Heads(r.ctx, ids)
	if err != nil {
		r.report("comparing tables with the database", err)
		return
	}
	for _, id := range ids {
		r.report("following another node", unlessGone(r.ifLive(id, func(l *live) error {
			if head, exists := heads[id]; exists {
				return r.catchUp(l, head)
			}
			return r.load(r.ctx, l)
		})))
	}
}
