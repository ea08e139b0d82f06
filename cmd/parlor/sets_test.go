package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"parlor/internal/parlortest"
)

// addFamily makes a set whose photo is sent with a place in it, and is heavier than
// any other route would take.
func addFamily(t *testing.T, maker *parlortest.Client) (set, photo string) {
	t.Helper()
	noise := image.NewGray(image.Rect(0, 0, 300, 300))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, noise, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	var added, made struct{ ID string }
	tagged := slices.Concat(file.Bytes()[:2], []byte("\xff\xe1\x00\x12Exif\x00\x00GPS 48.858"), file.Bytes()[2:])
	maker.Do("POST photos", map[string]any{"data": tagged}).Expect(http.StatusCreated).Into(&added)
	maker.Do("POST sets", map[string]any{
		"name": "Family", "text": "el perro = dog",
		"pairs": json.RawMessage(`[{"a":{"text":"Gran","photo":"` + added.ID + `"},"b":{"text":"abuela"}}]`),
	}).Expect(http.StatusCreated, `{"a":{"text":"el perro"},"b":{"text":"dog"}}`).Into(&made)
	return made.ID, added.ID
}

func TestAPhotoIsServedAsPixelsAndDeletedFromTheDisk(t *testing.T) {
	t.Parallel()
	server := parlortest.Start(t)
	ada := server.Client().NewPlayer("Ada")
	set, photo := addFamily(t, ada)
	served := server.Client().Do("GET photos/"+photo, nil).Expect(http.StatusOK).Without("Exif", "GPS")
	for name, want := range map[string]string{"Content-Type": "image/jpeg", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"} {
		if got := served.Header.Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	ada.Do("POST photos", map[string]any{"data": []byte("<svg/>")}).Refused(http.StatusUnprocessableEntity, "not a JPEG or PNG")
	ada.Do("POST sets", map[string]any{"text": "big = grande\nlarge = grande"}).Refused(http.StatusUnprocessableEntity, "Lines 1 and 2")

	onDisk := func() bool {
		files, _ := filepath.Glob(filepath.Join(server.Data, "*"))
		return slices.ContainsFunc(files, func(name string) bool {
			data, _ := os.ReadFile(name)
			return bytes.Contains(data, []byte(served.Body[9000:9032])) || bytes.Contains(data, []byte(served.Body[9100:9132]))
		})
	}
	if !onDisk() {
		t.Fatal("the photo is not where this test looks for it")
	}
	ada.Do("DELETE sets/"+set, nil).Expect(http.StatusNoContent)
	ada.Do("GET photos/"+photo, nil).Expect(http.StatusNotFound)
	if onDisk() {
		t.Error("the deleted photo is still in the data folder")
	}
}

func TestSetsAreInTheBackupAndMoveToPostgres(t *testing.T) {
	t.Parallel()
	server, restored := parlortest.Start(t), t.TempDir()
	ada := server.Client().NewPlayer("Ada")
	set, photo := addFamily(t, ada)
	before := ada.Do("GET me/export", nil).Expect(http.StatusOK, set, `"`+photo+`":"/9j/`).Body
	expectRun(t, 0, "1 player", "backup", "--data", server.Data, filepath.Join(restored, "parlor.db"))
	database := postgres.NewDatabase(t)
	expectRun(t, 0, "1 player", "migrate", "--data", restored, "--database", database)

	ada = ada.At(parlortest.Start(t, "--database", database, "--no-photos").URL)
	if after := ada.Do("GET me/export", nil).Expect(http.StatusOK).Body; after != before {
		t.Error("the export has changed")
	}
	ada.Do("GET sets", nil).Expect(http.StatusOK, set, `"photos":false`)
	ada.Do("GET photos/"+photo, nil).Expect(http.StatusNotFound)
}
