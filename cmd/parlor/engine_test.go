package main

import (
	"slices"
	"strings"
	"testing"
)

func TestACopyNamedAsAnEngineIsTheEngine(t *testing.T) {
	root, out := newRootCommand(), new(strings.Builder)
	root.SetArgs(arguments([]string{"/engines/pbrain-parlor.exe"}))
	root.SetIn(strings.NewReader("START 15\r\nBEGIN\r\nEND\r\n"))
	root.SetOut(out)
	if status := run(t.Context(), root); status != 0 || out.String() != "OK\n7,7\n" {
		t.Errorf("got %q and status %d", out, status)
	}
	if got := arguments([]string{"pbrain-parlor", "version"}); !slices.Equal(got, []string{"version"}) {
		t.Errorf("with an argument: got %v", got)
	}
}
