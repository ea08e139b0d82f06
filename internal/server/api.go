package server

import (
	"io"
	"net/http"
	"strings"
	"time"

	"parlor/internal/api"
	"parlor/internal/fairshare"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// newAPI returns the routes of package api, with the live ones and the description.
func (s *Server) newAPI() *http.ServeMux {
	mux := s.muxOf(api.Routes())
	mux.HandleFunc("GET "+apiPath+"/tables/{id}/live", s.serveSocket)
	mux.HandleFunc("GET "+apiPath+"/tables/{id}/updates", s.servePoll)
	serveDescription(mux, describe(s.config.Games, s.base, s.hasOwner()))
	return mux
}

func (s *Server) muxOf(routes []api.Route) *http.ServeMux {
	mux := http.NewServeMux()
	for _, route := range routes {
		method, path, _ := strings.Cut(route.Pattern, " ")
		mux.Handle(method+" "+apiPath+path, s.serveRoute(&route))
	}
	return mux
}

func (s *Server) serveRoute(route *api.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := readBody(r, route.MaxBodyBytes)
		if err != nil {
			s.refuse(w, err)
			return
		}
		turn := new(turn)
		defer turn.end()
		if route.Costly && turn.await(r.Context(), &s.limits, callerOf(r.Context())) != nil {
			return // the caller has gone
		}
		result, err := s.answer(r, route, body)
		var reply *reply
		if err == nil {
			reply, err = newReply(r, route.Status, result, route.Filename)
		}
		if err != nil {
			s.refuse(w, err)
			return
		}
		turn.built(len(reply.body))
		reply.write(w)
	}
}

// readBody reads one byte past the limit, so that the route can tell.
func readBody(r *http.Request, limit int) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, int64(limit)+1))
	if err != nil {
		return nil, cutShort.New(text.New("server.cutShort"))
	}
	return body, nil
}

func (s *Server) answer(r *http.Request, route *api.Route, body []byte) (result any, err error) {
	c := callerOf(r.Context())
	if err := s.limits.before(route, c); err != nil {
		return nil, err
	}
	start := time.Now()
	call := &api.Call{
		Context: fairshare.WithAsker(r.Context(), c.key()), Room: s.room, Games: s.config.Games,
		Player: c.player, Language: languageOf(r.Header.Get("Accept-Language")), Device: device{s, c},
	}
	query := func(name string) string { return r.URL.Query().Get(name) }
	result, err = route.Serve(call, api.Request{Path: r.PathValue, Query: query, Body: body})
	if err != nil && refusal.Of(err).Kind == refusal.NotFound {
		s.limits.missed(route, c)
	}
	if route.ID == api.MoveID {
		s.metrics.moved(start, err)
	}
	return result, err
}
