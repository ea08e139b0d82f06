package main

import (
	"math/bits"

	"parlor/internal/games/gofish/strategy"
)

// A critic foretells how many books the seat to ask will end with. It exists only
// to tell a good move from a lucky one in training, so it may see every hand.
//
// Each rank is looked up alone, by a key that sums up who holds it, and its entry
// is a running mean of the books that such ranks went on to bring.
type critic [1 << keyBits]struct{ mean, seen float32 }

const (
	keyBits = 19
	memory  = 2000 // how many results an entry averages, so that it follows the learner
)

// keys holds a key for each rank, or zero if all its cards are laid down.
type keys [strategy.Ranks]int32

func keysOf(t *strategy.Table) (k keys) {
	me := t.Next
	for rank := range k {
		if t.Down[rank] == strategy.Suits {
			continue
		}
		var most, all, known int8
		for seat := range t.Seats {
			if n := t.Hands[seat][rank]; seat != me {
				most, all, known = max(most, n), all+n, max(known, t.Of[seat].Known[rank])
			}
		}
		key := 1
		for _, digit := range [...]struct{ value, base int }{
			{int(t.Hands[me][rank]), 4},
			{int(t.Of[me].Known[rank]), 2},
			{int(most + t.Down[rank]), 4},
			{int(all - most), 3},
			{int(known), 2},
			{t.Seats - 2, 4},
			{bits.Len(uint(t.Stock * t.Stock)), 12},
			{t.Stock % t.Seats, 4},
			{t.Of[me].Open(rank), 2},
		} {
			key = key*digit.base + min(digit.value, digit.base-1)
		}
		k[rank] = int32(key)
	}
	return k
}

func (c *critic) foretell(k *keys) (books float32) {
	for _, key := range k {
		books += c[key].mean
	}
	return books
}

// learn notes the books of each rank that the seat went on to make.
func (c *critic) learn(k *keys, books *strategy.Hand) {
	for rank, key := range k {
		if entry := &c[key]; key != 0 {
			entry.seen = min(entry.seen+1, memory)
			entry.mean += (float32(books[rank]) - entry.mean) / entry.seen
		}
	}
}
