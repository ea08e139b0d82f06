//go:build !js

package photo

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"

	"parlor/internal/text"
)

const (
	quality = 82

	// maxScans bounds the passes of a progressive JPEG, each of which costs a walk
	// over the whole picture for a few bytes. Encoders write about ten.
	maxScans = 64
)

var pngSignature, startOfScan = []byte("\x89PNG"), []byte{0xFF, 0xDA}

func encode(sent []byte) ([]byte, error) {
	unreadable := text.New("sets.photoUnreadable")
	measure, decode := jpeg.DecodeConfig, jpeg.Decode
	if bytes.HasPrefix(sent, pngSignature) {
		measure, decode = png.DecodeConfig, png.Decode
	} else if bytes.Count(sent, startOfScan) > maxScans {
		return nil, unreadable
	}
	size, err := measure(bytes.NewReader(sent))
	if err != nil || size.Width == 0 || size.Height == 0 {
		return nil, unreadable
	}
	if size.Width > MaxSide || size.Height > MaxSide {
		return nil, text.New("sets.photoLarge", text.Args{"width": size.Width, "height": size.Height, "most": MaxSide})
	}
	pixels, err := decode(bytes.NewReader(sent))
	if err != nil {
		return nil, unreadable
	}

	flat := image.NewRGBA(pixels.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, pixels, flat.Rect.Min, draw.Over)
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, flat, &jpeg.Options{Quality: quality})
	return encoded.Bytes(), err
}
