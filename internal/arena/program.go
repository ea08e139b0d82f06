package arena

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
)

// DefaultMoveTime is how long a [Program] has for each move, unless it is told otherwise.
const DefaultMoveTime = 5 * time.Second

// exitTime is how long a program has to end by itself once its input is closed.
const exitTime = time.Second

var errCannotStart = errors.New("cannot start")

// Turn is the line of JSON that a program reads when it is to move. It has only
// what that seat may know.
type Turn struct {
	Game    string       `json:"game"`
	Seat    int          `json:"seat"`
	Options game.Options `json:"options"`
	View    any          `json:"view"`
	Events  []any        `json:"events"` // of the whole round so far
	Legal   []string     `json:"legal"`
}

// Program is a bot in a process of its own, which answers each [Turn] with a line.
// It is started once, and again only after it has ended or been late. What it writes
// to standard error is passed on.
type Program struct {
	MoveTime time.Duration // twice this for its first move, which includes starting

	command []string
	process *process // nil while it is not running
}

type process struct {
	cmd   *exec.Cmd
	input io.WriteCloser
	lines chan string // closed when its output ends
	kill  context.CancelFunc
}

// NewProgram takes the path of a program, or a command and its arguments between spaces.
func NewProgram(command string) (*Program, error) {
	p := &Program{MoveTime: DefaultMoveTime, command: strings.Fields(command)}
	if len(p.command) == 0 {
		return nil, errors.New("exec: needs a command, as in exec:./bot.py")
	}
	if _, err := exec.LookPath(command); err == nil {
		p.command = []string{command}
	} else if _, err := exec.LookPath(p.command[0]); err != nil {
		return nil, fmt.Errorf("%w; name a program that can be run, as in 'exec:python3 bot.py'", err)
	}
	return p, nil
}

func (p *Program) start() error {
	ctx, kill := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	cmd.Stderr = os.Stderr
	killAsGroup(cmd)
	input, inputErr := cmd.StdinPipe()
	output, outputErr := cmd.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, cmd.Start()); err != nil {
		kill()
		return fmt.Errorf("%w %s: %w", errCannotStart, p.command[0], err)
	}
	lines := make(chan string, 64)
	p.process = &process{cmd, input, lines, kill}
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return nil
}

// stop ends the process, if there is one, and returns how it ended.
func (p *Program) stop() string {
	running := p.process
	if running == nil {
		return ""
	}
	p.process = nil
	defer running.kill()
	defer time.AfterFunc(exitTime, running.kill).Stop()
	_ = running.input.Close() // it may have ended already
	_ = running.cmd.Wait()    // the state says more
	return running.cmd.ProcessState.String()
}

// choose returns a legal move, or else why the program forfeits.
func (p *Program) choose(ctx context.Context, turn Turn) (string, error) {
	patience := p.MoveTime
	if p.process == nil {
		if err := p.start(); err != nil {
			return "", err
		}
		patience *= 2
	} else {
		for range len(p.process.lines) { // which answer no turn
			<-p.process.lines
		}
	}
	// A program that does not read would block the write, and then is late.
	go func(input io.Writer) { _ = json.NewEncoder(input).Encode(turn) }(p.process.input)

	select {
	case line, open := <-p.process.lines:
		if !open {
			return "", fmt.Errorf("its answer is missing: it ended without one (%s)", p.stop())
		}
		move := strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if !slices.Contains(turn.Legal, move) {
			return "", fmt.Errorf("its answer %.40q is illegal: it must be one of legal, such as %q, and anything else belongs on standard error", move, turn.Legal[0])
		}
		return move, nil
	case <-time.After(patience):
	case <-ctx.Done():
	}
	// An answer that came now would be taken for the next one.
	p.process.kill()
	p.stop()
	return "", fmt.Errorf("its answer is late: none came within the time of %v (does it flush its output?)", p.MoveTime)
}
