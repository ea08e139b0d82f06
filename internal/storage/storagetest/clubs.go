package storagetest

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"parlor/internal/storage"
	"parlor/internal/table"
)

func clubChange(version int, latest string, parts ...storage.ClubPart) storage.ClubChange {
	for i := range parts {
		parts[i].Kind, parts[i].Data = "k", json.RawMessage(`{"n":1}`)
	}
	return storage.ClubChange{ClubHead: storage.ClubHead{ID: "c", Version: version, Code: "FHJ", Latest: latest, Playing: latest != ""}, Parts: parts}
}

func clubsAreReadFromAnyVersionOn(t *testing.T, s storage.Store) {
	ctx := t.Context()
	last := clubChange(3, "t2", storage.ClubPart{ID: "m1", Name: "Ada L"}, storage.ClubPart{ID: "b2", Tournament: "t2"})
	Must(t, s.SaveClub(ctx, clubChange(1, "", storage.ClubPart{ID: "m1", Name: "Ada"}, storage.ClubPart{ID: "m2"})))
	Must(t, s.SaveClub(ctx, clubChange(2, "t1", storage.ClubPart{ID: "b1", Tournament: "t1"})))
	Must(t, s.SaveClub(ctx, last))

	sameCode := clubChange(1, "")
	sameCode.ID = "other"
	for _, conflict := range []storage.ClubChange{
		sameCode, clubChange(3, "", storage.ClubPart{ID: "m3"}), clubChange(4, "", storage.ClubPart{ID: "m3", Player: "nobody"}),
	} {
		Is(t, s.SaveClub(ctx, conflict), storage.ErrConflict)
	}
	for since, want := range map[int][]string{0: {"b2", "m1", "m2"}, 1: {"b2", "m1"}, 3: nil} {
		head, parts, err := s.Club(ctx, "c", since)
		Must(t, err)
		Same(t, head, last.ClubHead)
		var ids []string
		for _, p := range parts {
			if ids = append(ids, p.ID); p.ID == "m1" {
				Same(t, p, last.Parts[0])
			}
		}
		Same(t, slices.Sorted(slices.Values(ids)), want)
	}
	both := func(value any, err error) any { Must(t, err); return value }
	Same(t, both(s.Boards(ctx, "c", "t2")), last.Parts[1:])
	Same(t, both(s.ClubByCode(ctx, "FHJ")), "c")
	Same(t, both(s.ClubByPart(ctx, "b1")), "c")
	Same(t, both(s.MemberName(ctx, "m1")), "Ada L")
	Same(t, both(s.PlayingClubs(ctx)), []string{"c"})
}

func aClubHoldsItsPlayersAndTakesItsTablesWithIt(t *testing.T, s storage.Store) {
	ctx := t.Context()
	Commit(t, s, NewTable("b1", "ada"), NewTable("other", "ada"), &storage.Change{NewPlayer: &storage.Player{ID: "bo"}})
	saved := clubChange(1, "t1", storage.ClubPart{ID: "m1", Player: "bo", Name: "Bo"}, storage.ClubPart{ID: "b1", Tournament: "t1"})
	Must(t, s.SaveClub(ctx, saved))
	heads, err := s.ClubsOf(ctx, "bo")
	Must(t, err)
	Same(t, heads, []storage.ClubHead{saved.ClubHead})
	Is(t, s.Commit(ctx, &storage.Change{DropPlayer: "bo"}), storage.ErrConflict)

	Is(t, s.DropClub(ctx, "c", 2), storage.ErrConflict)
	Must(t, s.DropClub(ctx, "c", 1))
	_, _, err = s.Club(ctx, "c", 0)
	Is(t, err, storage.ErrNotFound)
	_, err = s.MemberName(ctx, "m1")
	Is(t, err, storage.ErrNotFound)
	tables, err := s.TablesOf(ctx, "ada", 10)
	Must(t, err)
	Same(t, tables, []string{"other"})
	Must(t, s.Commit(ctx, &storage.Change{DropPlayer: "bo"}))
}

func uptimesAreExtendedAndForgotten(t *testing.T, s storage.Store) {
	later := table.Span{From: noon, Until: noon.Add(time.Hour)}
	Must(t, s.SetUptime(t.Context(), "old", table.Span{From: noon, Until: noon}, noon))
	Must(t, s.SetUptime(t.Context(), "new", table.Span{From: noon, Until: noon}, noon))
	Must(t, s.SetUptime(t.Context(), "new", later, noon.Add(time.Minute)))
	runs, err := s.Uptimes(t.Context())
	Must(t, err)
	Same(t, runs, []table.Span{later})
}
