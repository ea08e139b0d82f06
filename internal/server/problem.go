package server

import (
	"encoding/json"
	"net/http"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

const problemType = "application/problem+json"

// Kinds of refusal that only a network can give rise to.
const (
	wrongMethod refusal.Kind = http.StatusMethodNotAllowed
	cutShort    refusal.Kind = http.StatusRequestTimeout
	notASocket  refusal.Kind = http.StatusUpgradeRequired
)

// problem is a refusal in the form of RFC 9457.
type problem struct {
	Title   string       `json:"title"`
	Status  int          `json:"status"`
	Detail  string       `json:"detail" doc:"Why the request was refused, in English words for a player."`
	Message text.Message `json:"message" doc:"The detail as data, for any language."`
}

func newProblem(err error) *problem {
	refused := refusal.Of(err)
	return &problem{Title: http.StatusText(int(refused.Kind)), Status: int(refused.Kind), Detail: refused.Detail, Message: refused.Message}
}

// problem returns what a player is told of err, and logs any failure behind it.
func (s *Server) problem(err error) *problem {
	if cause := refusal.Of(err).Unwrap(); cause != nil {
		s.report("answering a request", cause)
	}
	return newProblem(err)
}

func (s *Server) refuse(w http.ResponseWriter, err error) { s.problem(err).write(w) }

func (p *problem) write(w http.ResponseWriter) {
	switch p.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "5")
	}
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // fails only if the caller has gone
}

// explainMisses answers with a problem where mux has no route.
func explainMisses(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, pattern := mux.Handler(r); pattern != "" {
			mux.ServeHTTP(w, r)
			return
		}
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
			if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "" {
				allowed = append(allowed, method)
			}
		}
		err := refusal.NotFound.New(text.New("server.noRoute", text.Args{"description": apiPath + "/openapi.json"}))
		if allowed != nil {
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			err = wrongMethod.New(text.New("server.wrongMethod", text.Args{"allowed": text.Or(allowed...), "method": text.Quote(r.Method)}))
		}
		newProblem(err).write(w)
	})
}
