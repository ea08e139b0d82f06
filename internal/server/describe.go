package server

import (
	"encoding/json"
	"net/http"
	"path"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"parlor/internal/api"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/review"
)

// Describe returns the OpenAPI description of a server with the given games and an owner.
func Describe(games game.List) ([]byte, error) {
	return json.MarshalIndent(describe(games, "/", true).OpenAPI, "", "  ")
}

// description is the OpenAPI description, which huma makes from Go's types.
type description struct {
	*huma.OpenAPI
	games game.List
}

// configureHuma sets what huma keeps in package variables.
var configureHuma = sync.OnceFunc(func() { huma.DefaultArrayNullable = false })

func describe(games game.List, base string, hasOwner bool) *description {
	configureHuma()
	d := &description{games: games}
	d.OpenAPI = &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "Parlor", Version: "1", Description: "Players, tables, moves and reviews of a game room."},
		Servers: []*huma.Server{{URL: path.Join(base, apiPath)}},
		Components: &huma.Components{
			Schemas: huma.NewMapRegistry("#/components/schemas/", d.schemaName),
			SecuritySchemes: map[string]*huma.SecurityScheme{
				"token":  {Type: "http", Scheme: "bearer"},
				"cookie": {Type: "apiKey", In: "cookie", Name: tokenCookie},
			},
		},
		Security: []map[string][]string{{"token": {}}, {"cookie": {}}, {}},
	}
	for _, route := range api.Routes() {
		d.addRoute(route)
	}
	if hasOwner {
		d.addOwner()
	}
	d.addSocket()
	d.addPoll()
	d.addGames()
	d.typeOptions()
	return d
}

// serveDescription adds /openapi.json, and its forms in YAML and OpenAPI 3.0.
func serveDescription(mux *http.ServeMux, d *description) {
	humago.NewWithPrefix(mux, apiPath, huma.Config{OpenAPI: d.OpenAPI, OpenAPIPath: "/openapi"})
}

func (d *description) addOwner() {
	d.Components.SecuritySchemes["owner"] = &huma.SecurityScheme{Type: "apiKey", In: "header", Name: ownerHeader}
	for _, route := range api.OwnerRoutes(nil) {
		d.addRoute(route).Security = []map[string][]string{{"owner": {}}}
	}
}

func (d *description) addRoute(route api.Route) *huma.Operation {
	method, path, _ := strings.Cut(route.Pattern, " ")
	success := &huma.Response{Description: http.StatusText(route.Status)}
	if route.Out == reflect.TypeFor[api.File]() || route.Out == reflect.TypeFor[api.Download]() {
		success.Content = content("*/*", &huma.Schema{Type: huma.TypeString, Format: "binary"})
	} else if route.Out != nil {
		success.Content = content("application/json", d.schema(route.Out))
	}
	o := &huma.Operation{Method: method, Path: path, OperationID: route.ID, Summary: route.Summary, Responses: map[string]*huma.Response{
		strconv.Itoa(route.Status): success,
		"default":                  {Description: "Error", Content: content(problemType, d.schema(reflect.TypeFor[problem]()))},
	}}
	for field := range route.In.Fields() {
		schema := huma.SchemaFromField(d.Components.Schemas, field, "")
		if name := field.Tag.Get("path"); name != "" {
			o.Parameters = append(o.Parameters, &huma.Param{Name: name, In: "path", Required: true, Schema: schema})
		} else if name := field.Tag.Get("query"); name != "" {
			o.Parameters = append(o.Parameters, &huma.Param{Name: name, In: "query", Description: schema.Description, Explode: new(false), Schema: schema})
		} else {
			o.RequestBody = &huma.RequestBody{Required: field.Type.Kind() != reflect.Pointer, Content: content("application/json", schema)}
		}
	}
	d.AddOperation(o)
	return o
}

func content(mediaType string, schema *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{mediaType: {Schema: schema}}
}

// schemaNames holds the types whose names lean on their package's.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[live.View]():           "Table",
	reflect.TypeFor[review.Move]():         "ReviewMove",
	reflect.TypeFor[live.Record]():         "RoundRecord",
	reflect.TypeFor[api.ListedGame]():      "Game",
	reflect.TypeFor[player.Appearance]():   "Face",
	reflect.TypeFor[coach.PracticeStart](): "Retry",
	reflect.TypeFor[game.Analysis[any]]():  "Analysis",
	reflect.TypeFor[game.Highlight]():      "Mark",
}

// schemaName starts the name of a game's type with its package's path from the
// game's folder down, as in GofishView and TriadBoardCard.
func (d *description) schemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if name, ok := schemaNames[t]; ok {
		return name
	}
	name := huma.DefaultSchemaNamer(t, hint)
	for _, g := range d.games {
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

// addGames lists each game's types under x-games.
func (d *description) addGames() {
	games := map[string]gameSchemas{}
	for _, g := range d.games {
		described := gameSchemas{View: d.schema(g.ViewType), Event: d.schema(g.EventType)}
		if g.Keeper != nil {
			for _, shape := range g.Keeper.Shapes {
				described.Kept = append(described.Kept, d.schema(reflect.TypeOf(shape)))
			}
		}
		games[g.ID] = described
	}
	d.Extensions = map[string]any{"x-games": games}
}

func (d *description) schema(t reflect.Type) *huma.Schema {
	return d.Components.Schemas.Schema(t, true, "")
}

// addSocket adds a route that the worker has no need of, as its page is told directly.
func (d *description) addSocket() {
	down := &huma.Schema{OneOf: []*huma.Schema{
		d.schema(reflect.TypeFor[live.Update]()),
		d.schema(reflect.TypeFor[heartbeat]()),
		d.schema(reflect.TypeFor[socketError]()),
	}}
	d.AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: "/tables/{id}/live", OperationID: "watch",
		Summary:     "Follow a table over a WebSocket",
		Description: "Each message is one JSON object. Send a SocketRequest to move, or to ask for a heartbeat.",
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Extensions:  map[string]any{"x-sends": d.schema(reflect.TypeFor[socketRequest]())},
		Responses: map[string]*huma.Response{"101": {
			Description: "The messages that come down the socket.",
			Content:     content("application/json", down),
		}},
	})
}

// addPoll adds the socket's stand-in.
func (d *description) addPoll() {
	d.addRoute(api.Route{
		Pattern: "GET /tables/{id}/updates", ID: "poll", Summary: "Follow a table over plain HTTP, by asking again and again",
		Status: http.StatusOK, Out: reflect.TypeFor[polled](),
		In: reflect.TypeFor[struct {
			ID    string `path:"id"`
			After string `query:"after" doc:"The cursor of the last reply. Without one, the reply has the whole table."`
		}](),
	})
}

// typeOptions says what a table's options can be, which Go holds only as any.
func (d *description) typeOptions() {
	value := &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}, {Type: huma.TypeBoolean}}}
	for _, name := range []string{"options", "chosenOptions"} {
		d.Components.Schemas.Map()["Table"].Properties[name].AdditionalProperties = value
	}
}
