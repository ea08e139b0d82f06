package owner

import (
	"cmp"
	"context"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// pageSize is the length of a page unless another is asked for.
const pageSize = 50

// Paging asks for one page of a list.
type Paging struct {
	Name   string // any part of one, or empty for the whole list
	Before string // the Next of the page before, or empty for the first
	Limit  int
}

// page returns a page of what read lists, and the cursor of the next if there is one.
// A cursor names a place and not a count, so a deletion meanwhile skips nothing.
func page[T any](ctx context.Context, p Paging, read func(ctx context.Context, name string, after storage.Place, limit int) ([]T, error), placeOf func(T) storage.Place) (items []T, next string, err error) {
	after, err := parseCursor(p.Before)
	if err != nil {
		return nil, "", err
	}
	limit := cmp.Or(p.Limit, pageSize)
	if items, err = read(ctx, strings.TrimSpace(p.Name), after, limit+1); len(items) > limit {
		items = items[:limit]
		next = cursorOf(placeOf(items[limit-1]))
	}
	return game.Listed(items), next, storage.Refusal(err)
}

func cursorOf(p storage.Place) string {
	return base64.RawURLEncoding.EncodeToString([]byte(p.ID + " " + strconv.FormatInt(p.Time.UnixMilli(), 10) + " " + p.Name))
}

func parseCursor(cursor string) (storage.Place, error) {
	if cursor == "" {
		return storage.Place{}, nil
	}
	plain, err := base64.RawURLEncoding.DecodeString(cursor)
	if parts := strings.SplitN(string(plain), " ", 3); err == nil && len(parts) == 3 {
		if ms, err := strconv.ParseInt(parts[1], 10, 64); err == nil {
			return storage.Place{ID: parts[0], Time: time.UnixMilli(ms), Name: parts[2]}, nil
		}
	}
	return storage.Place{}, refusal.Invalid.New(text.New("room.badPage"))
}
