package live

import (
	"slices"
	"time"

	"parlor/internal/cluster"
)

// How long a lost signal can leave a table's watchers behind, and with an old name.
const (
	pollEvery  = 3 * time.Second
	namesEvery = 5 * time.Minute
)

func (ts *Tables) signal(s cluster.Signal) {
	if ts.Cluster != nil {
		s.Node = ts.node
		ts.Cluster.Send(s)
	}
}

// hear handles each signal on a goroutine of its own, so one can overtake another.
func (ts *Tables) hear(s cluster.Signal) {
	if s.Node != ts.node {
		ts.Tasks.Go(func() { ts.Tasks.Report("following another node", unlessGone(ts.handleSignal(s))) })
	}
}

func (ts *Tables) handleSignal(s cluster.Signal) error {
	switch s.Kind {
	case cluster.Gap:
		ts.compareHeads()
		ts.refreshAllProfiles()
		return nil
	case cluster.Thinking:
		ts.mu.Lock()
		defer ts.mu.Unlock()
		ts.attended[s.Table] = true
		return nil
	case cluster.Renamed:
		ts.refreshProfiles(func(known profiles) bool {
			return slices.ContainsFunc(s.Players, func(id string) bool { _, shown := known[id]; return shown })
		})
		return nil
	}
	return ts.ifLive(s.Table, func(l *cached) error {
		switch s.Kind {
		case cluster.Changed:
			if l.follow(s) {
				return nil
			}
			return ts.catchUp(l, cluster.Head{Version: s.Version, Ply: s.Ply})
		case cluster.Hello, cluster.Here:
			ts.takeRoll(l, s)
		case cluster.Reacted:
			l.tell(Update{Type: UpdateReaction, Reaction: s.Reaction})
		}
		return nil
	})
}

// follow takes a stored entry from the signal that tells of it, if it is the very
// next one and changed nothing else, and reports whether it did. That saves each
// node a read of the store for each move.
func (l *cached) follow(s cluster.Signal) bool {
	t := l.table
	if s.Entry == nil || l.doubtful || s.Version != t.Version || s.Ply != t.Ply()+1 || t.Current == nil || t.Current.Append(*s.Entry) != nil {
		return false
	}
	l.stopStaleThought()
	l.broadcast()
	return true
}

// catchUp reads a table again if it is behind head. A move made on a node that
// had missed a change of header signals an old version, so the ply counts too.
func (ts *Tables) catchUp(l *cached, head cluster.Head) error {
	if head.Version > l.table.Version || head.Ply > l.table.Ply() {
		return ts.load(ts.ctx, l)
	}
	return nil
}

// poll starts the work that makes up for lost signals.
func (ts *Tables) poll() {
	ts.Tasks.Every(announceEvery, func() {
		for _, id := range ts.liveIDs() {
			ts.Tasks.Report("announcing who is here", unlessGone(ts.ifLive(id, ts.renewPresence)))
		}
	})
	ts.Tasks.Every(namesEvery, ts.refreshAllProfiles)
	ts.Tasks.Every(pollEvery, ts.compareHeads)
}

func (ts *Tables) compareHeads() {
	ids := ts.liveIDs()
	if len(ids) == 0 {
		return
	}
	heads, err := ts.Cluster.Heads(ts.ctx, ids)
	if err != nil {
		ts.Tasks.Report("comparing tables with the database", err)
		return
	}
	for _, id := range ids {
		ts.Tasks.Report("following another node", unlessGone(ts.ifLive(id, func(l *cached) error {
			if head, exists := heads[id]; exists {
				return ts.catchUp(l, head)
			}
			return ts.load(ts.ctx, l)
		})))
	}
}
