package club

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// tidyName checks the name of a club or a member, and returns it with single spaces.
func tidyName(typed string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFC.String(typed)), " ")
	if name == "" {
		return "", refusal.Invalid.New(text.New("club.needsName"))
	}
	_, err := player.Profile{Name: name}.Over(player.Profile{})
	return name, err
}

// nameKey is the same for names that differ only in case, width, spaces or what cannot be seen.
func nameKey(name string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c) || unicode.In(c, unicode.Cf, unicode.Variation_Selector):
			return -1
		case c == '’':
			return '\''
		}
		return unicode.ToLower(unicode.ToUpper(c))
	}, norm.NFKC.String(name))
}

// named returns the member who has a name, or nil.
func (c *club) named(name string) *person {
	key := nameKey(name)
	for _, m := range c.present(kindMember) {
		if nameKey(m.Name) == key {
			return m
		}
	}
	return nil
}

var (
	lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	commas     = strings.NewReplacer(",", "\n", ";", "\n", "、", "\n", "，", "\n")
)

// withoutMarker returns a line of a list without its number or bullet.
func withoutMarker(line string) string {
	if rest := strings.TrimLeft(line, "0123456789"); rest != line && strings.IndexAny(rest, ".)\t") == 0 {
		return rest[1:]
	}
	if marker, rest, _ := strings.Cut(line, " "); marker == "-" || marker == "*" || marker == "•" {
		return rest
	}
	return line
}

// readList returns the names in a pasted class list: one a line, perhaps numbered
// or in a spreadsheet's columns, or all on one line between commas.
func readList(pasted string) (names []string, err error) {
	pasted = lineBreaks.Replace(strings.TrimPrefix(pasted, "\ufeff"))
	lines := strings.Split(pasted, "\n")
	if one := strings.Trim(pasted, "\n\t ,;"); !strings.Contains(one, "\n") {
		if lines = strings.Split(commas.Replace(one), "\n"); len(lines) == 2 {
			return nil, refusal.Invalid.New(text.New("club.oneOrTwo", text.Args{"line": text.Quote(one)}))
		}
	}
	seen := map[string]bool{}
	for i, line := range lines {
		line = strings.Trim(withoutMarker(strings.TrimSpace(line)), ",;\"\t ")
		if nameKey(line) == "" {
			continue
		}
		name, err := tidyName(line)
		if err != nil {
			return nil, refusal.Invalid.New(text.New("club.badLine", text.Args{"line": i + 1, "limit": player.MaxNameLength}))
		}
		if seen[nameKey(name)] {
			return nil, refusal.Invalid.New(text.New("club.listedTwice", text.Args{"name": name}))
		}
		seen[nameKey(name)], names = true, append(names, name)
	}
	if names == nil {
		return nil, refusal.Invalid.New(text.New("club.needsName"))
	}
	return names, nil
}
