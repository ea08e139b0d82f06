package worker

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"parlor/internal/api"
	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/refusal"
	"parlor/internal/server"
	"parlor/internal/storage/docstore"
)

var parameter = regexp.MustCompile(`\{(\w+)\}`)

// router answers each request with what a page would send in its place.
var router = sync.OnceValue(func() *http.ServeMux {
	mux := http.NewServeMux()
	for _, route := range api.Routes() {
		mux.HandleFunc(route.Pattern, func(w http.ResponseWriter, r *http.Request) {
			q := request{Route: route.Pattern, Params: map[string]string{}}
			for _, name := range parameter.FindAllStringSubmatch(route.Pattern, -1) {
				q.Params[name[1]] = r.PathValue(name[1])
			}
			for name := range r.URL.Query() {
				q.Params[name] = r.URL.Query().Get(name)
			}
			_ = json.NewEncoder(w).Encode(q)
		})
	}
	return mux
})

// requestFor reads a line such as "GET /tables/ID".
func requestFor(line string) (q request) {
	method, path, _ := strings.Cut(line, " ")
	w := httptest.NewRecorder()
	router().ServeHTTP(w, httptest.NewRequest(method, path, nil))
	_ = json.Unmarshal(w.Body.Bytes(), &q) // the worker refuses a request with no route
	return q
}

func TestWorkerAndServerAnswerEveryRouteAlike(t *testing.T) {
	s, err := server.New(server.Config{
		Games: games.All(), Store: docstore.Store{Shelf: new(docstore.Memory)}, Unlimited: true,
		Client: fstest.MapFS{"index.html": {}}, Ping: func(context.Context) error { return nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	listening := httptest.NewServer(s)
	t.Cleanup(listening.Close)
	ada, p := parlortest.NewClient(t, listening.URL).NewPlayer("Ada"), new(browser).open(t)
	do[any](p, "POST /players", `{"name":"Ada"}`)

	const arrangement = `{"game":"tictactoe","seats":["me","me"]}`
	bodies := []string{
		``, `null`, `[]`, `{}`, `{"colour":1}`, `{"round":"one","ply":0}`, `{"round":1.5}`, `{"round":1e30}`, `{"name":7}`,
		`{"ROUND":1,"ply":0,"move":"z9"}`, `{"position":"` + strings.Repeat("4", 5000) + `"}`, `"` + strings.Repeat("a", api.MaxBodyBytes) + `"`,
	}
	for _, route := range api.Routes() {
		if route.NeedsServer {
			if err := p.try(parameter.ReplaceAllString(route.Pattern, "1"), "", new(any)); refusal.Of(err).Message.ID != "server.needsServer" {
				t.Errorf("%s needs a server, but got %v", route.Pattern, err)
			}
			continue
		}
		if route.ID == "deleteMe" {
			continue
		}
		near, far := do[live.View](p, "POST /tables", arrangement).ID, ada.Do("POST tables", arrangement).Table().ID
		compare := func(number, body string) {
			line := func(id string) string {
				known := strings.NewReplacer("/tables/{id}", "/tables/"+id, "{game}", "tictactoe").Replace(route.Pattern)
				return parameter.ReplaceAllString(known, number) + "?before=" + number + "&eyes=" + number
			}
			var want, got refusal.Error
			if answer := ada.Do(strings.Replace(line(far), " /", " ", 1), body); answer.Status >= 400 {
				answer.Into(&want)
			}
			if err := p.try(line(near), body, new(json.RawMessage)); err != nil {
				got = *refusal.Of(err)
			}
			if got.Kind != want.Kind || got.Detail != want.Detail || got.Message.ID != want.Message.ID {
				t.Errorf("%s %.40s: the worker says %d %q, and the server %d %q", line("ID"), body, got.Kind, got.Detail, want.Kind, want.Detail)
			}
		}
		for _, body := range bodies {
			compare("1", body)
		}
		compare("-9", "{}")
		compare("two", "{}")
	}
}
