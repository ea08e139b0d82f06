package main

import (
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"parlor/internal/games"
	"parlor/internal/parlortest"
	"parlor/internal/server"
)

func failsInOneLine(t *testing.T, reason string, args ...string) {
	t.Helper()
	stdout, stderr, status := parlortest.Run(t, args...)
	if status != exitFailed || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, reason) {
		t.Errorf("status %d, output %q and messages %q; want one line that says %q", status, stdout, stderr, reason)
	}
}

func TestServesEveryGameAndTheClient(t *testing.T) {
	t.Parallel()
	ada := parlortest.Start(t).Client().NewPlayer("Ada")
	for _, g := range games.All() {
		ada.PlayOut(ada.NewTable(g.ID, "me", "bot:easy").ID)
	}
	page := ada.Do("GET /", nil).Expect(200, `<base href="/">`, "parlor-build", `src="assets/`).Body
	for _, asset := range regexp.MustCompile(`assets/[^"]+`).FindAllString(page, -1) {
		ada.Do("GET /"+asset, nil).Expect(200)
	}
}

func TestWhatStopsAStartIsOneLine(t *testing.T) {
	t.Parallel()
	s, fresh := parlortest.Start(t), filepath.Join(t.TempDir(), "room")
	failsInOneLine(t, "already in use", "--addr", s.Addr, "--data", fresh)
	if _, err := os.Stat(fresh); !os.IsNotExist(err) {
		t.Errorf("a server that could not start made its folder: %v", err)
	}
	failsInOneLine(t, "another Parlor", "--addr", "127.0.0.1:0", "--data", s.Data)
	failsInOneLine(t, "cannot write to the data folder", "--addr", "127.0.0.1:0", "--data", filepath.Join(s.Binary, "room"))
}

func TestFlagsAreAlsoVariables(t *testing.T) {
	t.Parallel()
	s := &parlortest.Server{Env: []string{
		"PARLOR_PUBLIC_URL=HTTPS://Example.org:443/games", "PARLOR_PASSWORD=marmalade",
		"PARLOR_TRUSTED_PROXIES=127.0.0.1, 10.0.0.0/8", "PARLOR_ADDR=overruled by the flag",
	}}
	s.Start(t).Client().Do("GET room", nil).Expect(200, `"address":"https://example.org/games/"`, `"locked":true`)
	if strings.Contains(s.Output(), "marmalade") {
		t.Error("the password was printed")
	}
}

// execute runs the command line in this process.
func execute(t *testing.T, args ...string) (output string, status int) {
	var out strings.Builder
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&out)
	status = run(t.Context(), root)
	return out.String(), status
}

func TestBadServerFlagsAreWrongUsage(t *testing.T) {
	t.Setenv("PARLOR_DATA", t.TempDir())
	for _, args := range [][]string{
		{"--addr", "8080"},
		{"--addr", "127.0.0.1:99999"},
		{"--public-url", "example.org/games"},
		{"--public-url", "https://example.org/games?x=1"},
		{"--public-url", "https://example.org/my games/"},
		{"--trusted-proxies", "nginx"},
		{"--password", " "},
	} {
		if output, status := execute(t, args...); status != exitUsage || !strings.Contains(output, args[0]) {
			t.Errorf("%v: status %d: %s", args, status, output)
		}
	}
	t.Setenv("PARLOR_LAN", "please")
	if output, status := execute(t, "serve"); status != exitUsage || !strings.Contains(output, "PARLOR_LAN") {
		t.Errorf("status %d: %s", status, output)
	}
}

func TestLANPrintsTheLikeliestAddressWithACode(t *testing.T) {
	l := &listener{at: netip.MustParseAddrPort("[::]:8080")}
	for _, addr := range []string{"203.0.113.5", "172.17.0.1", "192.168.1.20", "10.8.0.2"} {
		l.home = append(l.home, netip.MustParseAddr(addr))
	}
	slices.SortStableFunc(l.home, likelierHome)
	var out, messages strings.Builder
	cmd := &cobra.Command{}
	cmd.SetOut(&out)
	cmd.SetErr(&messages)
	if err := (&serveFlags{lan: true}).announce(cmd, l, server.Config{HomeURL: l.homeURL()}, "parlor.db"); err != nil {
		t.Fatal(err)
	}
	const want = "Parlor is open at http://127.0.0.1:8080/\nOn your network: http://192.168.1.20:8080/\nOn your network: http://10.8.0.2:8080/\n"
	if !strings.HasPrefix(out.String(), want) || !strings.Contains(out.String(), "█ ▄▄▄▄▄ █") {
		t.Errorf("printed:\n%s", &out)
	}
}

func TestHelpHasExamplesAndCompletionWorks(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if !cmd.HasSubCommands() && !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(newRootCommand())
	for want, args := range map[string][]string{
		"serve\t":             {"__complete", "se"},
		"--public-url\t":      {"__complete", "serve", "--pu"},
		"fourinarow\t":        {"__complete", "solve", "f"},
		"complete -o":         {"completion", "bash"},
		"parlor " + version(): {"version"},
	} {
		if output, status := execute(t, args...); status != 0 || !strings.Contains(output, want) {
			t.Errorf("%v: status %d, and no %q in %.200s", args, status, want, output)
		}
	}
}

func TestTheManualsBotPlaysARound(t *testing.T) {
	t.Parallel()
	node := parlortest.Need(t, "node")
	page, err := os.ReadFile(filepath.Join(parlortest.Root(), "docs", "api.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(page), "```js\n")
	source, _, _ := strings.Cut(rest, "```")
	bot := filepath.Join(t.TempDir(), "bot.mjs")
	if err := os.WriteFile(bot, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}

	s := parlortest.Start(t)
	ada := s.Client().NewPlayer("Ada")
	id := ada.NewTable("tictactoe", "me", "open").ID
	var output strings.Builder
	cmd := exec.CommandContext(t.Context(), node, bot, s.URL+"/t/"+id)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	v := ada.PlayOut(id)
	want := map[bool]string{true: "won", false: "lost"}[slices.Contains(v.Winners, 1)]
	if len(v.Winners) > 1 {
		want = "drew"
	}
	if err := cmd.Wait(); err != nil || !strings.Contains(output.String(), "I "+want) {
		t.Errorf("the bot %s, and says: %v\n%s", want, err, &output)
	}
}
