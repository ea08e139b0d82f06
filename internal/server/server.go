// Package server puts a room on the network: a JSON API, a WebSocket or a long
// poll for each watcher of a table, and the browser client. It decides who a
// caller is and how much they may ask. What each route does is in package api.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"
	"time"

	"parlor/internal/api"
	"parlor/internal/cluster"
	"parlor/internal/game"
	"parlor/internal/owner"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/text"
	"parlor/internal/think"
)

// apiPath is where the API lives, under the server's base path.
const apiPath = "/api/v1"

// How long a connection may take over each part of its life.
const (
	readPatience = 30 * time.Second
	idlePatience = 2 * time.Minute
	stopPatience = 5 * time.Second
)

// Config is what a server is made of. Only Games, Store, Ping and Client are required.
type Config struct {
	Games   game.List
	Store   storage.Store
	Cluster cluster.Link
	Ping    func(context.Context) error // says whether Store works
	Client  fs.FS                       // index.html, and content-hashed files under assets/
	Version string
	Log     *slog.Logger

	// PublicURL is the address that people use. Every route lives under its path.
	PublicURL *url.URL

	// HomeURL is where other devices on the home network find the server.
	HomeURL string

	// Loopback says that only this computer can connect.
	Loopback bool

	// Oversight is the rest of Store. Without it nobody's visits are kept, and the next two must be zero.
	Oversight     storage.Oversight
	OwnerPassword string // opens the owner's page and routes, which exist only if it is set
	KeepDays      int    // after which what nobody has touched is deleted, unless it is zero

	Password       string         // closes the room to those who lack it
	TrustedProxies []netip.Prefix // whose forwarding headers count
	Unlimited      bool           // lifts the limits on rates and counts
	NoPhotos       bool           // keeps photos out of sets
}

// Server is an [http.Handler] for a room.
type Server struct {
	config  Config
	base    string // the path of the home page, which ends in a slash
	room    *room.Room
	owner   *owner.Owner
	visits  *visits
	client  *client
	lock    *lock
	limits  limits
	reports *allowance // of each line in the log
	metrics *metrics
	sockets sockets
	feeds   feeds
	routes  http.Handler

	ownerBrowsers ownerBrowsers
	stopThinking  func()
}

// New opens a room and returns its server, which the caller must close.
func New(config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Server{config: config, base: "/", limits: newLimits(config.Unlimited)}
	s.reports = newAllowance(1, time.Minute, text.Message{})
	if config.PublicURL != nil {
		s.base = strings.TrimSuffix(config.PublicURL.Path, "/") + "/"
	}
	var err error
	if s.client, err = loadClient(config.Client); err != nil {
		return nil, fmt.Errorf("reading the browser client: %w", err)
	}
	if s.lock, err = newLock(config.Password); err != nil {
		return nil, err
	}
	thinking, stop := context.WithCancel(context.Background())
	pool := think.NewPool(thinking, config.Games, runtime.GOMAXPROCS(0))
	s.stopThinking = stop
	s.metrics = newMetrics(s, pool)
	s.room = room.Open(room.Config{
		Games: config.Games, Store: timedStore{config.Store, s.metrics}, Cluster: config.Cluster,
		Thinker: pool, Unlimited: config.Unlimited, NoPhotos: config.NoPhotos, Report: s.report, Visits: config.Oversight,
	})
	s.visits = &visits{store: config.Oversight, report: s.report}
	s.owner = owner.Start(owner.Config{Room: s.room, Store: config.Oversight, KeepDays: config.KeepDays, Log: s.logForOwner})
	s.routes = s.newRoutes()
	return s, nil
}

func (s *Server) newRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api/", s.admit(explainMisses(s.newAPI())))
	if s.hasOwner() {
		mux.Handle(apiPath+"/owner/", s.admitBy(s.vetOwner, explainMisses(s.muxOf(api.OwnerRoutes(s.owner)))))
	}
	mux.Handle("/", explainMisses(s.newPages()))
	return http.StripPrefix(strings.TrimSuffix(s.base, "/"), mux)
}

func (s *Server) newPages() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", s.serveHealth)
	mux.Handle("GET /metrics", s.admit(s.metrics.handler()))
	mux.HandleFunc("GET /assets/", s.client.serveAsset)
	mux.HandleFunc("GET /", s.servePage)
	return mux
}

func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := s.config.Ping(r.Context()); err != nil {
		s.refuse(w, refusal.Unavailable.Because(err, text.New("server.noDatabase")))
		return
	}
	_, _ = io.WriteString(w, "ok\n") // fails only if the caller has gone
}

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setGuardHeaders(w.Header())
	switch err := s.checkHost(r); {
	case err != nil:
		s.refuse(w, err)
	case strings.HasPrefix(r.URL.Path, s.base):
		s.routes.ServeHTTP(w, r)
	case r.URL.Path == "/" || r.URL.Path+"/" == s.base:
		http.Redirect(w, r, s.base, http.StatusTemporaryRedirect)
	default:
		s.refuse(w, refusal.NotFound.New(text.New("server.livesUnder", text.Args{"path": s.base})))
	}
}

// Serve answers connections until ctx ends, and then lets the requests in
// flight finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:        s,
		ReadTimeout:    readPatience,
		WriteTimeout:   idlePatience,
		IdleTimeout:    idlePatience,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.config.Log.Handler(), slog.LevelError),
	}
	server.RegisterOnShutdown(s.feeds.closeAll)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopPatience)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close()
	}
	return nil
}

// Close says goodbye on every socket and closes the room, but not its store.
func (s *Server) Close() {
	s.feeds.closeAll()
	s.sockets.closeAll()
	s.owner.Close()
	s.room.Close()
	s.stopThinking()
}

// report logs a failure, unless its only cause is a caller who hung up. One that
// keeps coming back, as on a full disk, is logged once a minute.
func (s *Server) report(doing string, err error) {
	cause, _, _ := strings.Cut(err.Error(), "\n") // a panic's stack differs each time
	if !errors.Is(err, context.Canceled) && s.reports.take(doing+cause) == nil {
		s.config.Log.Error("failed while "+doing, "error", err)
	}
}
