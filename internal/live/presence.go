package live

import (
	"context"
	"maps"
	"slices"
	"time"

	"parlor/internal/cluster"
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
func (l *cached) connected(id string) bool {
	if id == "" {
		return false
	}
	for _, s := range l.remote {
		if slices.Contains(s.players, id) {
			return true
		}
	}
	return l.watchedBy(id)
}

// watchedBy reports whether a player watches the table on this node.
func (l *cached) watchedBy(id string) bool {
	return slices.ContainsFunc(l.watchers, func(w *Watcher) bool { return w.caller == id })
}

func (l *cached) presence() []bool {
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
func (l *cached) watchPresence(do func()) {
	before := l.presence()
	do()
	if after := l.presence(); !slices.Equal(before, after) {
		l.tell(Update{Type: UpdatePresence, Connected: after})
	}
}

// changePresence runs do, which adds or removes a watcher, and tells everyone.
func (ts *Tables) changePresence(l *cached, do func()) {
	l.watchPresence(do)
	ts.announce(l, cluster.Hello)
}

// announce tells the other nodes which of a table's players are connected here.
func (ts *Tables) announce(l *cached, kind cluster.Kind) {
	if ts.Cluster == nil || l.table == nil {
		return
	}
	players := slices.DeleteFunc(l.table.Players(), func(id string) bool { return !l.watchedBy(id) })
	ts.signal(cluster.Signal{Kind: kind, Table: l.id, Players: players, Serial: ts.announced.Add(1)})
}

// callRoll asks the other nodes who is at a table, and waits for their answers. A
// node that has only just loaded the table would take everyone to be away.
func (ts *Tables) callRoll(ctx context.Context, id string) error {
	if ts.Cluster == nil {
		return nil
	}
	err := ts.with(ctx, id, inMemory, func(l *cached) error { ts.announce(l, cluster.Hello); return nil })
	if err == nil {
		time.Sleep(rollCall)
	}
	return err
}

// takeRoll notes another node's word, unless a later one has overtaken it, and
// answers a hello.
func (ts *Tables) takeRoll(l *cached, s cluster.Signal) {
	l.watchPresence(func() {
		if l.remote == nil {
			l.remote = map[string]roll{}
		}
		if s.Serial >= l.remote[s.Node].serial {
			l.remote[s.Node] = roll{players: s.Players, serial: s.Serial, at: time.Now()}
		}
	})
	if s.Kind == cluster.Hello && len(l.watchers) > 0 {
		ts.announce(l, cluster.Here)
	}
}

// renewPresence forgets old rolls, and repeats this node's word.
func (ts *Tables) renewPresence(l *cached) error {
	l.watchPresence(func() {
		maps.DeleteFunc(l.remote, func(_ string, s roll) bool { return time.Since(s.at) > rollLasts })
	})
	if len(l.watchers) > 0 {
		ts.announce(l, cluster.Here)
	}
	return nil
}
