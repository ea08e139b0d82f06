package photo

// encode has nothing to do on the static site. Its only sender is its own page, whose
// canvas has just made a JPEG from the pixels alone, and the codecs would weigh 80 KB.
func encode(drawn []byte) ([]byte, error) { return drawn, nil }
