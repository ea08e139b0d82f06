package room

import (
	"context"
	"maps"
	"slices"
	"time"
)

// Nodes repeat who is connected to them, and are believed for a few repeats, so
// that the players of a dead node come to show as away.
const (
	announceEvery = 10 * time.Second
	rollLasts     = 25 * time.Second
)

// rollCall is how long other nodes get to answer a hello, when the answer matters.
const rollCall = 250 * time.Millisecond

// roll is another node's word on who is connected to a table there.
type roll struct {
	players []string
	serial  int64
	at      time.Time
}

// connected reports whether a player watches the table, on any node.
func (l *live) connected(player string) bool {
	if player == "" {
		return false
	}
	for _, s := range l.remote {
		if slices.Contains(s.players, player) {
			return true
		}
	}
	return l.watchedBy(player)
}

// watchedBy reports whether a player watches the table on this node.
func (l *live) watchedBy(player string) bool {
	return slices.ContainsFunc(l.watchers, func(w *Watcher) bool { return w.player == player })
}

func (l *live) presence() []bool {
	if l.table == nil {
		return nil
	}
	connected := make([]bool, len(l.table.Seats))
	for seat, s := range l.table.Seats {
		connected[seat] = l.connected(s.Player)
	}
	return connected
}

// watchPresence tells the watchers if do changes which seats are connected.
func (l *live) watchPresence(do func()) {
	before := l.presence()
	do()
	if after := l.presence(); !slices.Equal(before, after) {
		l.tell(Update{Type: UpdatePresence, Connected: after})
	}
}

// changePresence runs do, which adds or removes a watcher, and tells everyone.
func (r *Room) changePresence(l *live, do func()) {
	l.watchPresence(do)
	r.announce(l, SignalHello)
}

// announce tells the other nodes which of a table's players are connected here.
func (r *Room) announce(l *live, kind SignalKind) {
	if r.Cluster == nil || l.table == nil {
		return
	}
	players := slices.DeleteFunc(l.table.Players(), func(player string) bool { return !l.watchedBy(player) })
	r.signal(Signal{Kind: kind, Table: l.id, Players: players, Serial: r.announced.Add(1)})
}

// callRoll asks the other nodes who is at a table, and waits for their answers. A
// node that has only just loaded the table would take everyone to be away.
func (r *Room) callRoll(ctx context.Context, id string) error {
	if r.Cluster == nil {
		return nil
	}
	err := r.with(ctx, id, inMemory, func(l *live) error { r.announce(l, SignalHello); return nil })
	if err == nil {
		time.Sleep(rollCall)
	}
	return err
}

// takeRoll notes another node's word, unless a later one has overtaken it, and
// answers a hello.
func (r *Room) takeRoll(l *live, s Signal) {
	l.watchPresence(func() {
		if l.remote == nil {
			l.remote = map[string]roll{}
		}
		if s.Serial >= l.remote[s.Node].serial {
			l.remote[s.Node] = roll{players: s.Players, serial: s.Serial, at: time.Now()}
		}
	})
	if s.Kind == SignalHello && len(l.watchers) > 0 {
		r.announce(l, SignalHere)
	}
}

// renewPresence forgets old rolls, and repeats this node's word.
func (r *Room) renewPresence(l *live) error {
	l.watchPresence(func() {
		maps.DeleteFunc(l.remote, func(_ string, s roll) bool { return time.Since(s.at) > rollLasts })
	})
	if len(l.watchers) > 0 {
		r.announce(l, SignalHere)
	}
	return nil
}
