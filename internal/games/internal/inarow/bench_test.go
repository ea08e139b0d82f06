package inarow

import (
	"strconv"
	"strings"
	"testing"
)

var standard = Rules{Width: 15, Height: 15, Line: 5}

func cell(name string) Cell {
	row, _ := strconv.Atoi(name[1:])
	return At(int(name[0]-'a'), row-1)
}

func played(r Rules, moves string) *Board {
	b := NewBoard(r)
	for name := range strings.FieldsSeq(moves) {
		b.Play(cell(name))
	}
	return b
}

func BenchmarkSearch(b *testing.B) {
	var nodes int64
	for b.Loop() {
		board, s := played(standard, "h8 i9 d4 h10"), NewSearcher(50_000)
		for range 20 {
			board.Play(s.Search(board, Limits{Nodes: 50_000})[0].Cell)
		}
		nodes += board.Nodes()
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
