package server

import (
	"context"
	"net"
	"net/netip"
	"net/url"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/storage/docstore"
)

const script = "console.log('Parlor');console.log('Parlor');console.log('Parlor');console.log('Parlor');"

func testConfig(config Config) Config {
	config.Games, config.Store = games.All(), docstore.Store{Shelf: new(docstore.Memory)}
	config.Client = fstest.MapFS{
		"index.html":          {Data: []byte(`<head><base href="./"><title>Parlor</title></head>`)},
		"assets/main-HASH.js": {Data: []byte(script)},
	}
	if config.Ping == nil {
		config.Ping = func(context.Context) error { return nil }
	}
	return config
}

// rig is a server on a network of pipes, where time passes only while everything waits.
type rig struct {
	*parlortest.Client // of someone with no token
	server             *Server

	t       *testing.T
	arrived chan net.Conn
	close   func()
}

func scenario(t *testing.T, config Config, play func(*testing.T, *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s, err := New(testConfig(config))
		if err != nil {
			t.Fatal(err)
		}
		r := &rig{server: s, t: t, arrived: make(chan net.Conn)}
		r.close = sync.OnceFunc(func() { close(r.arrived) })
		ctx, stop := context.WithCancel(context.Background())
		served := make(chan error)
		go func() { served <- s.Serve(ctx, r) }()
		t.Cleanup(func() {
			stop()
			if err := <-served; err != nil {
				t.Error(err)
			}
			s.Close()
		})
		r.Client = r.from("192.0.2.1")
		play(t, r)
	})
}

// from returns a client at an IP address.
func (r *rig) from(ip string) *parlortest.Client {
	return parlortest.NewClientThrough(r.t, "http://192.168.1.2:8080", func(context.Context, string, string) (net.Conn, error) {
		return r.dial(ip), nil
	})
}

func (r *rig) dial(ip string) net.Conn {
	near, far := net.Pipe()
	r.arrived <- pipe{far, net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(ip), 50000))}
	return near
}

// pair returns two players at a table of tic-tac-toe, with Ada to move.
func (r *rig) pair() (ada, bo *parlortest.Client, v *live.View) {
	ada, bo = r.NewPlayer("Ada"), r.NewPlayer("Bo")
	id := ada.NewTable("tictactoe", "me", "open").ID
	bo.Join(id)
	return ada, bo, ada.Table(id)
}

func (r *rig) Accept() (net.Conn, error) {
	if conn, ok := <-r.arrived; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (r *rig) Close() error   { r.close(); return nil }
func (r *rig) Addr() net.Addr { return &net.TCPAddr{} }

type pipe struct {
	net.Conn
	remote net.Addr
}

func (p pipe) RemoteAddr() net.Addr { return p.remote }

func mustURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil {
		panic(err)
	}
	return u
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
