package api

import (
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// check refuses a decoded JSON value that does not fit type t and the bounds in
// its field's tag. These are the tags from which the description is made: enum,
// minimum, maximum, minLength, maxLength, minItems and maxItems. A field is
// required unless it is omitempty or omitzero. path names the value, or is empty
// for the whole body.
//
// The library that writes the description can check against it too, but it needs net/http.
func check(value any, t reflect.Type, path string, tag reflect.StructTag) error {
	if t.Kind() == reflect.Pointer {
		if value == nil {
			return nil
		}
		t = t.Elem()
	}
	if t.Kind() == reflect.Interface || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return nil
	}
	if wanted := jsonType(t); !isOfType(value, wanted) {
		if path == "" {
			return refusal.Invalid.New(text.New("server.notAnObject"))
		}
		return refusal.Invalid.New(text.New("server.wrongType", text.Args{"field": text.Quote(path), "type": wanted}))
	}
	switch v := value.(type) {
	case float64:
		return checkBounds(v, "value", path, tag.Get("minimum"), tag.Get("maximum"))
	case string:
		if choices := strings.Split(tag.Get("enum"), ","); choices[0] != "" && !slices.Contains(choices, v) {
			for i, choice := range choices {
				choices[i] = strconv.Quote(choice)
			}
			return refusal.Invalid.New(text.New("server.notAChoice", text.Args{"field": text.Quote(path), "choices": text.Or(choices...)}))
		}
		return checkBounds(float64(utf8.RuneCountInString(v)), "characters", path, tag.Get("minLength"), tag.Get("maxLength"))
	case []any:
		for i, item := range v {
			if err := check(item, t.Elem(), path+"["+strconv.Itoa(i)+"]", ""); err != nil {
				return err
			}
		}
		return checkBounds(float64(len(v)), "items", path, tag.Get("minItems"), tag.Get("maxItems"))
	case map[string]any:
		return checkObject(v, t, path)
	}
	return nil
}

func jsonType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Float32, reflect.Float64:
		return "number"
	case reflect.Struct, reflect.Map:
		return "object"
	case reflect.Slice, reflect.Array:
		if t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8 {
			return "string" // in base64
		}
		return "array"
	}
	return "integer"
}

func isOfType(value any, wanted string) bool {
	switch v := value.(type) {
	case bool:
		return wanted == "boolean"
	case string:
		return wanted == "string"
	case float64:
		return wanted == "number" || (wanted == "integer" && v == math.Trunc(v))
	case []any:
		return wanted == "array"
	case map[string]any:
		return wanted == "object"
	}
	return false
}

// checkBounds takes the bounds as a tag has them, where one that is absent is empty.
func checkBounds(n float64, of, path, least, most string) error {
	if least == "" && most == "" {
		return nil
	}
	if bound, err := strconv.ParseFloat(least, 64); err == nil && n < bound {
		return refusal.Invalid.New(text.New("server.tooLittle", text.Args{"field": text.Quote(path), "of": of, "bound": bound}))
	}
	if bound, err := strconv.ParseFloat(most, 64); err == nil && n > bound {
		return refusal.Invalid.New(text.New("server.tooMuch", text.Args{"field": text.Quote(path), "of": of, "bound": bound}))
	}
	return nil
}

// checkObject matches names whatever their case, as encoding/json does. Null
// stands for an absent field.
func checkObject(object map[string]any, t reflect.Type, path string) error {
	below := func(name string) string { return strings.TrimPrefix(path+"."+name, ".") }
	var fields []jsonField
	if t.Kind() == reflect.Struct {
		fields = jsonFields(t)
	}
	for _, name := range slices.Sorted(maps.Keys(object)) { // so that the same fault is always the one reported
		var err error
		switch i := slices.IndexFunc(fields, func(f jsonField) bool { return strings.EqualFold(f.name, name) }); {
		case t.Kind() == reflect.Map:
			err = check(object[name], t.Elem(), below(name), "")
		case i < 0:
			err = refusal.Invalid.New(text.New("server.unknownField", text.Args{"field": text.Quote(below(name))}))
		case object[name] != nil || fields[i].required:
			fields[i].given = true
			err = check(object[name], fields[i].Type, below(name), fields[i].Tag)
		}
		if err != nil {
			return err
		}
	}
	for _, f := range fields {
		if f.required && !f.given {
			return MissingField(below(f.name))
		}
	}
	return nil
}

// MissingField refuses a request that lacks a field.
func MissingField(name string) error {
	return refusal.Invalid.New(text.New("server.missingField", text.Args{"field": text.Quote(name)}))
}

type jsonField struct {
	reflect.StructField
	name            string
	required, given bool
}

// jsonFields returns a struct's fields, with those of the structs that it embeds.
func jsonFields(t reflect.Type) (fields []jsonField) {
	for _, f := range reflect.VisibleFields(t) {
		if name, options, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			fields = append(fields, jsonField{StructField: f, name: name, required: !strings.Contains(options, "omit")})
		}
	}
	return fields
}
