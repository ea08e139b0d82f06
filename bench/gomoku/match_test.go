package main

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"parlor/internal/games/gomoku/piskvork"
)

// TestMain lets the test's own program stand in for both engines.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == "engine" {
		_ = piskvork.Serve(os.Stdin, os.Stdout, "test")
		return
	}
	m.Run()
}

func TestEachSideWinsAWonOpeningOnce(t *testing.T) {
	m := match{turn: 10 * time.Millisecond}
	for side := range m.engines {
		e, err := startEngine([]string{os.Args[0], "engine"})
		if err != nil {
			t.Fatal(err)
		}
		defer e.stop()
		m.engines[side] = e
	}
	if err := m.play([]string{"g8 a1 h8 o1 i8 a15", "g8 a1 h8 o1 i8 a15 j8"}); err != nil {
		t.Fatal(err)
	}
	if report := m.report(); !strings.HasPrefix(report, "4 rounds: 2 won, 0 drawn, 2 lost; 50.0% ± 0.0") || m.engines[1].moves != 5 || m.engines[1].used == 0 {
		t.Error(report)
	}
}

func TestTheIntervalIsThatOfThePairs(t *testing.T) {
	if mean, margin := share([]float64{1, 0.5, 0.5, 0}); mean != 0.5 || math.Abs(margin-0.4) > 0.001 {
		t.Errorf("got %v ± %v", mean, margin)
	}
}

func TestParlorGetsLessTimeAfterUsingMore(t *testing.T) {
	m := match{turn: 100 * time.Millisecond, offered: 10 * time.Second}
	m.engines = [2]*engine{{moves: 100, used: 6 * time.Second}, {moves: 100, used: 5 * time.Second}}
	// It uses 60% of its time, and may use 38 ms a move to come to 49 over 200 moves.
	if got := m.ownTurn().Milliseconds(); got != 63 {
		t.Errorf("got %d ms", got)
	}
}
