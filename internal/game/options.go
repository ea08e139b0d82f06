package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/text"
)

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option.
const (
	KindNumber OptionKind = "number"
	KindSwitch OptionKind = "switch"
	KindChoice OptionKind = "choice"
	KindSet    OptionKind = "set" // the id of a [Set]
)

// Option declares one setting of a game. Validation, the API and the set-up
// form all follow from it.
type Option struct {
	Name    string       `json:"name"`
	Label   string       `json:"label" doc:"The message in English."`
	Message text.Message `json:"message"`
	Kind    OptionKind   `json:"kind" enum:"number,switch,choice,set"`
	Default any          `json:"default"`
	Range   *Range       `json:"range,omitempty" doc:"The bounds of a number."`
	Choices []any        `json:"choices,omitempty" doc:"The values of a choice: all strings, or all numbers."`

	InTournament any `json:"inTournament,omitempty" doc:"The value that it always has in a tournament, if it is not the organiser's to choose."`
}

// Number declares an option that is a whole number from low to high.
func Number(name string, label text.Message, fallback, low, high int) Option {
	return Option{Name: name, Label: label.String(), Message: label, Kind: KindNumber, Default: fallback, Range: &Range{low, high}}
}

// Switch declares an option that is on or off.
func Switch(name string, label text.Message, fallback bool) Option {
	return Option{Name: name, Label: label.String(), Message: label, Kind: KindSwitch, Default: fallback}
}

// Choice declares an option that is one of choices.
func Choice[T int | string](name string, label text.Message, fallback T, choices ...T) Option {
	o := Option{Name: name, Label: label.String(), Message: label, Kind: KindChoice, Default: fallback}
	for _, c := range choices {
		o.Choices = append(o.Choices, c)
	}
	return o
}

// FixedInTournaments returns the option with the value that makes rounds fair between members.
func (o Option) FixedInTournaments(value any) Option {
	o.InTournament = value
	return o
}

// ForTournament returns chosen with the options that tournaments fix.
func (g *Game) ForTournament(chosen Options) Options {
	options := Options{}
	maps.Copy(options, chosen)
	for _, o := range g.Options {
		if o.InTournament != nil {
			options[o.Name] = o.InTournament
		}
	}
	return options
}

// check returns an error unless value is one that the option can take.
func (o Option) check(value any) error {
	switch o.Kind {
	case KindNumber:
		if n, ok := value.(int); !ok || n < o.Range.Min || n > o.Range.Max {
			return text.New("game.optionNumber", text.Args{"option": text.Quote(o.Name), "min": o.Range.Min, "max": o.Range.Max, "given": asTyped(value)})
		}
	case KindSwitch:
		if _, ok := value.(bool); !ok {
			return text.New("game.optionSwitch", text.Args{"option": text.Quote(o.Name), "given": asTyped(value)})
		}
	case KindSet:
		if id, ok := value.(string); !ok || len(id) > maxSetID {
			return text.New("sets.optionSet", text.Args{"option": text.Quote(o.Name), "given": asTyped(value)})
		}
	case KindChoice:
		names := make([]string, len(o.Choices))
		for i, c := range o.Choices {
			if c == value {
				return nil
			}
			names[i] = fmt.Sprint(c)
		}
		return text.New("game.optionChoice", text.Args{"option": text.Quote(o.Name), "choices": strings.Join(names, ", "), "given": asTyped(value)})
	}
	return nil
}

// asTyped returns the start of value in JSON.
func asTyped(value any) string {
	data, _ := json.Marshal(value)
	return fmt.Sprintf("%.40s", data)
}

// takesZero reports whether the zero of its type is a value of the option.
func (o Option) takesZero() bool {
	return o.check(false) == nil || o.check(0) == nil || o.check("") == nil
}

// Options holds option values by name, each an int, a bool or a string. An
// option that is missing, as from a record older than it, reads as zero. So to
// add one that cannot be zero takes a new version of the rules.
type Options map[string]any

// Int returns the value of a number, or of a choice of numbers.
func (o Options) Int(name string) int { n, _ := o[name].(int); return n }

// Bool returns the value of a switch.
func (o Options) Bool(name string) bool { b, _ := o[name].(bool); return b }

// Text returns the value of a choice of strings.
func (o Options) Text(name string) string { s, _ := o[name].(string); return s }

// UnmarshalJSON implements [json.Unmarshaler], reading whole numbers as ints.
func (o *Options) UnmarshalJSON(data []byte) error {
	var values map[string]any
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	for name, value := range values {
		values[name] = wholeAsInt(value)
	}
	*o = values
	return nil
}

func wholeAsInt(value any) any {
	if f, ok := value.(float64); ok && f == math.Trunc(f) && math.Abs(f) <= math.MaxInt32 {
		return int(f)
	}
	return value
}

// ParseOptions reads options typed as NAME=VALUE. [Game.Prepare] checks them.
func ParseOptions(pairs ...string) (Options, error) {
	options := Options{}
	for _, pair := range pairs {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("an option is written NAME=VALUE, not %q", pair)
		}
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		if n, err := strconv.Atoi(value); err == nil {
			options[name] = n
		} else if value == "true" || value == "false" {
			options[name] = value == "true"
		} else {
			options[name] = value
		}
	}
	return options, nil
}

// Complete returns chosen with a default for every option that it lacks, or an
// error that names the first unknown option or bad value.
func (g *Game) Complete(chosen Options) (Options, error) {
	options := make(Options, len(g.Options))
	names := make([]string, len(g.Options))
	for i, o := range g.Options {
		options[o.Name], names[i] = o.Default, o.Name
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		i := slices.Index(names, name)
		switch {
		case len(names) == 0:
			return nil, text.New("game.noOptions", text.Args{"option": text.Quote(name)})
		case i < 0:
			return nil, text.New("game.unknownOption", text.Args{"option": text.Quote(name), "options": strings.Join(names, ", ")})
		}
		options[name] = wholeAsInt(chosen[name])
		if err := g.Options[i].check(options[name]); err != nil {
			return nil, err
		}
	}
	return options, nil
}
