package worker

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"

	"parlor/internal/refusal"
	"parlor/internal/storage/docstore"
	"parlor/internal/think"
)

// message is a call, or the reply to one. A call without an id gets no reply.
type message struct {
	ID    int64           `json:"id,omitempty"`
	Call  string          `json:"call,omitempty"`
	Value json.RawMessage `json:"value,omitempty"` // the argument, or the result
	Error *refusal.Error  `json:"error,omitempty"`
}

// page is the far end of the worker's port: the room's shelf and its thinker.
type page struct {
	post    func(string)
	lastID  atomic.Int64
	waiting sync.Map // chan message, by id
}

func (p *page) send(m message, value any) {
	var err error
	if m.Value, err = json.Marshal(value); err != nil {
		m.Error = refusal.Of(err) // a game's view is not JSON
	}
	text, _ := json.Marshal(m) // holds nothing else that could fail
	p.post(string(text))
}

func (p *page) tell(call string, argument any) { p.send(message{Call: call}, argument) }

func (p *page) reply(id int64, result any, refused *refusal.Error) {
	if id != 0 {
		p.send(message{ID: id, Error: refused}, result)
	}
}

// ask makes a call and waits for its result.
func (p *page) ask(call string, argument, result any) error {
	id, replies := p.lastID.Add(1), make(chan message, 1)
	p.waiting.Store(id, replies)
	p.send(message{ID: id, Call: call}, argument)
	reply := <-replies
	if reply.Error != nil {
		return reply.Error
	}
	return json.Unmarshal(reply.Value, result)
}

// settle hands a reply to whoever asked.
func (p *page) settle(reply message) {
	if replies, ok := p.waiting.LoadAndDelete(reply.ID); ok {
		replies.(chan message) <- reply
	}
}

// Read implements [docstore.Shelf].
func (p *page) Read(prefixes ...string) (found docstore.Documents, err error) {
	err = p.ask("read", prefixes, &found)
	return found, err
}

type swap struct {
	Expect docstore.Documents `json:"expect"`
	Put    docstore.Documents `json:"put"`
}

// Swap implements [docstore.Shelf].
func (p *page) Swap(expect, put docstore.Documents) (done bool, err error) {
	err = p.ask("swap", swap{expect, put}, &done)
	return done, err
}

// Think implements [think.Thinker].
func (p *page) Think(_ context.Context, q think.Question) (answer think.Answer, err error) {
	err = p.ask("think", q, &answer)
	return answer, err
}
