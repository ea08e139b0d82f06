package arena_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/arena"
	"parlor/internal/games"
)

// TestMain makes the test's own binary a bot, when it is run as "BINARY bot MANNER".
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "bot" {
		m.Run()
		return
	}
	for input, turns := bufio.NewScanner(os.Stdin), 0; input.Scan(); turns++ {
		var turn arena.Turn
		switch err := json.Unmarshal(input.Bytes(), &turn); {
		case err != nil || turn.View == nil || turn.Events == nil || os.Args[2] == "crashes":
			os.Exit(3)
		case os.Args[2] == "errs-once" && turns == 0:
			fmt.Println("z9")
		case os.Args[2] != "mute":
			fmt.Print(turn.Legal[0], "\r\n")
		}
	}
}

func playPrograms(t *testing.T, moveTime time.Duration, bots ...string) arena.Report {
	g, _ := games.All().Find("tictactoe")
	for i, bot := range bots {
		bots[i] = strings.Replace(bot, "exec:", "exec:"+os.Args[0]+" bot ", 1)
	}
	m, err := arena.NewMatch(g, bots, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range m.Programs {
		p.MoveTime = moveTime
	}
	report, err := m.Play(t.Context(), 2, 4, func() {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAFaultForfeitsOneRoundAndSaysWhy(t *testing.T) {
	for bot, want := range map[string]struct {
		moveTime time.Duration
		forfeits int
		why      string
	}{
		"exec:errs-once": {time.Minute, 1, `"z9" is illegal`},
		"exec:crashes":   {time.Minute, 2, "exit status 3"},
		"exec:mute":      {time.Millisecond, 2, "late"},
	} {
		r := playPrograms(t, want.moveTime, bot, "easy")
		if len(r.Forfeits) != want.forfeits || r.Bots[1].Wins < want.forfeits || !strings.Contains(r.String(), want.why) {
			t.Errorf("%s:\n%s", bot, r)
		}
	}
}

func TestMoreBotsThanSeatsPlayARoundRobin(t *testing.T) {
	r := playPrograms(t, time.Minute, "exec:first", "exec:first", "exec:crashes")
	if got := fmt.Sprint(r.Points, r.Bots[0].Wins, r.Bots[0].Losses); got != "[[0 1 2] [1 0 2] [0 0 0]] 3 1" {
		t.Errorf("got %s:\n%s", got, r)
	}
}

func TestOneBrokenProgramHidesNoOthersReason(t *testing.T) {
	forfeits := append(slices.Repeat([]arena.Forfeit{{Bot: "ada", Why: "late"}}, 100), arena.Forfeit{Round: 101, Bot: "bo", Why: "illegal"})
	if got := (arena.Report{Forfeits: forfeits}).String(); !strings.HasSuffix(got, "bo forfeits round 101: illegal\nand 97 more, which --json lists\n") {
		t.Error(got)
	}
}
