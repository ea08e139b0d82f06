package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is the most bytes of a line that are kept, apart from its comment.
const maxLine = 64 << 10

// A lineError is the error of one line. Reading goes on after it, and after no other.
type lineError string

func (e lineError) Error() string { return string(e) }

func isLineError(err error) bool { return errors.As(err, new(lineError)) }

// spreadsheetErrors are what a spreadsheet saves in place of a value that it could
// not work out. They start as a comment does, but stand for data that is missing.
var spreadsheetErrors = []string{"#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#ERROR!", "#SPILL!", "#CALC!"}

// A line is one line of input without its comment and the space around it.
type line struct {
	number int // counted from 1
	text   string
}

// readLines yields the lines of input that are not blank, each as soon as it
// ends. Input is UTF-8, or UTF-16 with a byte-order mark, and lines end in LF,
// CRLF or CR.
func readLines(input io.Reader) iter.Seq2[line, error] { return readLinesUpTo(input, maxLine) }

// readLinesUpTo is [readLines] for lines of at most limit bytes.
func readLinesUpTo(input io.Reader, limit int) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		r := lineReader{runes: decode(input), limit: limit}
		for number := 1; ; number++ {
			text, err := r.next()
			last := err != nil && !isLineError(err)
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
	limit   int
	afterCR bool
}

// next returns the text of the next line, with [io.EOF] if the input ends there.
func (r *lineReader) next() (string, error) {
	var text strings.Builder
	var comment []rune // its first few
	var quoted, inLink bool
	for {
		c, _, err := r.runes.ReadRune()
		crlf := r.afterCR && c == '\n'
		r.afterCR = c == '\r'
		switch {
		case crlf, c == '\ufeff', c == '\u200b': // joined files hold marks midway, and pasted text zero-width spaces
		case err != nil, c == '\n', c == '\r':
			if bad := r.check(text.Len(), string(comment)); bad != nil && (err == nil || errors.Is(err, io.EOF)) {
				return "", bad
			}
			return strings.TrimSpace(text.String()), err
		case comment != nil, c == '#' && !quoted && !inLink:
			if len(comment) < 8 {
				comment = append(comment, c)
			}
		case text.Len() <= r.limit:
			quoted = quoted != (c == '"')
			text.WriteRune(c)
			inLink = strings.HasSuffix(text.String(), "://") || (inLink && c != ' ' && c != '\t')
		}
	}
}

func (r *lineReader) check(size int, comment string) error {
	if size > r.limit {
		return lineError(fmt.Sprintf("longer than %d KB, which no position is", r.limit>>10))
	}
	for _, code := range spreadsheetErrors {
		if strings.HasPrefix(comment, code) {
			return lineError(code + " is a spreadsheet's error, where a position or a score should be")
		}
	}
	return nil
}
