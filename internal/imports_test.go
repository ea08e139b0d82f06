package internal

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the core from the bottom up. A package may import only those before it.
var layers = []string{
	"text", "refusal", "fairshare", "secret", "background", "game", "table", "cluster", "review", "progress", "think",
	"storage", "player", "sets", "live", "coach", "club", "room", "owner", "api", "storage/docstore", "worker", "storage/sqlstore", "server",
}

// imports returns what each package outside tests imports, directly or not.
func imports(t *testing.T) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	deps := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), "parlor/internal/", "./")) {
		fields := strings.Fields(line)
		deps[fields[0]] = fields[1:]
	}
	return deps
}

// top returns a layer, such as "games" for "./games/triad/solver", and "" for a package that is not ours.
func top(path string) string {
	rest, ours := strings.CutPrefix(path, "./")
	if !ours {
		return ""
	}
	if slices.Contains(layers, rest) {
		return rest
	}
	name, _, _ := strings.Cut(rest, "/")
	return name
}

func TestImportsRunOneWay(t *testing.T) {
	all := imports(t)
	for _, layer := range layers {
		if _, ok := all["./"+layer]; !ok {
			t.Errorf("there is no package %s", layer)
		}
	}
	for pkg, deps := range all {
		level, isGame := slices.Index(layers, top(pkg)), top(pkg) == "games"
		if isGame {
			level = slices.Index(layers, "game")
		}
		// Packages that only tests use may reach further.
		if level < 0 || strings.HasSuffix(pkg, "test") {
			continue
		}
		inBrowser := level <= slices.Index(layers, "worker")
		for _, dep := range deps {
			switch {
			case slices.Index(layers, top(dep)) > level:
				t.Errorf("%s imports %s, which is above it", pkg, dep)
			case top(dep) == "games" && !isGame:
				t.Errorf("%s imports %s, but only commands may name a game", pkg, dep)
			case inBrowser && (dep == "net/http" || dep == "database/sql"):
				t.Errorf("%s imports %s, but must also run in a browser", pkg, dep)
			}
		}
	}
}
