// Package pgtest runs a real PostgreSQL for tests, in a temporary folder and on
// a socket there. Its programs come from PATH or from Debian's place for them.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

var errMissing = errors.New("PostgreSQL's initdb and postgres are neither on PATH nor in /usr/lib/postgresql/*/bin")

// Server is a PostgreSQL that starts when a test first needs it. The tests of a
// package share one, and call [Server.Close] from TestMain.
type Server struct {
	once      sync.Once
	err       error // of starting
	bin, dir  string
	process   *os.Process
	exited    chan struct{}
	databases atomic.Int64
}

// NewDatabase returns the address of an empty database. Without PostgreSQL it
// skips the test, or fails it if PARLOR_TEST_ALL is 1.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	s.once.Do(func() { s.err = s.create() })
	if errors.Is(s.err, errMissing) && os.Getenv("PARLOR_TEST_ALL") != "1" {
		t.Skip(s.err)
	}
	if s.err != nil {
		t.Fatal(s.err)
	}
	name := fmt.Sprint("test", s.databases.Add(1))
	Exec(t, s.address("postgres"), "CREATE DATABASE "+name)
	return s.address(name)
}

// Exec runs statements in the database at an address.
func Exec(t testing.TB, address, statements string) {
	t.Helper()
	if err := execute(t.Context(), address, statements); err != nil {
		t.Fatal(err)
	}
}

// Connect returns a connection to the database at an address, until the test ends.
func Connect(t testing.TB, address string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) }) // the test may have closed it
	return conn
}

// Crash ends the server without a checkpoint, runs meanwhile and starts it again.
// No other test may be using it.
func (s *Server) Crash(t testing.TB, meanwhile func()) {
	t.Helper()
	s.kill()
	defer func() {
		if s.err = s.start(); s.err != nil {
			t.Fatal(s.err)
		}
	}()
	meanwhile()
}

// Close ends the server, if it started, and removes its folder.
func (s *Server) Close() {
	s.kill()
	if s.dir != "" {
		_ = os.RemoveAll(s.dir) // it is a temporary folder
	}
}

func (s *Server) create() (err error) {
	if s.bin, err = findPrograms(); err != nil {
		return err
	}
	if s.dir, err = newFolder(); err != nil {
		return err
	}
	initdb := s.command("initdb", "--username=parlor", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return s.start()
}

// findPrograms returns the folder of PostgreSQL's programs. PATH comes last, as
// root's may lead where other users cannot follow.
func findPrograms() (string, error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	if initdb, err := exec.LookPath("initdb"); err == nil {
		found = slices.Insert(found, 0, initdb)
	}
	for _, initdb := range slices.Backward(found) {
		if _, err := exec.LookPath(filepath.Join(filepath.Dir(initdb), "postgres")); err == nil {
			return filepath.Dir(initdb), nil
		}
	}
	return "", errMissing
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, program), append([]string{"-D", filepath.Join(s.dir, "data")}, args...)...)
	cmd.Dir, cmd.SysProcAttr = s.dir, attributes()
	return cmd
}

// start returns once the server answers. Without fsync a commit still outlives
// the process, which is all that tests end.
func (s *Server) start() error {
	log, err := os.Create(filepath.Join(s.dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := s.command("postgres", "-k", s.dir, "-p", "5432", "--listen_addresses=", "--fsync=off", "--shared_buffers=32MB", "--max_connections=200")
	cmd.Stderr = log
	started, exited := make(chan error), make(chan struct{})
	go func() {
		defer close(exited)
		runtime.LockOSThread() // on Linux the server ends with the thread that started it
		started <- cmd.Start()
		_ = cmd.Wait() // the log says why
	}()
	if err := <-started; err != nil {
		return err
	}
	s.process, s.exited = cmd.Process, exited
	for timeout := time.After(time.Minute); ; {
		if err = execute(context.Background(), s.address("postgres"), "SELECT"); err == nil {
			return nil
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-exited:
		case <-timeout:
		}
		output, _ := os.ReadFile(log.Name())
		return fmt.Errorf("PostgreSQL did not start: %w\n%s", err, output)
	}
}

func (s *Server) kill() {
	if s.process != nil {
		_ = s.process.Signal(syscall.SIGQUIT) // fails only if it has ended
		<-s.exited
		s.process = nil
	}
}

func (s *Server) address(database string) string {
	return "postgres://parlor@/" + database + "?port=5432&host=" + url.QueryEscape(s.dir)
}

func execute(ctx context.Context, address, statements string) error {
	conn, err := pgx.Connect(ctx, address)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statements)
	return errors.Join(err, conn.Close(ctx))
}
