package server

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/games"
)

type object = map[string]any

// comparison lists what a program written against one description would miss in a later one.
type comparison struct {
	then, now object
	visited   map[string]bool
	breaks    []string
}

func breaksBetween(then, now object) []string {
	c := &comparison{then: then, now: now, visited: map[string]bool{}}
	for path, methods := range at(then, "paths") {
		for method := range methods.(object) {
			c.operation(method+" "+path, at(then, "paths", path, method), at(now, "paths", path, method))
		}
	}
	for game, types := range at(then, "x-games") {
		for _, part := range []string{"view", "event"} {
			c.schema(game+" "+part, at(types, part), at(now, "x-games", game, part), false)
		}
		// A caller reads the first of the kept types, and sends the second to change it.
		c.choices(game+" kept", list(at(types)["kept"]), list(at(now, "x-games", game)["kept"]), func(i int) bool { return i == 1 })
	}
	return c.breaks
}

func at(v any, keys ...string) object {
	o, _ := v.(object)
	for _, key := range keys {
		o, _ = o[key].(object)
	}
	return o
}

func list(v any) []any {
	if items, ok := v.([]any); ok || v == nil {
		return items
	}
	return []any{v}
}

func (c *comparison) report(where, format string, args ...any) {
	c.breaks = append(c.breaks, where+": "+fmt.Sprintf(format, args...))
}

func (c *comparison) operation(where string, then, now object) {
	if now == nil || then["operationId"] != now["operationId"] {
		c.report(where, "the route is gone")
		return
	}
	added := map[any]object{}
	for _, p := range list(now["parameters"]) {
		added[at(p)["name"]] = at(p)
	}
	for _, p := range list(then["parameters"]) {
		name := at(p)["name"]
		c.schema(fmt.Sprint(where, " ", name), at(p, "schema"), at(added[name], "schema"), true)
		if at(p)["required"] == true {
			delete(added, name)
		}
	}
	for name, p := range added {
		if p["required"] == true {
			c.report(where, "%v is newly required", name)
		}
	}
	if at(now, "requestBody")["required"] == true && at(then, "requestBody")["required"] != true {
		c.report(where, "a body is newly required")
	}
	c.content(where+" body", at(then, "requestBody"), at(now, "requestBody"), true)
	c.schema(where+" sends", at(then, "x-sends"), at(now, "x-sends"), true)
	for status, response := range at(then, "responses") {
		if at(now, "responses", status) == nil {
			c.report(where, "the status %s is gone", status)
		}
		c.content(where+" "+status, at(response), at(now, "responses", status), false)
	}
}

func (c *comparison) content(where string, then, now object, sent bool) {
	for kind := range at(then, "content") {
		c.schema(where, at(then, "content", kind, "schema"), at(now, "content", kind, "schema"), sent)
	}
}

func resolve(description, schema object) object {
	if ref, ok := schema["$ref"].(string); ok {
		return at(description, strings.Split(ref, "/")[1:]...)
	}
	return schema
}

// schema compares the two forms of a value, which the caller either sends or reads.
func (c *comparison) schema(where string, then, now object, sent bool) {
	if ref := then["$ref"]; ref != nil {
		key := fmt.Sprint(ref, now["$ref"], sent)
		if c.visited[key] {
			return
		}
		c.visited[key] = true
	}
	then, now = resolve(c.then, then), resolve(c.now, now)
	if then == nil {
		return
	}
	if now == nil {
		c.report(where, "it is gone")
		return
	}
	if then["type"] != nil && !reflect.DeepEqual(then["type"], now["type"]) {
		c.report(where, "its type was %v and is %v", then["type"], now["type"])
	}
	for _, value := range list(then["enum"]) {
		if now["enum"] != nil && !slices.Contains(list(now["enum"]), value) {
			c.report(where, "the value %v is gone", value)
		}
	}
	fewer, more, fault := then, now, "%v may now be absent"
	if sent {
		fewer, more, fault = now, then, "%v is newly required"
		c.bounds(where, then, now)
	}
	for _, field := range list(fewer["required"]) {
		if !slices.Contains(list(more["required"]), field) {
			c.report(where, fault, field)
		}
	}
	for field := range at(then, "properties") {
		c.schema(where+"."+field, at(then, "properties", field), at(now, "properties", field), sent)
	}
	for _, part := range []string{"items", "additionalProperties"} {
		c.schema(where+"[]", at(then, part), at(now, part), sent)
	}
	c.choices(where, list(then["oneOf"]), list(now["oneOf"]), func(int) bool { return sent })
}

// bounds checks that whatever a caller could send is still accepted, with the same meaning.
func (c *comparison) bounds(where string, then, now object) {
	for bound, looser := range map[string]float64{"minimum": -1, "minLength": -1, "minItems": -1, "maximum": 1, "maxLength": 1, "maxItems": 1} {
		was, had := then[bound].(float64)
		if is, has := now[bound].(float64); has && (!had || (is-was)*looser < 0) {
			c.report(where, "its %s is tighter", bound)
		}
	}
	if then["enum"] == nil && now["enum"] != nil {
		c.report(where, "its values are newly limited")
	}
	if then["default"] != nil && then["default"] != now["default"] {
		c.report(where, "its default has changed")
	}
}

// choices compares alternatives in order, so new ones go last.
func (c *comparison) choices(where string, then, now []any, sent func(i int) bool) {
	for i, choice := range then {
		var later object
		if i < len(now) {
			later = at(now[i])
		}
		c.schema(fmt.Sprint(where, " choice ", i), at(choice), later, sent(i))
	}
}

func parseDescription(t *testing.T, text []byte, err error) (description object) {
	t.Helper()
	if err == nil {
		err = json.Unmarshal(text, &description)
	}
	if err != nil {
		t.Fatal(err)
	}
	return description
}

// Each file is the description that a release served. Never change one.
func TestReleasedDescriptionsStillHold(t *testing.T) {
	text, err := Describe(games.All())
	now := parseDescription(t, text, err)
	files, _ := filepath.Glob("testdata/released/*.json")
	if len(files) == 0 {
		t.Fatal("there is no released description")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		for _, broken := range breaksBetween(parseDescription(t, text, err), now) {
			t.Errorf("since %s, %s", filepath.Base(file), broken)
		}
	}
}

func TestBreaksAreNoticed(t *testing.T) {
	text, err := os.ReadFile("testdata/released/openapi-1.json")
	for want, change := range map[string]func(paths, types object){
		"the route is gone":         func(paths, _ object) { delete(paths, "/me/export") },
		"tally.wins: it is gone":    func(_, types object) { delete(at(types, "Tally", "properties"), "wins") },
		"the value guest is gone":   func(_, types object) { at(types, "SeatView", "properties", "kind")["enum"] = []any{"bot"} },
		"name is newly required":    func(_, types object) { at(types, "Profile")["required"] = []any{"name"} },
		"draws may now be absent":   func(_, types object) { delete(at(types, "Tally"), "required") },
		"its maxLength is tighter":  func(_, types object) { at(types, "Attempt", "properties", "move")["maxLength"] = 8.0 },
		"was integer and is string": func(_, types object) { at(types, "Table", "properties", "ply")["type"] = "string" },
		"a body is newly required":  func(paths, _ object) { at(paths, "/players", "post", "requestBody")["required"] = true },
	} {
		now := parseDescription(t, text, err)
		change(at(now, "paths"), at(now, "components", "schemas"))
		if got := strings.Join(breaksBetween(parseDescription(t, text, err), now), "\n"); !strings.Contains(got, want) {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}
