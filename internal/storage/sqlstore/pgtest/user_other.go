//go:build !linux

package pgtest

import (
	"os"
	"syscall"
)

func newFolder() (string, error) { return os.MkdirTemp("", "parlor-pg-") }

func attributes() *syscall.SysProcAttr { return nil }
