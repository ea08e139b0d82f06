package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/arena"
	"parlor/internal/games"
	"parlor/internal/parlortest"
)

func runArena(t *testing.T, args string) (status int, stdout, stderr string) {
	t.Helper()
	var out, messages strings.Builder
	root := newRootCommand()
	root.SetArgs(strings.Fields("arena " + args))
	root.SetOut(&out)
	root.SetErr(&messages)
	return run(t.Context(), root), out.String(), messages.String()
}

func TestArenaPrintsJSON(t *testing.T) {
	status, stdout, stderr := runArena(t, "gofish --bots easy,medium,easy --rounds 12 --seed -3 --option deal=7 --json")
	var report arena.Report
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != 0 || stderr != "" {
		t.Fatalf("status %d, output %q (%v), messages %q", status, stdout, err, stderr)
	}
	if medium := report.Bots[1]; report.Rounds != 12 || medium.Name != "medium" || medium.Share < 0.5 {
		t.Errorf("medium should be second, with most of 12 rounds:\n%s", report)
	}
}

func TestArenaUsage(t *testing.T) {
	for args, want := range map[string]string{
		"":                                         "name one game",
		"chess --bots easy,easy":                   `no game "chess"`,
		"gofish":                                   "Go Fish has easy, medium",
		"gofish --bots easy,wily":                  `no bot "wily"`,
		"gofish --bots easy,":                      "bot 2 of 2 has no name",
		"tictactoe --bots easy,easy,wily":          `no bot "wily"`,
		"tictactoe --bots easy,exec:./absent":      "absent",
		"tictactoe --bots easy,exec:":              "needs a command",
		"gofish --bots easy,easy --rounds 0":       "at least 1",
		"gofish --bots easy,easy --threads 0":      "--threads must",
		"gofish --bots easy,easy --option deal":    "NAME=VALUE",
		"gofish --bots easy,easy --option deal=6":  "one of 5, 7",
		"gofish --bots easy,easy --option joker=1": `no option "joker"`,
	} {
		if status, stdout, stderr := runArena(t, args); status != exitUsage || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, output %q and message %q, want %d and %q", args, status, stdout, stderr, exitUsage, want)
		}
	}
}

func TestThePythonStarterPlaysEveryGame(t *testing.T) {
	python := parlortest.Need(t, "python3")
	t.Chdir(filepath.Join(parlortest.Root(), "examples"))
	for _, g := range games.All() {
		match, err := arena.NewMatch(g, []string{"exec:" + filepath.Base(python) + " bot.py", "easy"}, nil, 1)
		if err != nil {
			t.Fatal(err)
		}
		match.Programs[0].MoveTime = parlortest.Patience
		if report, err := match.Play(t.Context(), 2, 1, func() {}); err != nil || report.Forfeits != nil {
			t.Errorf("%s: %v\n%s", g.ID, err, report)
		}
	}
}
