package game_test

import (
	"testing"

	"parlor/internal/game"
)

func TestSecretIsSeenOnlyByItsSeatAndTheReferee(t *testing.T) {
	e := game.Secret(1, "ace", "a card")
	for eyes, want := range map[int]string{0: "a card", 1: "ace", game.Spectator: "a card", game.Referee: "ace"} {
		if got := e.SeenBy(eyes); got != want {
			t.Errorf("eyes %d saw %q, want %q", eyes, got, want)
		}
	}
}

func TestSeedSurvivesText(t *testing.T) {
	seed := game.NewSeed()
	text, _ := seed.MarshalText()
	var back game.Seed
	if err := back.UnmarshalText(text); err != nil || back != seed {
		t.Errorf("%s came back as %x, %v", text, back, err)
	}
	if back.UnmarshalText(text[2:]) == nil {
		t.Error("a short seed was accepted")
	}
	if seed.Derive("a", 1) == seed.Derive("a", 2) || seed.Derive("a") == seed.Derive("b") {
		t.Error("derived seeds repeat")
	}
}
