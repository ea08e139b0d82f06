package worker

import (
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/storage/docstore"
	"parlor/internal/think"
)

// browser is what tabs share.
type browser struct {
	docstore.Memory
	tabs sync.Map // as a set of *tab
}

// tab plays the page's part, through the same messages.
type tab struct {
	*page
	t       *testing.T
	updates chan *live.View
}

func (b *browser) open(t *testing.T) *tab {
	me := &tab{t: t, updates: make(chan *live.View, 10_000)}
	thinker := connect(t, nil)
	me.page = connect(t, func(m message) (any, error) {
		switch m.Call {
		case "read":
			return with(m.Value, func(prefixes []string) (any, error) { return b.Read(prefixes...) })
		case "swap":
			return with(m.Value, func(s swap) (any, error) { return b.Swap(s.Expect, s.Put) })
		case "think":
			return with(m.Value, func(q think.Question) (any, error) { return thinker.Think(t.Context(), q) })
		case "signal":
			for other := range b.tabs.Range {
				other.(*tab).tell("signal", m.Value)
			}
			return nil, nil
		}
		return with(m.Value, func(f following) (any, error) {
			if f.Update.Table != nil {
				me.updates <- f.Update.Table
			}
			return nil, nil
		})
	})
	b.tabs.Store(me, true)
	return me
}

// connect starts a worker whose calls go to serve, and returns the port to it.
func connect(t *testing.T, serve func(message) (any, error)) *page {
	port := &page{}
	port.post = New(Config{
		Games: games.All(),
		Report: func(doing string, err error) {
			if t.Context().Err() == nil {
				t.Errorf("%s: %v", doing, err)
			}
		},
		Post: func(text string) {
			var m message
			if _ = json.Unmarshal([]byte(text), &m); m.Call == "" {
				port.settle(m)
			} else if result, err := serve(m); err != nil {
				port.reply(m.ID, nil, refusal.Of(err))
			} else {
				port.reply(m.ID, result, nil)
			}
		},
	}).Receive
	return port
}

// try makes a request such as "GET /me", whose body is JSON text.
func (p *tab) try(line, body string, result any) error {
	q := requestFor(line)
	if body != "" {
		q.Body = json.RawMessage(body)
	}
	return p.ask("request", q, result)
}

func do[R any](p *tab, line, body string) (result R) {
	p.t.Helper()
	if err := p.try(line, body, &result); err != nil {
		p.t.Fatalf("%s %s: %v", line, body, err)
	}
	return result
}

func (p *tab) follow(call string, f following) {
	p.t.Helper()
	if err := p.ask(call, f, new(any)); err != nil {
		p.t.Fatalf("%s: %v", call, err)
	}
}

// play makes up to n moves at a table, and returns it once it is over or needs another.
func (p *tab) play(id string, n int) *live.View {
	p.t.Helper()
	p.follow("watch", following{Watch: 1, Table: id})
	defer func() {
		p.follow("unwatch", following{Watch: 1})
		for len(p.updates) > 0 {
			<-p.updates
		}
	}()
	for answered := -1; ; {
		v := <-p.updates
		if v.Status == "over" || (len(v.Legal) > 0 && v.Ply > answered && n == 0) {
			return v
		}
		if len(v.Legal) > 0 && v.Ply > answered {
			move := v.Legal[(v.Ply*v.Ply/3+v.Ply/7)%len(v.Legal)]
			if v.Game == "fourinarow" {
				move = v.Legal[v.Ply%2] // a race up two columns, which is quick to review
			}
			p.follow("move", following{Watch: 1, Move: &live.Move{Place: live.Place{Round: v.Round, Ply: v.Ply}, Move: move}})
			answered, n = v.Ply, n-1
		}
	}
}

const toTheEnd = -1

func TestTabsShareOnePlayerAndFollowEachOther(t *testing.T) {
	b := new(browser)
	first, second := b.open(t), b.open(t)
	ada := do[storage.Player](first, "POST /players", `{"name":"Ada"}`)
	if late := do[storage.Player](second, "POST /players", "{}"); late != ada {
		t.Errorf("the second tab is %v, and the first %v", late, ada)
	}
	id := do[live.View](first, "POST /tables", `{"game":"tictactoe","seats":["me","me"]}`).ID
	second.follow("watch", following{Watch: 1, Table: id})
	do[any](first, "POST /tables/"+id+"/moves", `{"round":1,"ply":0,"move":"b2"}`)
	for v := <-second.updates; v.Ply == 0; {
		v = <-second.updates
	}

	do[any](second, "DELETE /me", "")
	left, _ := b.Read("")
	if len(left) > 0 {
		t.Errorf("deleting the player left %v", left)
	}
}

func TestRefusalsKeepTheirStatus(t *testing.T) {
	p := new(browser).open(t)
	if err := p.try("GET /me", "", new(any)); refusal.Of(err).Kind != refusal.Unauthenticated {
		t.Errorf("before there is a player: %v", err)
	}
	do[any](p, "POST /players", "")
	table := "/tables/" + do[live.View](p, "POST /tables", `{"game":"tictactoe","seats":["me","me"]}`).ID
	for _, c := range []struct {
		line, body string
		want       refusal.Kind
	}{
		{"POST " + table + "/moves", `{"round":1,"ply":0,"move":"z9"}`, refusal.Invalid},
		{"POST " + table + "/moves", `{"round":1,"ply":4,"move":"a1"}`, refusal.Conflict},
		{"POST " + table + "/moves", `{"round":"one"}`, refusal.Invalid},
		{"GET " + table + "/rounds/1", "", refusal.Conflict},
		{"GET /tables/nowhere", "", refusal.NotFound},
		{"POST /tables", `{"game":"tictactoe","seats":["me","open"]}`, refusal.NotFound},
		{"POST /games/fourinarow/analysis", `{"position":"48"}`, refusal.Invalid}, // from the thinker's worker
	} {
		if got := refusal.Of(p.try(c.line, c.body, new(any))); got.Kind != c.want {
			t.Errorf("%s %s: %d %q, want %d", c.line, c.body, got.Kind, got.Message, c.want)
		}
	}
}

func TestQueriesAndRoundsAreRouted(t *testing.T) {
	p := new(browser).open(t)
	do[any](p, "POST /players", "")
	table := "/tables/" + do[live.View](p, "POST /tables", `{"game":"tictactoe","seats":["me","bot:easy"]}`).ID
	for round := 1; round <= 3; round++ {
		do[any](p, "POST "+table+"/resign", fmt.Sprintf(`{"round":%d}`, round))
		do[any](p, "POST "+table+"/rematch", fmt.Sprintf(`{"round":%d}`, round))
	}
	if got := do[struct{ Rounds []live.Summary }](p, "GET "+table+"/rounds?before=3", "").Rounds; len(got) != 2 || got[0].Round != 2 {
		t.Errorf("the rounds before the third are %v", got)
	}
	if err := p.try("GET "+table+"/rounds/2/frames?eyes=5", "", new(any)); refusal.Of(err).Kind != refusal.Invalid {
		t.Errorf("the eyes of a seat that is not there: %v", err)
	}
}
