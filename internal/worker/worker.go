// Package worker serves a room to one browser page, as package server does to a
// network. It is the Go end of web/src/link/worker.
//
// The page and a worker call each other in JSON messages. The page lends its
// storage, carries signals to other tabs, and hands each question to a further
// worker running this same code, so that thinking never holds up a move.
package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"parlor/internal/api"
	"parlor/internal/cluster"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage/docstore"
	"parlor/internal/text"
	"parlor/internal/think"
)

// Config is what a worker is made of.
type Config struct {
	Games   game.List
	Version string

	// Post sends a message to the page, and does not block.
	Post func(message string)

	// Report is told of failures whose cause a player is not shown.
	Report func(doing string, err error)
}

// Worker answers a page's calls. It is safe for concurrent use.
type Worker struct {
	Config
	routes  map[string]*api.Route
	page    *page
	store   docstore.Store
	tabs    *tabs
	room    func() *room.Room // opened on first use: a worker that only thinks has none
	watches sync.Map          // *live.Watcher, by the page's number for it
}

// New returns a worker, ready to [Worker.Receive].
func New(config Config) *Worker {
	w := &Worker{Config: config, routes: routesByPattern(), page: &page{post: config.Post}}
	w.store = docstore.Store{Shelf: w.page}
	w.tabs = &tabs{page: w.page, store: w.store, heard: make(chan cluster.Signal, maxSignals)}
	w.room = sync.OnceValue(func() *room.Room {
		return room.Open(room.Config{Games: w.Games, Store: w.store, Cluster: w.tabs, Thinker: w.page, Report: w.Report})
	})
	return w
}

// Receive takes a message from the page, and does not block.
func (w *Worker) Receive(text string) {
	var m message
	if err := json.Unmarshal([]byte(text), &m); err != nil {
		w.Report("reading a message", err)
	} else if m.Call == "" {
		w.page.settle(m)
	} else {
		go func() {
			result, err := w.answer(m)
			w.page.reply(m.ID, result, w.refuse(err))
		}()
	}
}

// refuse returns what a player is told of err, and reports any failure behind it.
func (w *Worker) refuse(err error) *refusal.Error {
	if err == nil {
		return nil
	}
	refused := refusal.Of(err)
	if cause := refused.Unwrap(); cause != nil {
		w.Report("answering the page", cause)
	}
	return refused
}

// following is the argument of the calls about a watch, which stands for a socket.
type following struct {
	Watch  int          `json:"watch"`
	Table  string       `json:"table,omitempty"`
	Move   *live.Move   `json:"move,omitempty"`
	Update *live.Update `json:"update,omitempty"`
}

func (w *Worker) answer(m message) (result any, err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic in %s: %v", m.Call, v)
		}
	}()
	switch m.Call {
	case "request":
		return with(m.Value, w.serve)
	case "think":
		return with(m.Value, func(q think.Question) (think.Answer, error) { return q.Answer(w.Games) })
	case "readSaved":
		return with(m.Value, w.readSaved)
	case "signal":
		return with(m.Value, func(s cluster.Signal) (any, error) { w.tabs.hear(s); return nil, nil })
	case "watch", "move", "unwatch":
		return with(m.Value, func(f following) (any, error) { return nil, w.follow(m.Call, f) })
	}
	return nil, fmt.Errorf("there is no call %q", m.Call)
}

// follow acts on a watch. The page makes one such call at a time for each watch.
func (w *Worker) follow(call string, f following) error {
	ctx := context.Background()
	if call == "watch" {
		player, err := w.caller()
		if err != nil {
			return err
		}
		watcher, err := w.room().Tables.Watch(ctx, player, f.Table, func(u live.Update) {
			w.page.tell("update", following{Watch: f.Watch, Update: &u})
		})
		if err == nil {
			w.watches.Store(f.Watch, watcher)
		}
		return err
	}
	found, ok := w.watches.Load(f.Watch)
	if !ok {
		return refusal.NotFound.New(text.New("server.notWatching"))
	}
	watcher := found.(*live.Watcher)
	if call == "move" {
		return watcher.Move(ctx, *f.Move)
	}
	w.watches.Delete(f.Watch)
	watcher.Close()
	return nil
}

// with decodes an argument, which may be absent, and passes it to do.
func with[A, R any](data json.RawMessage, do func(A) (R, error)) (any, error) {
	var argument A
	if len(data) > 0 {
		if err := json.Unmarshal(data, &argument); err != nil {
			return nil, fmt.Errorf("reading an argument: %w", err)
		}
	}
	return do(argument)
}
