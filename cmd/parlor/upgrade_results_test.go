package main

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/parlortest"
	"parlor/internal/player"
)

// The rounds of room-2 are those that [roomWriter] played before results were stored.
func TestResultsAreDerivedForRoundsFromBeforeThem(t *testing.T) {
	t.Parallel()
	server, then := openOldRoom(t, filepath.Join(oldRooms, "room-2.db"))
	ada, bo, cy, di := server.Client(), server.Client(), server.Client(), server.Client()
	ada.Token, bo.Token, cy.Token, di.Token = then.Token, then.Others[0].Token, then.Others[1].Token, then.Others[2].Token
	results := func(c *parlortest.Client) (all []string) {
		var page player.ResultPage
		c.Do("GET me/results", nil).Expect(http.StatusOK).Into(&page)
		for _, r := range slices.Backward(page.Results) {
			all = append(all, r.Game+" "+string(r.Outcome)+map[bool]string{true: " assisted"}[r.Assisted])
		}
		return all
	}

	// Cy won from Bo's reopened seat, left a round, and finished Di's.
	if got := results(cy); len(got) != 3 || got[0] != "tictactoe win assisted" || got[1] != "tictactoe loss" || !strings.HasPrefix(got[2], "triad") {
		t.Errorf("Cy's results are %q", got)
	}
	// Bo resigned, had two rounds with a stand-in, won and left, left Go Fish, and played Triad.
	if got := results(bo); len(got) != 6 || got[0] != "tictactoe loss" || got[3] != "tictactoe win" || got[4] != "gofish loss" {
		t.Errorf("Bo's results are %q", got)
	}
	if got := results(di); len(got) > 0 {
		t.Errorf("Di, who finished no round, has the results %q", got)
	}
	finished := 0
	for _, seen := range then.Tables {
		for _, round := range seen.Rounds {
			if round.Result["abandoned"] == nil {
				finished++
			}
		}
	}
	if got := results(ada); len(got) != finished {
		t.Errorf("Ada has %d results of %d rounds", len(got), finished)
	}
	parlortest.Eventually(t, "the cards of Di's reopened seat are free", func() bool {
		var kept struct{ Tables []string }
		di.Do("GET me/kept/triad", nil).Expect(http.StatusOK).Into(&kept)
		return len(kept.Tables) == 0
	})
}
