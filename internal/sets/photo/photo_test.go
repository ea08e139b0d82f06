package photo

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"parlor/internal/text"
)

func asPNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func asJPEG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)), nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestOnlyPixelsAreKept(t *testing.T) {
	const place = "Exif\x00\x00GPS 48.8584 N"
	plain := asJPEG(t, 40, 30)
	tagged := slices.Concat(plain[:2], []byte{0xFF, 0xE1, 0, byte(len(place) + 2)}, []byte(place), plain[2:], []byte(place))
	want, _ := Encode(plain)
	got, err := Encode(tagged)
	if err != nil || bytes.Contains(got, []byte("GPS")) || !bytes.Equal(got, want) {
		t.Errorf("a picture with metadata gives other bytes than one without (%v)", err)
	}
}

func TestWhatIsTransparentTurnsWhite(t *testing.T) {
	encoded, err := Encode(asPNG(t, image.NewNRGBA(image.Rect(0, 0, 9, 7))))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := jpeg.Decode(bytes.NewReader(encoded))
	if err != nil || picture.Bounds().Dx() != 9 || color.GrayModel.Convert(picture.At(4, 4)) != (color.Gray{Y: 255}) {
		t.Errorf("got %v, %v", picture, err)
	}
}

func TestRefusals(t *testing.T) {
	var animation bytes.Buffer
	if err := gif.Encode(&animation, image.NewGray(image.Rect(0, 0, 4, 4)), nil); err != nil {
		t.Fatal(err)
	}
	small, wide := asJPEG(t, 40, 30), asPNG(t, image.NewGray(image.Rect(0, 0, MaxSide+1, 1)))
	for name, c := range map[string]struct {
		sent []byte
		want string
	}{
		"nothing":                   {nil, "sets.photoUnreadable"},
		"SVG":                       {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "sets.photoUnreadable"},
		"GIF":                       {animation.Bytes(), "sets.photoUnreadable"},
		"cut short":                 {small[:len(small)-20], "sets.photoUnreadable"},
		"too many scans":            {slices.Concat(small, bytes.Repeat(startOfScan, maxScans)), "sets.photoUnreadable"},
		"too heavy":                 {slices.Concat(small, make([]byte, MaxBytes)), "sets.photoHeavy"},
		"too tall":                  {asJPEG(t, 1, MaxSide+1), "sets.photoLarge"},
		"too wide, by header alone": {wide[:33], "sets.photoLarge"},
	} {
		_, err := Encode(c.sent)
		if m, ok := errors.AsType[text.Message](err); !ok || m.ID != c.want {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}
