//go:build linux

package main

import (
	"strings"
	"testing"

	"parlor/internal/parlortest"
)

// These run the benchmark on a few tables, to keep it working. They judge no figure.

func smallBench(t *testing.T) *bench {
	return &bench{binary: parlortest.Binary(t), tables: 3, runs: 1, stored: 1}
}

func TestTheMeasurementsRun(t *testing.T) {
	if err := smallBench(t).run(t.Context(), []string{"saturated", "steady", "tables", "long", "stored"}); err != nil {
		t.Error(err)
	}
}

func TestARoundThatGoesWrongFailsTheRun(t *testing.T) {
	b := smallBench(t)
	b.scratch = t.TempDir()
	for reason, moves := range map[string][]cell{
		"refused":              {{0, 0}, {0, 0}, {1, 1}, {2, 2}, {0, 1}, {0, 2}},
		"not gone as scripted": usual.moves[:8],
	} {
		w := b.usualWorkload()
		w.round.moves = moves
		if _, err := w.trial(t.Context(), "").run(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}
