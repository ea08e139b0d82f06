package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// configureHuma sets what huma keeps in package variables.
var configureHuma = sync.OnceFunc(func() {
	huma.NewError = badRequest
	huma.DefaultArrayNullable = false
})

// jsonFormat refuses text that is not UTF-8, which [json.Unmarshal] would quietly
// mangle, and overlooks the byte-order mark that Windows tools add.
var jsonFormat = huma.Format{
	Marshal: func(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) },
	Unmarshal: func(data []byte, v any) error {
		if !utf8.Valid(data) {
			return errors.New("it is not UTF-8")
		}
		return json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), v)
	},
}

// api is the set of JSON routes, which also describes itself.
type api struct {
	*Server
	huma huma.API
}

func (s *Server) newAPI(mux *http.ServeMux) *api {
	configureHuma()
	a := &api{Server: s, huma: humago.NewWithPrefix(mux, apiPath, huma.Config{
		OpenAPI:       s.newDescription(),
		OpenAPIPath:   "/openapi",
		Formats:       map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat},
		DefaultFormat: "application/json",
	})}
	a.addRoomRoutes()
	a.addPlayerRoutes()
	a.addTableRoutes()
	a.addRoundRoutes()
	a.describeSocket()
	a.describeGames()
	return a
}

// op describes a route, which is given as in [http.ServeMux].
func op(pattern string, status int, id, summary string) huma.Operation {
	method, path, _ := strings.Cut(pattern, " ")
	return huma.Operation{
		Method: method, Path: path, DefaultStatus: status, OperationID: id, Summary: summary,
		MaxBodyBytes: maxBodyBytes, BodyReadTimeout: readPatience,
	}
}

// costly marks a route whose work grows with what has been played: the frames of
// the longest round are tens of megabytes. A request holds its place at the gate
// until its answer is written.
func (a *api) costly(o huma.Operation) huma.Operation {
	o.Middlewares = append(o.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
		if leave, err := a.limits.costly.Enter(ctx.Context(), callerOf(ctx.Context()).address); err == nil {
			defer leave()
			next(ctx)
		}
	})
	return o
}

// reply is an answer with a body.
type reply[B any] struct{ Body B }

// none is a request or an answer with nothing in it.
type none = struct{}

// route adds a route that answers with a body.
func route[I, B any](a *api, o huma.Operation, handle func(context.Context, *caller, *I) (B, error)) {
	register(a, o, func(ctx context.Context, c *caller, in *I) (*reply[B], error) {
		body, err := handle(ctx, c, in)
		return &reply[B]{body}, err
	})
}

// action adds a route that answers with a status alone.
func action[I any](a *api, o huma.Operation, handle func(context.Context, *caller, *I) error) {
	register(a, o, func(ctx context.Context, c *caller, in *I) (*none, error) { return &none{}, handle(ctx, c, in) })
}

func register[I, O any](a *api, o huma.Operation, handle func(context.Context, *caller, *I) (*O, error)) {
	huma.Register(a.huma, o, func(ctx context.Context, in *I) (*O, error) {
		out, err := handle(ctx, callerOf(ctx), in)
		if err != nil {
			return nil, a.problem(err)
		}
		return out, nil
	})
}

// with is a request that has only a body.
type with[B any] struct{ Body B }

// orZero returns what an optional body holds.
func orZero[B any](body *B) B {
	if body == nil {
		return *new(B)
	}
	return *body
}
