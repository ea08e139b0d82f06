package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// patience is how long an engine may take over its time before it is given up.
const patience = 30 * time.Second

// An engine is a running program.
type engine struct {
	name    string
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner

	turn  time.Duration
	begun bool // whether it has been sent this round's board
	moves int
	used  time.Duration // between being asked for moves and giving them
}

func startEngine(command []string) (e *engine, err error) {
	e = &engine{name: filepath.Base(command[0]), process: exec.Command(command[0], command[1:]...)}
	if e.in, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := e.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	e.out = bufio.NewScanner(out)
	return e, e.process.Start()
}

func (e *engine) stop() {
	defer time.AfterFunc(time.Second, e.kill).Stop()
	_, _ = io.WriteString(e.in, "END\n")
	_ = e.in.Close()
	_ = e.process.Wait()
}

func (e *engine) kill() { _ = e.process.Process.Kill() }

func (e *engine) perMove() time.Duration { return e.used / time.Duration(max(1, e.moves)) }

// ask sends commands and returns the first line of the reply that is not a remark.
func (e *engine) ask(commands string) (string, error) {
	defer time.AfterFunc(e.turn+patience, e.kill).Stop()
	if _, err := io.WriteString(e.in, commands+"\n"); err != nil {
		return "", fmt.Errorf("%s: %w", e.name, err)
	}
	for e.out.Scan() {
		if line := strings.TrimSpace(e.out.Text()); line != "" && !strings.HasPrefix(line, "MESSAGE") && !strings.HasPrefix(line, "DEBUG") {
			return line, nil
		}
	}
	return "", fmt.Errorf("%s did not answer", e.name)
}

func (e *engine) newRound(turn time.Duration) error {
	e.turn, e.begun = turn, false
	if reply, err := e.ask("START 15"); err != nil {
		return err
	} else if reply != "OK" {
		return fmt.Errorf("%s answered START with %q", e.name, reply)
	}
	// The reply to ABOUT shows that the settings have been taken in.
	_, err := e.ask(fmt.Sprintf("INFO timeout_turn %d\nINFO timeout_match 0\nINFO rule 0\nABOUT", turn.Milliseconds()))
	return err
}

// move returns the engine's move after those given, such as "h8".
func (e *engine) move(moves []string) (string, error) {
	place := func(move string) string {
		row, _ := strconv.Atoi(move[1:])
		return fmt.Sprint(move[0]-'a', ",", row-1)
	}
	command := "TURN " + place(moves[len(moves)-1])
	if !e.begun {
		lines := []string{"BOARD"}
		for i, move := range moves {
			lines = append(lines, fmt.Sprint(place(move), ",", 1+(len(moves)-i)%2))
		}
		command, e.begun = strings.Join(append(lines, "DONE"), "\n"), true
	}
	before := clock(e.process.Process.Pid)
	reply, err := e.ask(command)
	if err != nil {
		return "", err
	}
	// An engine may reply before it has finished with a move. That work counts
	// too, and some engines drop a command that arrives during it.
	for end := time.Now().Add(time.Second); running(e.process.Process.Pid) && time.Now().Before(end); {
		time.Sleep(time.Millisecond)
	}
	e.used += clock(e.process.Process.Pid) - before
	e.moves++
	var x, y int
	if _, err := fmt.Sscanf(reply, "%d,%d", &x, &y); err != nil {
		return "", fmt.Errorf("%s answered %q in place of a move", e.name, reply)
	}
	return fmt.Sprintf("%c%d", 'a'+x, y+1), nil
}
