package text

import (
	"fmt"
	"strings"
)

// pattern is a parsed ICU message. Parlor uses three of ICU's constructs:
// {name}, {name, plural, …} and {name, select, …}.
type pattern []piece

type piece struct {
	kind     pieceKind
	literal  string
	name     string             // of the argument
	branches map[string]pattern // of a plural or select; "other" is always there
}

type pieceKind int

const (
	literalPiece pieceKind = iota
	argumentPiece
	countPiece // the # in a plural
	pluralPiece
	selectPiece
)

type parser struct {
	rest string
	err  error
}

func parse(source string) (pattern, error) {
	p := parser{rest: source}
	parsed := p.pattern("")
	if p.rest != "" {
		p.fail("a } closes nothing")
	}
	return parsed, p.err
}

// fail keeps the first error, and ends parsing.
func (p *parser) fail(reason string) {
	if p.err == nil {
		p.err = fmt.Errorf("%s at %.20q", reason, p.rest)
	}
	p.rest = ""
}

// pattern reads up to a closing brace. counted is the argument of the nearest
// plural around it, or empty.
func (p *parser) pattern(counted string) (parsed pattern) {
	special := "{}"
	if counted != "" {
		special += "#"
	}
	for p.rest != "" && p.rest[0] != '}' {
		switch {
		case p.take("{"):
			parsed = append(parsed, p.argument(counted))
		case counted != "" && p.take("#"):
			parsed = append(parsed, piece{kind: countPiece, name: counted})
		default:
			parsed = append(parsed, piece{literal: p.literal(special)})
		}
	}
	return parsed
}

// literal reads up to one of special. As in ICU, two apostrophes stand for one,
// and one before a special character quotes everything up to the next.
func (p *parser) literal(special string) string {
	var out strings.Builder
	for quoted := false; p.rest != "" && (quoted || strings.IndexByte(special, p.rest[0]) < 0); {
		switch {
		case p.take("''"):
			out.WriteByte('\'')
		case p.rest[0] == '\'' && (quoted || (len(p.rest) > 1 && strings.IndexByte(special, p.rest[1]) >= 0)):
			quoted, p.rest = !quoted, p.rest[1:]
		default:
			out.WriteByte(p.rest[0])
			p.rest = p.rest[1:]
		}
	}
	return out.String()
}

// argument reads what follows an opening brace.
func (p *parser) argument(counted string) piece {
	arg := piece{kind: argumentPiece, name: p.word()}
	if p.take("}") {
		return arg
	}
	p.expect(",")
	switch p.word() {
	case "plural":
		arg.kind, counted = pluralPiece, arg.name
	case "select":
		arg.kind = selectPiece
	default:
		p.fail("only plural and select are supported")
	}
	p.expect(",")
	arg.branches = map[string]pattern{}
	for p.err == nil && !p.take("}") {
		key := p.word()
		p.expect("{")
		arg.branches[key] = p.pattern(counted)
		p.expect("}")
		p.skipSpace()
	}
	if _, ok := arg.branches["other"]; !ok {
		p.fail("the branch other is missing")
	}
	return arg
}

// word reads a name, and the spaces around it.
func (p *parser) word() string {
	p.skipSpace()
	end := strings.IndexAny(p.rest, " \t\n,{}")
	if end <= 0 {
		p.fail("a name is missing")
		return ""
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	p.skipSpace()
	return word
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " \t\n") }

func (p *parser) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) expect(prefix string) {
	if !p.take(prefix) {
		p.fail("a " + prefix + " is missing")
	}
}
