// Package text holds sentences as data, so that each reader's page can put them
// in that reader's language. English, for the API and the command line, is
// rendered here from the same files that the page uses.
package text

import (
	"fmt"
	"reflect"
)

// Message is a sentence or a name: an id in the catalogues under languages/,
// and the arguments that go in it. It is also an error that a player can read.
// The zero Message says nothing.
//
//nolint:errname // most messages are not errors
type Message struct {
	ID   string `json:"id" doc:"A key in the catalogue of each language."`
	Args Args   `json:"args" doc:"Each is a number, a string, {seat}, a message {id, args}, or {list, type} with the type \"and\" or \"or\"."`
}

// Args are a message's arguments by name. Each is a number, a string, a [Seat],
// a [List] or a [Message]. A bool becomes the string "true" or "false".
type Args map[string]any

// Seat stands for the name of whoever has a seat, which rules never know.
type Seat int

// List is several arguments, joined as the reader's language joins them.
type List struct {
	Items []any  `json:"list"`
	Type  string `json:"type"` // "and" or "or"
}

// New returns a message. The id and the names in args are written as literals
// at the call, where a test checks them against the English catalogue.
func New(id string, args ...Args) Message {
	m := Message{ID: id, Args: Args{}}
	for _, given := range args {
		for name, value := range given {
			m.Args[name] = argument(value)
		}
	}
	return m
}

// And returns the list "a, b and c".
func And[T any](items ...T) List { return list("and", items) }

// Or returns the list "a, b or c".
func Or[T any](items ...T) List { return list("or", items) }

func list[T any](kind string, items []T) List {
	l := List{Items: make([]any, len(items)), Type: kind}
	for i, item := range items {
		l.Items[i] = argument(item)
	}
	return l
}

// argument returns value in the type that it has after a trip through JSON.
func argument(value any) any {
	switch value.(type) {
	case Seat, List, Message:
		return value
	}
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	case v.CanFloat():
		return number(v.Float())
	case v.Kind() == reflect.String:
		return v.String()
	case v.Kind() == reflect.Bool:
		return fmt.Sprint(v.Bool())
	}
	panic(fmt.Sprintf("text: a %T cannot be the argument of a message", value))
}

// number returns f as an int if it is whole.
func number(f float64) any {
	if n := int(f); float64(n) == f {
		return n
	}
	return f
}

// Quote returns what someone typed in quotes, cut to 40 characters and with
// control characters escaped, for a message that repeats it.
func Quote(typed string) string { return fmt.Sprintf("%.40q", typed) }

// Of returns err if it is a message. Any other error, such as a JSON decoder's,
// is passed on in English inside one.
func Of(err error) Message {
	//nolint:errorlint // unwrapping would drop what the wrapper adds
	if m, ok := err.(Message); ok {
		return m
	}
	return New("game.otherError", Args{"detail": err.Error()})
}

// IsZero reports whether m says nothing.
func (m Message) IsZero() bool { return m.ID == "" }

// Is reports whether target is a message with the same id, for [errors.Is].
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}

// String returns m in English, with {0}, {1} and so on for the seats' names.
func (m Message) String() string { return m.English(nil) }

func (m Message) Error() string { return m.String() }
