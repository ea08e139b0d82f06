package api

import (
	"regexp"
	"slices"
	"testing"

	"parlor/internal/refusal"
)

func TestEachRouteHasItsOwnNameAndReadsItsWholePath(t *testing.T) {
	seen := map[string]bool{}
	for _, route := range Routes() {
		if seen[route.ID] || seen[route.Pattern] {
			t.Errorf("%s, %s, is declared twice", route.Pattern, route.ID)
		}
		seen[route.ID], seen[route.Pattern] = true, true
		var inPattern, inType []string
		for _, match := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(route.Pattern, -1) {
			inPattern = append(inPattern, match[1])
		}
		for field := range route.In.Fields() {
			switch path, query := field.Tag.Get("path"), field.Tag.Get("query"); {
			case path != "":
				inType = append(inType, path)
			case slices.Contains(inPattern, query): // the worker takes both kinds by name alone
				t.Errorf("%s has %s in its path and its query", route.Pattern, query)
			case query == "" && field.Name != "Body":
				t.Errorf("%s has the field %s, which is no parameter and no body", route.Pattern, field.Name)
			}
		}
		slices.Sort(inPattern)
		if slices.Sort(inType); !slices.Equal(inPattern, inType) {
			t.Errorf("%s reads %v from its path", route.Pattern, inType)
		}
	}
}

func TestDecodeNamesTheFieldAtFault(t *testing.T) {
	type item struct {
		Size int `json:"size" minimum:"1" maximum:"9"`
	}
	type body struct {
		Name  string          `json:"name,omitempty" minLength:"1" maxLength:"2"`
		Kind  string          `json:"kind,omitempty" enum:"a,b"`
		Items []item          `json:"items,omitempty" maxItems:"1"`
		Flags map[string]bool `json:"flags,omitempty"`
		Data  []byte          `json:"data,omitempty"`
	}
	for sent, want := range map[string]string{
		`{"name":"🦊🦊","kind":"b","items":[{"size":9}],"flags":{"x":true},"data":"AA=="}`: "",
		"\ufeff" + ` {"Name":"A","items":null}` + "\r\n":                                 "",

		`{"name":""}`:                       `"name" must have at least 1 character.`,
		`{"name":"abc"}`:                    `"name" can have at most 2 characters.`,
		`{"kind":"c"}`:                      `"kind" must be "a" or "b".`,
		`{"items":[{"size":1},{"size":1}]}`: `"items" can have at most 1 item.`,
		`{"items":[{"size":0}]}`:            `"items[0].size" must be at least 1.`,
		`{"items":[{"size":10}]}`:           `"items[0].size" can be at most 9.`,
		`{"items":[{}]}`:                    `The request needs the field "items[0].size".`,
		`{"items":[{"size":1,"colour":1}]}`: `There is no field "items[0].colour".`,
		`{"items":[null]}`:                  `"items[0]" must be a JSON object.`,
		`{"flags":{"x":1}}`:                 `"flags.x" must be true or false.`,
		`{"data":[0]}`:                      `"data" must be text in quotes.`,
		`{"items":[{"size":1.0}]}`:          `A number in the request is too large, or is not written in plain digits.`,
	} {
		got := ""
		if err := Decode([]byte(sent), new(body)); err != nil {
			got = refusal.Of(err).Detail
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", sent, got, want)
		}
	}
}
