//go:build !js

package wordlist

import "golang.org/x/text/unicode/norm"

// compose returns s in Unicode's normal form C.
func compose(s string) string { return norm.NFC.String(s) }
