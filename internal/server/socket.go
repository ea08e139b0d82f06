package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"runtime/debug"
	"sync"
	"time"

	"parlor/internal/live"

	"github.com/coder/websocket"
)

const (
	// heartbeatEvery is well under the minute after which proxies cut a quiet socket.
	heartbeatEvery = 15 * time.Second

	// socketPatience is how long a client has to answer a ping.
	socketPatience = 20 * time.Second
)

// socket is one watcher's WebSocket. While idle it costs one goroutine, which
// does nothing but wait for a message. Playing a move and encoding a table need a
// deep stack, which that goroutine would keep, so each has a goroutine of its own.
type socket struct {
	server          *Server
	player, address string
	watcher         *live.Watcher
	release         func() // frees its place in the limits

	// These are set under mu, and never change once writing may begin.
	conn  *websocket.Conn
	wire  net.Conn
	pulse *time.Timer

	mu      sync.Mutex
	backlog []any      // messages to write, or a goodbye
	writing bool       // someone will see to the backlog
	ended   bool       // nothing more is to be sent
	place   live.Place // of the last table sent
}

// goodbye, in a backlog, closes the socket.
type goodbye struct {
	status websocket.StatusCode
	reason string
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (k *socket) start(conn *websocket.Conn, wire net.Conn) {
	conn.SetReadLimit(maxMessageBytes)
	k.mu.Lock()
	k.conn, k.wire, k.pulse = conn, wire, time.AfterFunc(heartbeatEvery, k.beat)
	if k.ended {
		_ = wire.Close() // it was cut before it had opened
	}
	k.mu.Unlock()
	go k.write()
	go k.read()
}

// read takes one message at a time, so that moves are played in order and a
// client that floods the socket holds up only itself.
func (k *socket) read() {
	defer k.finish()
	handled := make(chan bool)
	for {
		_, message, err := k.conn.Reader(context.Background())
		if err != nil {
			return
		}
		go func() { handled <- k.handle(message) }()
		if !<-handled {
			return
		}
	}
}

func (k *socket) finish() {
	k.cut()
	k.watcher.Close()
	_ = k.conn.CloseNow() // the wire is closed already
	k.server.releaseSocket(k)
}

// handle acts on a message, and reports whether the socket can go on.
func (k *socket) handle(message io.Reader) (ok bool) {
	defer k.survive()
	growStack()
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if _, err := buffer.ReadFrom(message); err != nil {
		return false
	}
	start := time.Now()
	move, err := parseMessage(buffer.Bytes())
	switch err = cmp.Or(k.server.limits.request(k.player, k.address), err); {
	case err != nil:
	case move == nil:
		k.sendHeartbeat()
	default:
		err = k.watcher.Move(context.Background(), *move)
		k.server.metrics.moved(start, err)
		if err == nil { // a socket can stay open for days
			err = k.server.visits.note(context.Background(), k.player)
		}
	}
	if err != nil {
		p := k.server.problem(err)
		k.send(socketError{Type: "error", Status: p.Status, Detail: p.Detail, Message: p.Message, Move: move})
	}
	return true
}

// survive, deferred, keeps a panic to this socket, as net/http does for a request.
func (k *socket) survive() {
	if v := recover(); v != nil {
		k.server.report("serving a socket", fmt.Errorf("panic: %v\n%s", v, debug.Stack()))
		k.cut()
	}
}

// update is called with the table locked, so it only queues.
func (k *socket) update(u live.Update) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if u.Table != nil {
		k.place = live.Place{Round: u.Table.Round, Ply: u.Table.Ply}
	}
	k.queue(u)
	if u.Type == live.UpdateGone {
		k.queue(goodbye{websocket.StatusNormalClosure, "the table is gone"})
	}
}

func (k *socket) send(message any) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.queue(message)
}

func (k *socket) sendHeartbeat() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.queue(heartbeat{Type: "heartbeat", Place: k.place, Build: k.server.client.build})
}

// queue needs mu. A client that is too far behind is dropped: when it connects
// again it gets the whole table.
func (k *socket) queue(message any) {
	switch {
	case k.ended:
	case len(k.backlog) >= maxBacklog:
		k.server.metrics.dropped.Inc()
		k.end()
	default:
		k.backlog = append(k.backlog, message)
		if !k.writing {
			k.writing = true
			go k.write()
		}
	}
}

// write empties the backlog.
func (k *socket) write() {
	defer k.survive()
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	for message := k.next(); message != nil; message = k.next() {
		if bye, ok := message.(goodbye); ok {
			_ = k.conn.Close(bye.status, bye.reason) // it is closed either way
			return
		}
		buffer.Reset()
		if err := json.NewEncoder(buffer).Encode(message); err != nil {
			panic(err) // a game's view is not JSON
		}
		// This needs no deadline: if the client stops reading, beat cuts the socket.
		if k.conn.Write(context.Background(), websocket.MessageText, bytes.TrimSpace(buffer.Bytes())) != nil {
			k.cut()
		}
	}
}

// next returns the oldest message in the backlog, or nil, which ends the writing.
func (k *socket) next() any {
	k.mu.Lock()
	defer k.mu.Unlock()
	if len(k.backlog) == 0 {
		k.backlog, k.writing = nil, false
		return nil
	}
	message := k.backlog[0]
	k.backlog = k.backlog[1:]
	return message
}

// beat lets the client see that the socket is alive, and sees that the client is.
// A phone that goes to sleep closes nothing, and would show as connected.
func (k *socket) beat() {
	k.sendHeartbeat()
	ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
	defer cancel()
	err := k.conn.Ping(ctx)
	k.mu.Lock()
	defer k.mu.Unlock()
	if err != nil {
		k.end()
	} else if !k.ended {
		k.pulse.Reset(heartbeatEvery)
	}
}

// cut closes the socket without a goodbye, which ends read.
func (k *socket) cut() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.end()
}

// end is cut for a caller who holds mu.
func (k *socket) end() {
	k.ended, k.backlog = true, nil
	if k.wire != nil {
		k.pulse.Stop()
		_ = k.wire.Close() // perhaps not for the first time
	}
}
