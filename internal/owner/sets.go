package owner

import (
	"context"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// SetPage is a page of the room's sets.
type SetPage struct {
	Sets []storage.SetSize `json:"sets" doc:"The most recently changed first."`
	Next string            `json:"next,omitempty" doc:"Send it as before, for more."`
}

// Sets lists everyone's sets.
func (o *Owner) Sets(ctx context.Context, p Paging) (found SetPage, err error) {
	found.Sets, found.Next, err = page(ctx, p, o.Store.SetSizes,
		func(s storage.SetSize) storage.Place { return storage.Place{Time: s.Changed, ID: s.ID} })
	return found, err
}

// DeleteSet deletes anyone's set, with its photos.
func (o *Owner) DeleteSet(ctx context.Context, id string) error {
	set, err := o.Room.Store.Set(ctx, id)
	if err != nil {
		return storage.RefusalOr(err, refusal.NotFound.New(text.New("sets.noSet")))
	}
	return o.logged(ctx, o.Room.Sets.Delete(ctx, set.Maker, id), "deleted a set", "set", id, "maker", set.Maker)
}
