// Package parlortest runs the real program in tests, and plays against it, or
// against any other address that serves a room, as a user's program would.
package parlortest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// Patience is how long a test waits for anything before it fails. It measures
// nothing: it only keeps a broken test from hanging.
const Patience = time.Minute

// Root returns the folder of the checkout.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

var built = sync.OnceValues(func() (string, error) { return build("parlor") })

// Binary returns the path of the program, built from this checkout.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := built()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Variant is like [Binary], with more flags for go build.
func Variant(t testing.TB, name string, flags ...string) string {
	t.Helper()
	path, err := build(name, flags...)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// build keeps its result in build/test, where Go relinks it only after a change.
func build(name string, flags ...string) (string, error) {
	path := filepath.Join(Root(), "build", "test", name)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	lock := flock.New(path + ".lock") // the tests of several packages run at once
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()

	// go test reuses a result until a folder that the test has read changes.
	for _, sources := range []string{"cmd", "internal", "web/dist"} {
		_ = filepath.WalkDir(filepath.Join(Root(), sources), func(string, fs.DirEntry, error) error { return nil })
	}
	cmd := exec.Command("go", slices.Concat([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", path}, flags, []string{"./cmd/parlor"})...)
	cmd.Dir = Root()
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building parlor: %w\n%s", err, output)
	}
	return path, nil
}

// environment is the test's own, less the variables that would configure Parlor.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PARLOR_") })
}

// Run runs the program to its end, and returns what it printed and its exit status.
func Run(t testing.TB, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	binary := Binary(t)
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	var out, messages strings.Builder
	cmd := exec.CommandContext(ctx, binary, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = environment(), &out, &messages
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return out.String(), messages.String(), cmd.ProcessState.ExitCode()
}

// Need returns the path of another program. Without it the test is skipped or,
// if PARLOR_TEST_ALL is set, fails.
func Need(t testing.TB, name string) string {
	t.Helper()
	for _, candidate := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("PARLOR_TEST_ALL") != "" {
		t.Fatalf("this test needs %s, which is not installed", name)
	}
	t.Skipf("this test needs %s, which is not installed", name)
	return ""
}

// Eventually polls until done reports true, for what gives no signal to wait on.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	tick := time.NewTicker(10 * time.Millisecond)
	defer tick.Stop()
	for deadline := time.Now().Add(Patience); !done(); <-tick.C {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}
