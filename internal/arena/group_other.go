//go:build !unix

package arena

import "os/exec"

func killAsGroup(*exec.Cmd) {}
