//go:build unix

package arena

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAKillReachesWhatAScriptHasStarted(t *testing.T) {
	script := filepath.Join(t.TempDir(), "bot.sh")
	if err := os.WriteFile(script, []byte("sleep 5 && echo survived &\necho started\nwait\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := &Program{command: []string{"sh", script}}
	if err := p.start(); err != nil {
		t.Fatal(err)
	}
	defer p.stop()
	<-p.process.lines
	if err := p.process.cmd.Cancel(); err != nil {
		t.Fatal(err)
	}
	if line, open := <-p.process.lines; open {
		t.Errorf("its child said %q", line)
	}
}
