package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"parlor/internal/api"
)

// request is a call of one of the API's routes.
type request struct {
	Route    string            `json:"route"`  // its pattern, such as "GET /tables/{id}"
	Params   map[string]string `json:"params"` // of the path and the query alike
	Body     json.RawMessage   `json:"body,omitempty"`
	Language string            `json:"language"`
}

func routesByPattern() map[string]*api.Route {
	routes := map[string]*api.Route{}
	for _, route := range api.Routes() {
		routes[route.Pattern] = &route
	}
	return routes
}

func (w *Worker) serve(q request) (any, error) {
	route := w.routes[q.Route]
	if route == nil {
		return nil, fmt.Errorf("there is no route %q", q.Route)
	}
	player, err := w.caller()
	if err != nil {
		return nil, err
	}
	call := &api.Call{
		Context: context.Background(), Room: w.room(), Games: w.Games,
		Player: player, Language: cmp.Or(q.Language, "en"), Device: device{w, player}, OneDevice: true,
	}
	param := func(name string) string { return q.Params[name] }
	return route.Serve(call, api.Request{Path: param, Query: param, Body: q.Body})
}
