package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/coder/websocket"
)

// seat is one player's socket. The same code drives both servers and decodes no
// JSON, so that it takes little of the machine, and the same from each.
type seat struct {
	*dialect
	conn    *websocket.Conn
	message bytes.Buffer

	// move returns the message that plays a cell at a ply.
	move func(ply int, at cell) []byte
}

// dialect is how to read a server's messages.
type dialect struct {
	ply        []byte // comes before the number of moves made
	over       []byte // is in a message about a finished round
	refused    []byte // is in an error, if the server sends them
	ping, pong []byte // if the server has pings besides WebSocket's
}

func dial(ctx context.Context, url string, header http.Header, d *dialect) (*seat, error) {
	url = "ws" + strings.TrimPrefix(url, "http")
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPHeader: header, HTTPClient: client}) //nolint:bodyclose // the body is the socket
	return &seat{dialect: d, conn: conn}, err
}

// The sockets need no context, as they fail when their server is stopped.
func (s *seat) send(message []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageText, message)
}

// receive returns the next message, which is good until the one after.
func (s *seat) receive() ([]byte, error) {
	for {
		_, reader, err := s.conn.Reader(context.Background())
		if err != nil {
			return nil, err
		}
		s.message.Reset()
		if _, err := s.message.ReadFrom(reader); err != nil {
			return nil, err
		}
		switch message := s.message.Bytes(); {
		case s.refused != nil && bytes.Contains(message, s.refused):
			return nil, fmt.Errorf("refused: %s", message)
		case s.ping == nil || !bytes.Equal(message, s.ping):
			return message, nil
		}
		if err := s.send(s.pong); err != nil {
			return nil, err
		}
	}
}

// plyOf returns the highest ply that a message names, or 0.
func (d *dialect) plyOf(message []byte) (highest int) {
	for {
		_, rest, found := bytes.Cut(message, d.ply)
		if !found {
			return highest
		}
		ply := 0
		for ; len(rest) > 0 && '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
			ply = 10*ply + int(rest[0]-'0')
		}
		highest, message = max(highest, ply), rest
	}
}
