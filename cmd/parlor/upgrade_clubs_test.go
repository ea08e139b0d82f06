package main

import (
	"net/http"
	"testing"

	"parlor/internal/club"
	"parlor/internal/parlortest"
	"parlor/internal/table"
)

// club has Ada organise a class, with one tournament over and another in play.
// It returns the requests whose replies must last.
func (w roomWriter) club() (requests []string) {
	var c club.Club
	w.ada.Do("POST clubs", `{"name":"Class 4B"}`).Expect(http.StatusCreated).Into(&c)
	pupils := []*parlortest.Client{w.bo, w.cy, w.di}
	for i, name := range []string{"Bo B.", "Cy C.", "=1+1"} {
		pupils[i].Do("POST clubs/"+c.ID+"/join", map[string]string{"name": name}).Expect(http.StatusOK)
	}
	start := func(body string) (v club.Tournament) {
		w.ada.Do("POST clubs/"+c.ID+"/tournaments", body).Expect(http.StatusCreated).Into(&v)
		requests = append(requests, "GET tournaments/"+v.ID)
		return v
	}
	finishTournament(w.t, start(`{"game":"fourinarow","format":"swiss","rounds":1}`).ID, w.ada, pupils)
	inPlay := start(`{"game":"tictactoe","format":"swiss","rounds":2,"clock":{"moveSeconds":600}}`)
	playTogether(w.t, inPlay.Boards[0].Table, 3, pupils...)
	w.ada.Do("POST clubs/"+c.ID+"/members", `{"text":"Eli"}`).Expect(http.StatusOK) // a name that nobody has tapped
	return append(requests, "GET clubs/"+c.ID)
}

// finishTournaments plays to the end whatever the organiser's clubs have in play.
func finishTournaments(t *testing.T, organiser *parlortest.Client, players []*parlortest.Client) {
	var mine struct{ Clubs []club.Listed }
	organiser.Do("GET me/clubs", nil).Expect(http.StatusOK).Into(&mine)
	for _, c := range mine.Clubs {
		var lobby struct{ Tournament club.Tournament }
		organiser.Do("GET clubs/"+c.ID+"/lobby", nil).Expect(http.StatusOK).Into(&lobby)
		finishTournament(t, lobby.Tournament.ID, organiser, players)
	}
}

func finishTournament(t *testing.T, id string, organiser *parlortest.Client, players []*parlortest.Client) {
	var v club.Tournament
	parlortest.Eventually(t, "the tournament is over", func() bool {
		organiser.Do("GET tournaments/"+id, nil).Expect(http.StatusOK).Into(&v)
		for _, board := range v.Boards {
			if !board.Over {
				playTogether(t, board.Table, toTheEnd, players...)
			}
		}
		return v.Status == table.Over
	})
	if v.Round != v.Rounds || v.Standings[0].Points == 0 {
		t.Errorf("the tournament ended as %+v", v)
	}
}
