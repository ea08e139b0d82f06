package parlortest

import (
	"cmp"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// Server is the real program, serving on loopback until the test ends. Set any
// of the first fields and call [Server.Start], or use the function [Start].
type Server struct {
	Binary string   // by default, that of [Binary]
	Data   string   // by default, a temporary folder
	Args   []string // more flags
	Env    []string // more variables

	// Addr and URL, which has no slash at its end, stay the same over a restart.
	Addr, URL string

	t      testing.TB
	cmd    *exec.Cmd
	exited chan struct{}
	output transcript
}

var announcement = regexp.MustCompile(`open at (http://([^/]+)\S*)/\n`)

// Start starts the program with the given flags.
func Start(t testing.TB, args ...string) *Server {
	t.Helper()
	return (&Server{Args: args}).Start(t)
}

// Start starts the program, or starts it again, and waits until it serves.
func (s *Server) Start(t testing.TB) *Server {
	t.Helper()
	if s.Binary == "" {
		s.Binary = Binary(t)
	}
	if s.Data == "" {
		s.Data = t.TempDir()
	}
	args := append([]string{"serve", "--addr", cmp.Or(s.Addr, "127.0.0.1:0"), "--data", s.Data}, s.Args...)
	cmd, exited, earlier := exec.Command(s.Binary, args...), make(chan struct{}), len(s.Output())
	cmd.Env, cmd.Stdout, cmd.Stderr = append(environment(), s.Env...), &s.output, &s.output
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // the status is in ProcessState
		close(exited)
	}()
	if s.t == nil {
		t.Cleanup(func() {
			if s.Kill(); t.Failed() {
				t.Logf("parlor printed:\n%s", s.Output())
			}
		})
	}
	s.t, s.cmd, s.exited = t, cmd, exited
	Eventually(t, "parlor serves", func() bool {
		if s.hasExited() {
			t.Fatal("parlor stopped before it served")
		}
		found := announcement.FindStringSubmatch(s.Output()[earlier:])
		if found != nil {
			s.URL, s.Addr = found[1], found[2]
		}
		return found != nil
	})
	return s
}

func (s *Server) hasExited() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// Client returns a client with no token.
func (s *Server) Client() *Client { return NewClient(s.t, s.URL) }

// Process returns the running program.
func (s *Server) Process() *os.Process { return s.cmd.Process }

// Kill ends the program as kill -9 does.
func (s *Server) Kill() {
	_ = s.cmd.Process.Kill() // it may have ended already
	<-s.exited
}

// Stop sends SIGTERM, and returns the exit status.
func (s *Server) Stop() int {
	s.t.Helper()
	if err := s.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		s.t.Fatal(err)
	}
	Eventually(s.t, "parlor stops", s.hasExited)
	return s.cmd.ProcessState.ExitCode()
}

// Output returns all that the program has printed, over every start.
func (s *Server) Output() string {
	s.output.mu.Lock()
	defer s.output.mu.Unlock()
	return s.output.text.String()
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (w *transcript) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.text.Write(p)
}
