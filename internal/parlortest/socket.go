package parlortest

import (
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"testing"

	"parlor/internal/live"

	"github.com/coder/websocket"
)

// Socket follows a table until the test ends.
type Socket struct {
	Conn *websocket.Conn

	t    testing.TB
	dice *rand.Rand
}

// Message is anything that comes down a socket.
type Message struct {
	live.Update
	live.Place        // of a heartbeat
	Build      string // of a heartbeat
	Status     int    // of an error
	Detail     string // of an error
	Text       string `json:"-"` // the message as it came
}

// Dial opens a table's socket, or returns the response that refused it.
func (c *Client) Dial(id string) (*Socket, *Response) {
	c.t.Helper()
	path := "/api/v1/tables/" + id + "/live"
	conn, response, err := websocket.Dial(c.t.Context(), c.URL+path, &websocket.DialOptions{
		HTTPClient: c.http, HTTPHeader: c.header(), Host: c.Header.Get("Host"),
	})
	if response == nil {
		c.t.Fatalf("%s: %v", path, err)
		return nil, nil
	}
	answer := &Response{Status: response.StatusCode, Header: response.Header, t: c.t, request: path}
	if err != nil {
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body) // Dial has buffered it
		answer.Body = string(body)
		return nil, answer
	}
	conn.SetReadLimit(-1)
	socket := &Socket{Conn: conn, t: c.t, dice: rand.New(rand.NewPCG(1, 1))}
	c.t.Cleanup(socket.Close)
	return socket, answer
}

// Watch opens a table's socket.
func (c *Client) Watch(id string) *Socket {
	c.t.Helper()
	socket, response := c.Dial(id)
	if socket == nil {
		c.t.Fatalf("the socket was refused with status %d: %s", response.Status, response.Body)
	}
	return socket
}

// Close hangs up without a word.
func (s *Socket) Close() { _ = s.Conn.CloseNow() }

// Send sends a string as it is, and anything else as JSON.
func (s *Socket) Send(message any) {
	s.t.Helper()
	data, err := encode(message)
	if err == nil {
		err = s.Conn.Write(s.t.Context(), websocket.MessageText, data)
	}
	if err != nil {
		s.t.Fatalf("sending on a socket: %v", err)
	}
}

// Move sends a move that answers the position in v.
func (s *Socket) Move(v *live.View, move string) {
	s.t.Helper()
	s.Send(map[string]any{"type": "move", "round": v.Round, "ply": v.Ply, "move": move})
}

func (s *Socket) read() (m Message, err error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	_, data, err := s.Conn.Read(ctx)
	if err != nil {
		return m, err
	}
	m.Text = string(data)
	err = json.Unmarshal(data, &m)
	return m, err
}

// Next returns the next message of a type. An error that was not asked for fails the test.
func (s *Socket) Next(kind live.UpdateType) Message {
	s.t.Helper()
	for {
		switch m, err := s.read(); {
		case err != nil:
			s.t.Fatalf("waiting for a %s message: %v", kind, err)
		case m.Type == kind:
			return m
		case m.Type == "error":
			s.t.Fatalf("waiting for a %s message: %s", kind, m.Text)
		}
	}
}

// Await returns the next table that is as wanted.
func (s *Socket) Await(wanted func(*live.View) bool) *live.View {
	s.t.Helper()
	for {
		if v := s.Next(live.UpdateTable).Table; wanted(v) {
			return v
		}
	}
}

// AwaitPly returns the next table that has reached a ply.
func (s *Socket) AwaitPly(ply int) *live.View {
	s.t.Helper()
	return s.Await(func(v *live.View) bool { return v.Ply >= ply })
}

// End reads until the socket closes, and returns the status that the server
// gave, or -1 if it gave none.
func (s *Socket) End() websocket.StatusCode {
	for {
		if _, err := s.read(); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}
