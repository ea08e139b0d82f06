package refusal

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"parlor/internal/text"
)

func TestMessagesAreSentences(t *testing.T) {
	for given, want := range map[string]string{
		"column 4 is full": "Column 4 is full.",
		"éh, really?":      "Éh, really?",
		`"x" is no cell.`:  `"x" is no cell.`,
	} {
		if got := Invalid.From(errors.New(given)).Error(); got != want {
			t.Errorf("%q became %q, want %q", given, got, want)
		}
	}
}

func TestOfKeepsFailuresFromPlayers(t *testing.T) {
	failure := errors.New("open /srv/secret: denied")
	if got := Of(failure); got.Kind != Broken || strings.Contains(got.Detail, "secret") || !errors.Is(got, failure) {
		t.Errorf("Of(%v) = %+v", failure, got)
	}
	if got := Of(fmt.Errorf("moving: %w", Conflict.From(text.New("game.over")))); got.Kind != Conflict || got.Message.ID != "game.over" || got.Detail != "The round is over." {
		t.Errorf("a wrapped refusal became %+v", got)
	}
}
