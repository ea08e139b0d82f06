package game

import (
	crand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// Seed is the source of all chance in a round. It is secret until the round is
// over, and is written as 64 hexadecimal digits.
type Seed [32]byte

// NewSeed returns a seed that nobody can predict.
func NewSeed() Seed {
	var s Seed
	_, _ = crand.Read(s[:]) // documented never to fail
	return s
}

// Dice returns the seed's stream of random numbers, from its start.
func (s Seed) Dice() *rand.Rand { return rand.New(rand.NewChaCha8(s)) }

// Derive returns an independent seed for a purpose, from which s cannot be
// worked out. Seed{}.Derive("test", n) is a handy nth seed.
func (s Seed) Derive(purpose string, numbers ...int) Seed {
	input := append(s[:], purpose...)
	for _, n := range numbers {
		input = binary.BigEndian.AppendUint64(input, uint64(n))
	}
	return sha256.Sum256(input)
}

// MarshalText implements [encoding.TextMarshaler].
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Seed) UnmarshalText(text []byte) error {
	decoded, err := hex.AppendDecode(nil, text)
	if err != nil || len(decoded) != len(s) {
		return fmt.Errorf("a seed is %d hexadecimal digits", 2*len(s))
	}
	copy(s[:], decoded)
	return nil
}
