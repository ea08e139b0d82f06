//go:build unix

package arena

import (
	"os/exec"
	"syscall"
)

// killAsGroup has a kill of cmd reach whatever cmd has started, since the bot
// itself may be the child of a script or of "go run".
func killAsGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
