package wordlist

import (
	"html"
	"strings"
	"unicode"
)

// Clean returns a card's text with single spaces, composed accents and nothing
// invisible, so that texts which look the same are the same. Joiners stay, since
// they shape Persian, Indic scripts and emoji.
func Clean(word string) string {
	word = strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, word)
	return compose(strings.Join(strings.Fields(word), " "))
}

func invisible(r rune) bool {
	const softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark = '\u00AD', '\u200B', '\u2060', '\uFEFF'
	switch r {
	case softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark:
		return true
	}
	return unicode.Is(unicode.Bidi_Control, r) || (unicode.IsControl(r) && !unicode.IsSpace(r))
}

// isPadding reports whether r means nothing at the end of a line. A tab marks a column.
func isPadding(r rune) bool { return r != '\t' && r != 0 && (unicode.IsSpace(r) || invisible(r)) }

var lineBreakTags = strings.NewReplacer("<br", " <br", "<div", " <div", "<p>", " ", "<li", " <li")

// plainText returns the words of a field that Anki exported as HTML.
func plainText(field string) string {
	return html.UnescapeString(without(without(lineBreakTags.Replace(field), "<", ">"), "[sound:", "]"))
}

// without returns s less everything from each opening to the closing after it.
func without(s, opening, closing string) string {
	var kept strings.Builder
	for {
		before, inside, opened := strings.Cut(s, opening)
		_, after, closed := strings.Cut(inside, closing)
		if !opened || !closed {
			return kept.String() + s
		}
		kept.WriteString(before)
		s = after
	}
}
