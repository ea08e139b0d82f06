// Package secret makes the ids, tokens and short codes that must not be guessed.
package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
)

// NewID returns an id for a player or a table. Its 100 random bits cannot be guessed.
func NewID() string { return strings.ToLower(rand.Text()[:20]) }

// NewToken returns a secret of 128 random bits.
func NewToken() string { return rand.Text() }

// Hash returns what is stored of a token. It needs no salt or stretching, since
// tokens are random and long.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// A short code avoids characters that look or sound like each other, and has no
// vowels to spell words with.
const (
	codeAlphabet = "FHJKLQRWXY234679"
	codeLength   = 6
)

// NewCode returns a short code, for people to read out and type.
func NewCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // documented never to fail
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

// TidyCode reads a code as people type it: in either case, with spaces or dashes.
func TidyCode(typed string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToUpper(c)
		}
		return -1
	}, typed)
}
