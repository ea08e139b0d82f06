package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
)

// newID returns an id for a player or a table. Its 100 random bits cannot be guessed.
func newID() string { return strings.ToLower(rand.Text()[:20]) }

// newKey returns a secret of 128 random bits, and the key under which it is stored.
func newKey(player string) (secret string, key *Key) {
	secret = rand.Text()
	return secret, &Key{Hash: hash(secret), Player: player}
}

// hash needs no salt or stretching, since secrets are random and long.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// A short code avoids characters that look or sound like each other, and has no
// vowels to spell words with.
const (
	codeAlphabet = "FHJKLQRWXY234679"
	codeLength   = 6
)

func newCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // documented never to fail
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

// tidyCode reads a code as people type it: in either case, with spaces or dashes.
func tidyCode(typed string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToUpper(c)
		}
		return -1
	}, typed)
}
