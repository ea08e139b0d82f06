package server

import (
	"bufio"
	"net"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"parlor/internal/text"
)

// A socket's buffers fit a move going up and most tables going down.
const (
	readBufferBytes  = 128
	writeBufferBytes = 1536
)

// serveSocket returns once the socket is open, which frees the HTTP server's
// goroutine and buffers.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		w.Header().Set("Upgrade", "websocket")
		s.refuse(w, notASocket.New(text.New("server.notASocket")))
		return
	}
	c := callerOf(r.Context())
	k := &socket{server: s, player: c.player, address: c.address, writing: true}
	err := s.admitSocket(k)
	if err != nil {
		s.refuse(w, err)
		return
	}
	// Watching comes first, so that a missing table is a plain 404. The id is
	// copied so as not to keep the whole request line alive.
	if k.watcher, err = s.room.Tables.Watch(r.Context(), c.player, strings.Clone(r.PathValue("id")), k.update); err != nil {
		s.releaseSocket(k)
		s.refuse(w, err)
		return
	}
	hijacker := &smallBuffers{ResponseWriter: w}
	conn, err := websocket.Accept(hijacker, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // admit has checked the origin
	if err != nil {
		k.watcher.Close()
		s.releaseSocket(k)
		return // Accept has answered
	}
	k.start(conn, hijacker.conn)
}

func (s *Server) admitSocket(k *socket) (err error) {
	if k.release, err = s.limits.holdWatch(k.player, k.address); err != nil {
		return err
	}
	if err = s.sockets.add(k); err != nil {
		k.release()
	}
	return err
}

func (s *Server) releaseSocket(k *socket) {
	k.release()
	s.sockets.remove(k)
}

// smallBuffers hands over a connection without the HTTP server's 8 KiB of buffers.
type smallBuffers struct {
	http.ResponseWriter
	conn net.Conn
}

// Hijack implements [http.Hijacker].
func (b *smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(b.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	b.conn = conn
	reader := large.Reader
	if reader.Buffered() == 0 { // otherwise a quick client has begun its first message
		reader = bufio.NewReaderSize(conn, readBufferBytes)
	}
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(conn, writeBufferBytes)), nil
}
