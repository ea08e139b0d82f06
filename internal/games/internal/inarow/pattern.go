package inarow

import "sync"

// Threat is what a stone would make along all four lines through its cell.
type Threat uint8

// The threats, weakest first. All from Four on have the bit of Four set.
const (
	Nothing     Threat = iota
	Two                // an open two
	ClosedThree        // one move from a four, but not from an open one
	DoubleTwo          // two lines that are each an open two or a closed three
	Three              // an open three
	ThreeTwo           // an open three, and an open two or a closed three
	_
	DoubleThree
	Four
	FourTwo
	FourClosedThree
	FourThree
	Fork // an open four or two fours: two ways to win, of which one can be blocked
	Five
)

// A pattern numbers the four shapes of a cell, whatever their order, in its low
// 12 bits, and has their [Threat] above. A cell that is taken has pattern 0.
type pattern uint16

func (p pattern) number() int    { return int(p & 0xfff) }
func (p pattern) threat() Threat { return Threat(p >> 12) }

// Patterns is how many patterns there are: every choice of four shapes up to a
// four, an open four with each next best shape, and a five.
const Patterns = 2380 + 15 + 1

type patternTable struct {
	of     [1 << 16]pattern // by four shapes of four bits each
	shapes [Patterns][4]shape
}

var patterns = sync.OnceValue(func() *patternTable {
	t, count := new(patternTable), 0
	for key := range t.of {
		s := [4]shape{shape(key >> 12), shape(key >> 8 & 15), shape(key >> 4 & 15), shape(key & 15)}
		for _, pair := range [...][2]int{{0, 1}, {2, 3}, {0, 2}, {1, 3}, {1, 2}} {
			if i, j := pair[0], pair[1]; s[i] > s[j] {
				s[i], s[j] = s[j], s[i]
			}
		}
		switch s[3] {
		case five:
			s = [4]shape{3: five}
		case openFour:
			s[0], s[1] = dead, dead
		}
		// No key with these shapes is less than the one that has them in rising order.
		if first := int(s[0])<<12 | int(s[1])<<8 | int(s[2])<<4 | int(s[3]); first < key {
			t.of[key] = t.of[first]
			continue
		}
		t.of[key], t.shapes[count] = pattern(count)|pattern(threatOf(s[3], s[2]))<<12, s
		count++
	}
	return t
})

func threatOf(best, second shape) Threat {
	switch {
	case best == five:
		return Five
	case best == openFour || second == four:
		return Fork
	case best == four && second >= openThree:
		return FourThree
	case best == four && second >= closedThree:
		return FourClosedThree
	case best == four && second >= closedTwo:
		return FourTwo
	case best == four:
		return Four
	case second >= openThree:
		return DoubleThree
	case best >= openThree && second >= openTwo:
		return ThreeTwo
	case best >= openThree:
		return Three
	case second >= openTwo:
		return DoubleTwo
	case best >= closedThree:
		return ClosedThree
	case best >= openTwo:
		return Two
	}
	return Nothing
}

// PatternShapes returns the four shapes of a pattern, weakest first, each from 0
// to 15. It reports false if no line holds a second stone: the evaluation leaves
// those patterns out, so that it does not depend on the size of the board.
func PatternShapes(number int) (grades [4]int, counts bool) {
	for i, s := range patterns().shapes[number] {
		grades[i] = int(s)
	}
	return grades, shape(grades[3]) >= closedTwo
}

// A tally counts a side's cells by the threats that decide a round at once, in 12 bits each.
type tally uint64

// The fields of a tally.
const (
	doubleThrees tally = 0xfff << (12 * iota)
	lesserFours
	fourThrees
	forks
	fives
	anyFours = lesserFours | fourThrees | forks | fives
)

var tallyOf = [16]tally{
	DoubleThree: 1, Four: 1 << 12, FourTwo: 1 << 12, FourClosedThree: 1 << 12,
	FourThree: 1 << 24, Fork: 1 << 36, Five: 1 << 48,
}
