package server

import (
	"encoding/json"
	"net/http"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"parlor/internal/game"
	"parlor/internal/review"
	"parlor/internal/room"
)

// Describe returns the OpenAPI description of a server with the given games.
func Describe(games game.List) ([]byte, error) {
	s := &Server{config: Config{Games: games}, base: "/"}
	return json.MarshalIndent(s.newAPI(http.NewServeMux()).huma.OpenAPI(), "", "  ")
}

func (s *Server) newDescription() *huma.OpenAPI {
	return &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "Parlor", Version: "1", Description: "Players, tables, moves and reviews of a game room."},
		Servers: []*huma.Server{{URL: path.Join(s.base, apiPath)}},
		Components: &huma.Components{
			Schemas: huma.NewMapRegistry("#/components/schemas/", s.schemaName),
			SecuritySchemes: map[string]*huma.SecurityScheme{
				"token":  {Type: "http", Scheme: "bearer"},
				"cookie": {Type: "apiKey", In: "cookie", Name: tokenCookie},
			},
		},
		Security: []map[string][]string{{"token": {}}, {"cookie": {}}, {}},
	}
}

// schemaNames holds the types whose names lean on their package's.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[room.View]():          "Table",
	reflect.TypeFor[review.Move]():        "ReviewMove",
	reflect.TypeFor[room.Record]():        "RoundRecord",
	reflect.TypeFor[game.Info]():          "Game",
	reflect.TypeFor[game.Analysis[any]](): "Analysis",
	reflect.TypeFor[game.Highlight]():     "Mark",
}

// schemaName starts the name of a game's type with its package's path from the
// game's folder down, as in GofishView and TriadBoardCard.
func (s *Server) schemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if name, ok := schemaNames[t]; ok {
		return name
	}
	name := huma.DefaultSchemaNamer(t, hint)
	for _, g := range s.config.Games {
		if below, ok := strings.CutPrefix(t.PkgPath()+"/", g.ViewType.PkgPath()+"/"); ok {
			return capitals(g.ID+"/"+below) + name
		}
	}
	return name
}

// capitals turns a/b into AB.
func capitals(folders string) string {
	var name strings.Builder
	for folder := range strings.SplitSeq(folders, "/") {
		if folder != "" {
			name.WriteString(strings.ToUpper(folder[:1]) + folder[1:])
		}
	}
	return name.String()
}

// gameSchemas are the types of one game, which routes hold only as any.
type gameSchemas struct {
	View  *huma.Schema   `json:"view"`
	Event *huma.Schema   `json:"event"`
	Kept  []*huma.Schema `json:"kept,omitempty"`
}

// describeGames lists each game's types under x-games.
func (a *api) describeGames() {
	games := map[string]gameSchemas{}
	for _, g := range a.config.Games {
		described := gameSchemas{View: a.schema(g.ViewType), Event: a.schema(g.EventType)}
		if g.Keeper != nil {
			for _, shape := range g.Keeper.Shapes {
				described.Kept = append(described.Kept, a.schema(reflect.TypeOf(shape)))
			}
		}
		games[g.ID] = described
	}
	a.huma.OpenAPI().Extensions = map[string]any{"x-games": games}
}

func (a *api) schema(t reflect.Type) *huma.Schema {
	return a.huma.OpenAPI().Components.Schemas.Schema(t, true, "")
}

// describeSocket adds the one route that huma does not serve.
func (a *api) describeSocket() {
	down := &huma.Schema{OneOf: []*huma.Schema{
		a.schema(reflect.TypeFor[room.Update]()),
		a.schema(reflect.TypeFor[heartbeat]()),
		a.schema(reflect.TypeFor[socketError]()),
	}}
	a.huma.OpenAPI().AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: "/tables/{id}/live", OperationID: "watch",
		Summary:     "Follow a table over a WebSocket",
		Description: "Each message is one JSON object. Send a SocketRequest to move, or to ask for a heartbeat.",
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Extensions:  map[string]any{"x-sends": a.schema(reflect.TypeFor[socketRequest]())},
		Responses: map[string]*huma.Response{"101": {
			Description: "The messages that come down the socket.",
			Content:     map[string]*huma.MediaType{"application/json": {Schema: down}},
		}},
	})
}
