package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"strconv"
	"unicode/utf8"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Kinds of refusal that come before a request reaches the room.
const (
	malformed refusal.Kind = 400
	tooLarge  refusal.Kind = 413
)

// bind fills a route's input from a request.
func bind(in reflect.Value, q Request) error {
	for i := range in.NumField() {
		var err error
		switch field := in.Type().Field(i); {
		case field.Tag.Get("path") != "":
			name := field.Tag.Get("path")
			err = bindParameter(in.Field(i), name, q.Path(name), field.Tag)
		case field.Tag.Get("query") != "":
			name := field.Tag.Get("query")
			if given := cmp.Or(q.Query(name), field.Tag.Get("default")); given != "" {
				err = bindParameter(in.Field(i), name, given, field.Tag)
			}
		case len(q.Body) > 0:
			err = Decode(q.Body, in.Field(i).Addr().Interface())
		case field.Type.Kind() != reflect.Pointer:
			err = malformed.New(text.New("server.needsBody"))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bindParameter sets a string, a whole number or a bool from its text.
func bindParameter(field reflect.Value, name, given string, tag reflect.StructTag) error {
	var value any = given // unless it parses, which check then reports
	switch field.Kind() {
	case reflect.Int, reflect.Int64:
		if n, err := strconv.ParseInt(given, 10, 64); err == nil {
			value = float64(n)
			field.SetInt(n)
		}
	case reflect.Bool:
		if b, err := strconv.ParseBool(given); err == nil {
			value = b
			field.SetBool(b)
		}
	default:
		field.SetString(given)
	}
	return check(value, field.Type(), name, tag)
}

// Decode reads JSON into what v points to, or refuses with the field at fault.
// It overlooks the byte-order mark that Windows tools add.
func Decode(data []byte, v any) error {
	if !utf8.Valid(data) { // which json.Unmarshal would quietly mangle
		return malformed.New(text.New("server.notUTF8"))
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		if json.Valid(data) {
			return refusal.Invalid.New(text.New("server.badNumber"))
		}
		return malformed.New(text.New("server.notJSON", text.Args{"reason": err.Error()}))
	}
	if err := check(value, reflect.TypeOf(v).Elem(), "", ""); err != nil {
		return err
	}
	err := json.Unmarshal(data, v)
	if _, wrongType := err.(*json.UnmarshalTypeError); wrongType { //nolint:errorlint // it is never wrapped
		return refusal.Invalid.New(text.New("server.badNumber")) // check has passed everything else
	} else if err != nil {
		return refusal.Invalid.From(err) // from a type that reads itself
	}
	return nil
}
