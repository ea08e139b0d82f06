package worker

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The static site hands its engine to every visitor, and the Credits page is all that goes with it.
func TestTheSiteCarriesTheLicenceOfAllThatItsEngineContains(t *testing.T) {
	licences, err := os.ReadFile("../../web/src/shell/settings/licences.txt")
	if err != nil {
		t.Fatal(err)
	}
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "../../cmd/worker")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	modules, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(strings.Fields(string(modules)), "The Go Authors", "walloc") {
		if strings.HasPrefix(name, "golang.org/x/") {
			continue // these have Go's own licence
		}
		if !strings.Contains(string(licences), name) {
			t.Errorf("licences.txt does not name %s", name)
		}
	}
}
