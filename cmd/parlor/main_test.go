package main

import (
	"strings"
	"testing"
)

func TestUnknownFlagIsWrongUsage(t *testing.T) {
	var stderr strings.Builder
	root := newRootCommand()
	root.SetArgs([]string{"--colour"})
	root.SetErr(&stderr)
	if status := run(t.Context(), root); status != exitUsage || !strings.Contains(stderr.String(), "--colour") {
		t.Errorf("status %d and message %q, want %d and the flag's name", status, stderr.String(), exitUsage)
	}
}
