package main

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is the most bytes of a line that are kept, apart from its comment.
const maxLine = 64 << 10

var errLongLine = errors.New("longer than 64 KB, which no position is")

// A line is one line of input without its comment and the space around it.
type line struct {
	number int // counted from 1
	text   string
}

// readLines yields the lines of input that are not blank, each as soon as it
// ends. Input is UTF-8, or UTF-16 with a byte-order mark, and lines end in LF,
// CRLF or CR. Reading goes on after [errLongLine], and after no other error.
func readLines(input io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		r := lineReader{runes: decode(input)}
		for number := 1; ; number++ {
			text, err := r.next()
			last := err != nil && !errors.Is(err, errLongLine)
			if errors.Is(err, io.EOF) {
				err = nil
			}
			if strings.HasPrefix(text, "```") { // the fence round a pasted block
				text = ""
			}
			if (text != "" || err != nil) && !yield(line{number, text}, err) || last {
				return
			}
		}
	}
}

// decode returns input as UTF-8. It waits for no more than one byte of plain
// text, so that a program that sends one short line gets its answer.
func decode(input io.Reader) *bufio.Reader {
	r := bufio.NewReader(input)
	if first, err := r.Peek(1); err == nil && first[0] >= 0xfe {
		return bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	}
	return r
}

type lineReader struct {
	runes   io.RuneReader
	afterCR bool
}

// next returns the text of the next line, with [io.EOF] if the input ends there.
func (r *lineReader) next() (string, error) {
	var text strings.Builder
	var quoted, comment bool
	for {
		c, _, err := r.runes.ReadRune()
		crlf := r.afterCR && c == '\n'
		r.afterCR = c == '\r'
		switch {
		case crlf, c == '\ufeff', c == '\u200b': // joined files hold marks midway, and pasted text zero-width spaces
		case err != nil, c == '\n', c == '\r':
			if text.Len() > maxLine && (err == nil || errors.Is(err, io.EOF)) {
				return "", errLongLine
			}
			return strings.TrimSpace(text.String()), err
		case comment, c == '#' && !quoted:
			comment = true
		case text.Len() <= maxLine:
			quoted = quoted != (c == '"')
			text.WriteRune(c)
		}
	}
}
