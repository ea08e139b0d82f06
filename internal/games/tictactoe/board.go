package tictactoe

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/internal/grid"
)

// A window is a stretch of as many cells as a line needs. It is open to a side
// while the other has no mark in it. The exact search and the coach work with open
// windows and the marks that each still needs, which serves every shape of board.
type window struct {
	first, step int
	marks       [2]int // by side
}

// windowSet is a set of windows, by index, with its size.
type windowSet struct {
	words [(len(grid.Directions)*maxCells + 63) / 64]uint64
	size  int
}

// add adds a window that is absent if n is 1, and removes one that is present if n is -1.
func (s *windowSet) add(index, n int) {
	s.words[index>>6] ^= 1 << (index & 63)
	s.size += n
}

// board is a position that a search can mark and unmark. Its sides are seats.
type board struct {
	grid.Shape
	windows []window
	through [][]int // by cell, the windows that hold it

	cells []byte
	left  int
	side  int    // to move
	hash  uint64 // of cells and side (Albert Zobrist, 1970)
	nodes int64  // marks made

	// open holds each side's open windows by the marks that they need.
	open [2][grid.MaxLine + 1]windowSet
}

var hashKeys = func() (keys [2][maxCells]uint64) {
	dice := rand.NewPCG(1, 2)
	for side := range keys {
		for cell := range keys[side] {
			keys[side][cell] = dice.Uint64()
		}
	}
	return keys
}()

func newBoard(v View, side int) *board {
	s := v.shape()
	b := &board{Shape: s, through: make([][]int, s.Area()), cells: grid.New(s, 0).Cells, left: s.Area()}
	for _, d := range grid.Directions {
		for cell := range s.Area() {
			if s.Holds(cell%s.Width+(s.Line-1)*d.X, cell/s.Width+(s.Line-1)*d.Y) {
				b.addWindow(window{first: cell, step: d.Y*s.Width + d.X})
			}
		}
	}
	for cell, token := range []byte(v.Cells) {
		if token != grid.Free {
			b.side = slices.Index([]byte(grid.Tokens), token)
			b.mark(cell)
		}
	}
	b.side, b.nodes = side, 0
	return b
}

func (b *board) addWindow(w window) {
	index := len(b.windows)
	b.windows = append(b.windows, w)
	for i := range b.Line {
		b.through[w.first+i*w.step] = append(b.through[w.first+i*w.step], index)
	}
	b.open[0][b.Line].add(index, 1)
	b.open[1][b.Line].add(index, 1)
}

// mark plays a free cell for the side to move.
func (b *board) mark(cell int) {
	for _, index := range b.through[cell] {
		b.refile(index, 1)
		b.windows[index].marks[b.side]++
	}
	b.cells[cell] = grid.Tokens[b.side]
	b.hash ^= hashKeys[b.side][cell]
	b.left--
	b.nodes++
	b.pass()
}

// unmark takes back the last move, which was at cell.
func (b *board) unmark(cell int) {
	b.pass()
	b.left++
	b.hash ^= hashKeys[b.side][cell]
	b.cells[cell] = grid.Free
	for _, index := range b.through[cell] {
		b.windows[index].marks[b.side]--
		b.refile(index, -1)
	}
}

// refile moves a window between the open sets for one more mark of the side to
// move, or back again if n is -1. The window's counts are without that mark.
func (b *board) refile(index, n int) {
	own, other := b.windows[index].marks[b.side], b.windows[index].marks[1-b.side]
	if other == 0 {
		b.open[b.side][b.Line-own].add(index, -n)
		b.open[b.side][b.Line-own-1].add(index, n)
	}
	if own == 0 {
		b.open[1-b.side][b.Line-other].add(index, -n)
	}
}

// pass gives the move to the other side.
func (b *board) pass() { b.side, b.hash = 1-b.side, ^b.hash }

// needing yields the windows that a side can complete with need more marks.
func (b *board) needing(side, need int) iter.Seq[*window] {
	return func(yield func(*window) bool) {
		set := &b.open[side][need]
		for i, left := 0, set.size; left > 0; i++ {
			for word := set.words[i]; word != 0; word &= word - 1 {
				if left--; !yield(&b.windows[i<<6|bits.TrailingZeros64(word)]) {
					return
				}
			}
		}
	}
}

// gaps yields the free cells of a window.
func (b *board) gaps(w *window) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range b.Line {
			if cell := w.first + i*w.step; b.cells[cell] == grid.Free && !yield(cell) {
				return
			}
		}
	}
}

// appendGaps appends the free cells of the windows that need so many marks of a
// side, leaving out those that cells already has.
func (b *board) appendGaps(cells []int, side, need int) []int {
	for w := range b.needing(side, need) {
		for cell := range b.gaps(w) {
			if !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// wins returns the cells where a side would complete a line.
func (b *board) wins(side int) []int { return b.appendGaps(nil, side, 1) }

// forks returns the cells where a side would make two threats at once.
func (b *board) forks(side int) (cells []int) {
	if b.open[side][2].size < 2 {
		return nil
	}
	var partner [maxCells]uint8 // one more than a cell that would then win
	for w := range b.needing(side, 2) {
		pair := make([]int, 0, 2)
		for cell := range b.gaps(w) {
			pair = append(pair, cell)
		}
		for i, cell := range pair {
			other := uint8(pair[1-i] + 1)
			if partner[cell] != 0 && partner[cell] != other && !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
			partner[cell] = other
		}
	}
	return cells
}

// freeCells returns every legal move.
func (b *board) freeCells() []int {
	cells := make([]int, 0, b.left)
	for cell, token := range b.cells {
		if token == grid.Free {
			cells = append(cells, cell)
		}
	}
	return cells
}

// after returns what ask finds once cell is marked, and leaves the board as it was.
func after[T any](b *board, cell int, ask func() T) T {
	b.mark(cell)
	answer := ask()
	b.unmark(cell)
	return answer
}

// study hands the position to the engine, for a board too large to solve.
func (b *board) study() *grid.Study { return grid.From(b.Shape, string(b.cells), b.side).Study() }

// number returns the cell of a legal move.
func (b *board) number(move string) int {
	cell, _ := b.Cell(move)
	return cell
}
