package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/club"
	"parlor/internal/parlortest"
	"parlor/internal/table"
)

func TestTheClubBotPlaysAWholeTournament(t *testing.T) {
	t.Parallel()
	python, s := parlortest.Need(t, "python3"), parlortest.Start(t)
	teacher := s.Client().NewPlayer("Teacher")
	var c club.Club
	teacher.Do("POST clubs", `{"name":"Coders"}`).Expect(http.StatusCreated).Into(&c)

	var bots [2]*exec.Cmd
	var outputs [2]strings.Builder
	for i, name := range []string{"Ada's bot", "Bo's bot"} {
		bots[i] = exec.CommandContext(t.Context(), python, "-B", filepath.Join(parlortest.Root(), "examples", "club_bot.py"), s.URL+"/c/"+c.ID, name)
		bots[i].Dir, bots[i].Stdout, bots[i].Stderr = t.TempDir(), &outputs[i], os.Stderr
		if err := bots[i].Start(); err != nil {
			t.Fatal(err)
		}
	}
	parlortest.Eventually(t, "both have joined", func() bool {
		teacher.Do("GET clubs/"+c.ID, nil).Into(&c)
		return len(c.Members) == 2
	})
	var v club.Tournament
	teacher.Do("POST clubs/"+c.ID+"/tournaments", `{"game":"tictactoe","format":"swiss","rounds":1}`).Expect(http.StatusCreated).Into(&v)
	for i, bot := range bots {
		if err := bot.Wait(); err != nil || !strings.Contains(outputs[i].String(), "1. ") {
			t.Errorf("the bot says: %v\n%s", err, &outputs[i])
		}
	}
	if kinds := kindsOf(teacher, v.Boards[0].Table); strings.Contains(kinds, "resign") {
		t.Errorf("the round went: %s", kinds)
	}
}

func TestAMemberInPlayGetsNoHelpAtATableOfTheirOwn(t *testing.T) {
	t.Parallel()
	ada := parlortest.Start(t).Client().NewPlayer("Ada")
	var c, own, started struct{ ID string }
	ada.Do("POST clubs", `{"name":"4B"}`).Expect(http.StatusCreated).Into(&c)
	ada.Do("POST clubs/"+c.ID+"/join", `{"name":"Ada"}`).Expect(http.StatusOK)
	ada.Do("POST tables", `{"game":"tictactoe","seats":["me","me"]}`).Expect(http.StatusCreated).Into(&own)
	ask := func(status int) {
		ada.Do("POST tables/"+own.ID+"/hint", `{"round":1,"ply":0}`).Expect(status)
		ada.Do("POST games/tictactoe/analysis", `{}`).Expect(status)
	}
	ada.Do("POST clubs/"+c.ID+"/tournaments", `{"game":"memory","format":"race"}`).Expect(http.StatusCreated).Into(&started)
	ask(http.StatusForbidden)
	ada.Do("POST tournaments/"+started.ID+"/end", nil).Expect(http.StatusOK)
	ask(http.StatusOK)
}

func TestATournamentOutlivesTheNodeThatStartedIt(t *testing.T) {
	t.Parallel()
	nodes := startCluster(t, 2).nodes
	teacher, pupils := nodes[0].Client().NewPlayer("Teacher"), map[string]*parlortest.Client{}
	var c club.Club
	teacher.Do("POST clubs", `{"name":"4B"}`).Expect(http.StatusCreated).Into(&c)
	for i, name := range strings.Fields("Ada Bo Cy Di") {
		pupil := nodes[i%2].Client().NewPlayer(name)
		pupil.Do("POST clubs/"+c.ID+"/join", map[string]string{"name": name}).Expect(http.StatusOK).Into(&c)
		pupils[c.You] = pupil
	}
	var v club.Tournament
	teacher.Do("POST clubs/"+c.ID+"/tournaments", `{"game":"tictactoe","format":"swiss","rounds":2}`).Expect(http.StatusCreated).Into(&v)
	resign := func(b club.Board, node *parlortest.Server) {
		pupils[*b.Members[1]].At(node.URL).Do("POST tables/"+b.Table+"/resign", `{"round":1}`).Expect(http.StatusOK)
	}
	resign(v.Boards[0], nodes[1])
	resign(v.Boards[1], nodes[0])
	nodes[0].Kill()

	parlortest.Eventually(t, "the tournament is over", func() bool {
		teacher.At(nodes[1].URL).Do("GET tournaments/"+v.ID, nil).Expect(http.StatusOK).Into(&v)
		for _, b := range v.Boards[2:] {
			resign(b, nodes[1])
		}
		return v.Status == table.Over
	})
	if len(v.Boards) != 4 || v.Standings[0].Points != 2 || v.Standings[1].Points != 1 || v.Standings[3].Points != 0 {
		t.Errorf("it ended as %+v", v)
	}
}
