package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// nameKey is the form of a name in which it is searched. It is made here since
// SQLite knows the case only of ASCII, and PostgreSQL only of its locale's letters.
// Case, width, accents, what cannot be seen and the choice of kana make no difference.
func nameKey(name string) string {
	return norm.NFC.String(strings.Map(func(c rune) rune {
		switch {
		case c >= '\u0300' && c <= '\u036f', unicode.In(c, unicode.Cf, unicode.Variation_Selector):
			return -1
		case c >= 'ァ' && c <= 'ヶ':
			return c - 'ァ' + 'ぁ'
		case c == 'ı':
			return 'i'
		case c == '’':
			return '\''
		}
		return c
	}, cases.Fold().String(norm.NFKD.String(name))))
}

var wildcards = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// patternFor returns the LIKE pattern of the keys that hold some text.
func patternFor(text string) string { return "%" + wildcards.Replace(nameKey(text)) + "%" }

// searchAll returns up to limit of the rows whose name holds some text. It reads them
// all, so it is for clubs and sets, which are few beside players and store no key.
func searchAll[T any](text string, limit int, read func(limit int) ([]T, error), nameOf func(T) string) ([]T, error) {
	if text == "" {
		return read(limit)
	}
	rows, err := read(math.MaxInt32)
	key := nameKey(text)
	rows = slices.DeleteFunc(rows, func(row T) bool { return !strings.Contains(nameKey(nameOf(row)), key) })
	return rows[:min(limit, len(rows))], err
}

// fillNameKeys gives a key to the names that an earlier version stored.
func (s *Store) fillNameKeys(ctx context.Context) error {
	return cmp.Or(s.fillKeysOf(ctx, "players", "TRUE"), s.fillKeysOf(ctx, "club_parts", "kind = 'member'"))
}

func (s *Store) fillKeysOf(ctx context.Context, table, condition string) error {
	for {
		c := &script{}
		keyless, err := list(ctx, s, func(rows *sql.Rows) (id string, err error) {
			var name string
			err = rows.Scan(&id, &name)
			c.add(`UPDATE `+table+` SET name_key = $3 WHERE id = $1 AND name = $2`, id, name, nameKey(name))
			return id, err
		}, `SELECT id, name FROM `+table+` WHERE `+condition+` AND name_key IS NULL ORDER BY id LIMIT 1000`)
		if err != nil || len(keyless) == 0 {
			return err
		}
		if err := s.run(ctx, c); err != nil {
			return err
		}
	}
}
