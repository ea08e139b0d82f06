package main

import (
	"io"
	"iter"
	"strings"
)

// maxArray is the most bytes of a line of JSON, which may hold a whole array.
const maxArray = 64 << 20

// readObjects is [readLines] for JSON as editors and scripts save it: it yields
// each object with the number of its first line, whether objects stand one to a
// line, are indented over many or are listed in an array. Text between objects
// is yielded too, so that it gets its error.
func readObjects(input io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		var open object
		for l, err := range readLinesUpTo(input, maxArray) {
			// An object that was never closed must not swallow the positions after it.
			startsAnother := strings.HasPrefix(l.text, "{") && (!open.awaitsValue() || strings.Contains(l.text, `"hands"`))
			if (startsAnother || err != nil || len(open.text) > maxLine) && !open.flush(yield) {
				return
			}
			if err != nil && !yield(l, err) || !open.split(l, yield) {
				return
			}
		}
		open.flush(yield)
	}
}

// An object is the text so far of a JSON object that is still open.
type object struct {
	line
	depth int // of braces
	lists int // how many brackets are open
}

// awaitsValue reports whether a brace could come next and still be part of o.
func (o *object) awaitsValue() bool { return o.lists > 0 || strings.HasSuffix(o.text, ":") }

// split adds a line, and yields the objects that end in it. Like yield, it
// returns false to stop.
func (o *object) split(l line, yield func(line, error) bool) bool {
	if strings.HasPrefix(l.text, "//") {
		return true
	}
	for rest := l.text; ; {
		if o.depth == 0 {
			rest, o.number = strings.TrimLeft(rest, "[], \t"), l.number
			if rest != "" && rest[0] != '{' {
				return yield(line{l.number, rest}, nil)
			}
		}
		if rest == "" {
			return true
		}
		n := o.scan(rest)
		o.text, rest = o.text+rest[:n], rest[n:]
		if o.depth == 0 && !o.flush(yield) {
			return false
		}
	}
}

// scan follows the braces of text, and returns how much of it belongs to the object.
func (o *object) scan(text string) int {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[':
			o.lists++
		case c == ']':
			o.lists--
		case c == '{':
			o.depth++
		case c == '}':
			if o.depth--; o.depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

func (o *object) flush(yield func(line, error) bool) bool {
	whole := o.line
	*o = object{}
	return whole.text == "" || yield(whole, nil)
}
