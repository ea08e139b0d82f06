package room_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/sets"
	"parlor/internal/storage"
)

func (e *evening) picture() []byte {
	var file bytes.Buffer
	e.ok(png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))))
	return file.Bytes()
}

// family makes Ada's set of two pairs of words and one of a photo.
func (e *evening) family() (set *sets.SavedSet, photo string) {
	e.t.Helper()
	photo, err := e.Sets.AddPhoto(e.ctx, e.ada, e.picture())
	e.ok(err)
	gran := game.Side{Text: "Gran", Photo: photo}
	set, err = e.Sets.Create(e.ctx, e.ada, sets.Draft{Text: "perro = dog\ngato = cat", Pairs: []game.Pair{{A: gran, B: gran}}})
	e.ok(err)
	return set, photo
}

func withSet(id string, seats ...string) live.Arrangement {
	return live.Arrangement{Game: "memory", Seats: seats, Options: game.Options{"set": id, "mode": "custom", "seconds": 0}}
}

func TestARoundOutlivesItsSetButNotItsPhotos(t *testing.T) {
	inRoom(t, func(e *evening) {
		set, photo := e.family()
		v := e.view(e.Tables.Open(e.ctx, e.bo, withSet(set.ID, "me")))
		e.ok(errOf(e.Sets.Replace(e.ctx, e.ada, set.ID, sets.Draft{Text: "uno\ndos"})))
		e.refused(refusal.NotFound, errOf(e.Sets.Photo(e.ctx, photo)))
		e.ok(e.Sets.Delete(e.ctx, e.ada, set.ID))
		e.refused(refusal.Invalid, errOf(e.Tables.Rematch(e.ctx, e.bo, v.ID, 1)))

		e.Room = e.node(room.Config{}) // which must replay the round from its record
		dice := game.Seed{}.Dice()
		for v = e.view(e.Tables.View(e.ctx, e.bo, v.ID)); len(v.Legal) > 0; {
			move := live.Move{Place: live.Place{Round: v.Round, Ply: v.Ply}, Move: v.Legal[dice.IntN(len(v.Legal))]}
			v = e.view(e.Tables.Move(e.ctx, e.bo, v.ID, move))
		}
		record, err := e.Tables.Record(e.ctx, "", v.ID, 1)
		e.ok(err)
		if record.Set == nil || !slices.Equal(record.Set.Pairs, set.Pairs) || record.Result.Scores[0] != 3 {
			t.Errorf("the record is %+v", record)
		}
	})
}

func TestATableIsRefusedASetThatIsNotThere(t *testing.T) {
	inRoom(t, func(e *evening) {
		e.refused(refusal.Invalid, errOf(e.Tables.Open(e.ctx, e.ada, withSet("missing", "me"))))
		e.refused(refusal.Invalid, errOf(e.Tables.Open(e.ctx, e.ada, withSet("missing", "me", "open"))))
	})
}

func TestOnlyItsMakerChangesASetAndACopyStandsAlone(t *testing.T) {
	inRoom(t, func(e *evening) {
		set, photo := e.family()
		draft := sets.Draft{Pairs: set.Pairs}
		e.refused(refusal.Forbidden, errOf(e.Sets.Replace(e.ctx, e.bo, set.ID, draft)))
		e.refused(refusal.Forbidden, e.Sets.Delete(e.ctx, e.bo, set.ID))
		e.refused(refusal.Unauthenticated, errOf(e.Sets.Create(e.ctx, "", draft)))

		copied, err := e.Sets.Create(e.ctx, e.bo, draft)
		e.ok(err)
		e.ok(e.DeletePlayer(e.ctx, e.ada))
		e.refused(refusal.NotFound, errOf(e.Sets.Get(e.ctx, "", set.ID)))
		e.refused(refusal.NotFound, errOf(e.Sets.Photo(e.ctx, photo)))
		e.refused(refusal.Invalid, errOf(e.Sets.Create(e.ctx, e.cy, draft)))

		export, err := e.Export(e.ctx, e.bo)
		e.ok(err)
		own := copied.Pairs[2].A.Photo
		if len(export.Sets) != 1 || len(export.Photos) != 1 || len(export.Photos[own]) == 0 || copied.Pairs[2].B.Photo != own {
			t.Errorf("Bo has %+v", export.ExportedSets)
		}
	})
}

func TestAPhotoThatNoSetShowsIsDroppedAfterADay(t *testing.T) {
	inRoom(t, func(e *evening) {
		_, shown := e.family()
		loose, err := e.Sets.AddPhoto(e.ctx, e.ada, e.picture())
		e.ok(err)
		time.Sleep(25 * time.Hour) // of the bubble's own time
		e.ok(errOf(e.Sets.AddPhoto(e.ctx, e.bo, e.picture())))
		e.ok(errOf(e.Sets.Photo(e.ctx, shown)))
		e.refused(refusal.NotFound, errOf(e.Sets.Photo(e.ctx, loose)))
	})
}

func TestAPlayersPhotosHaveALimit(t *testing.T) {
	inRoom(t, func(e *evening) {
		e.ok(e.store.AddPhoto(e.ctx, storage.Photo{ID: "p", Maker: e.ada, Bytes: sets.MaxPhotoBytes, Added: storage.Now()}, nil, sets.MaxPhotoBytes))
		e.refused(refusal.Conflict, errOf(e.Sets.AddPhoto(e.ctx, e.ada, e.picture())))
		e.ok(errOf(e.Sets.AddPhoto(e.ctx, e.bo, e.picture())))
	})
}

func TestWithPhotosOffNoneIsTakenOrServedOrLost(t *testing.T) {
	inRoom(t, func(e *evening) {
		set, photo := e.family()
		off := e.node(room.Config{NoPhotos: true}).Sets
		e.refused(refusal.Forbidden, errOf(off.AddPhoto(e.ctx, e.ada, e.picture())))
		e.refused(refusal.Forbidden, errOf(off.Create(e.ctx, e.bo, sets.Draft{Pairs: set.Pairs})))
		e.refused(refusal.NotFound, errOf(off.Photo(e.ctx, photo)))
		e.ok(errOf(off.Replace(e.ctx, e.ada, set.ID, sets.Draft{Name: "Renamed", Pairs: set.Pairs})))
		e.ok(errOf(e.Sets.Photo(e.ctx, photo)))
	})
}
