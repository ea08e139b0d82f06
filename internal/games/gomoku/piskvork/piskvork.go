// Package piskvork lets Gomocup's managers, and the boards that follow them, play
// against Parlor's engine. They send a command a line and read a reply a line.
package piskvork

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"parlor/internal/games/internal/inarow"
)

// A session is one manager's conversation with the engine.
type session struct {
	lines   *bufio.Scanner
	version string
	now     func() time.Time

	settings
	width, height int     // 0 before START
	stones        []stone // in the order of play
	searcher      *inarow.Searcher
}

// A stone belongs to the engine, which is always Black on its own board, or to the other side.
type stone struct {
	cell inarow.Cell
	side int
}

const (
	own, other = inarow.Black, inarow.White
	line       = 5
)

var errEnd = errors.New("the manager has gone")

// Serve answers commands until END or the end of the input.
func Serve(in io.Reader, out io.Writer, version string) error {
	return serve(in, out, version, time.Now)
}

func serve(in io.Reader, out io.Writer, version string, now func() time.Time) error {
	s := &session{lines: bufio.NewScanner(in), version: version, now: now, settings: defaults}
	for {
		reply, err := s.answerNext()
		if errors.Is(err, errEnd) {
			return s.lines.Err()
		} else if err != nil {
			reply = "ERROR " + err.Error()
		}
		if reply == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
}

// next returns the next line that is not empty.
func (s *session) next() (string, error) {
	for s.lines.Scan() {
		if line := strings.TrimSpace(strings.TrimPrefix(s.lines.Text(), "\ufeff")); line != "" {
			return line, nil
		}
	}
	return "", errEnd
}

func (s *session) answerNext() (reply string, err error) {
	line, err := s.next()
	if err != nil {
		return "", err
	}
	received, fields := s.now(), strings.Fields(line)
	command, argument := strings.ToUpper(fields[0]), strings.Join(fields[1:], " ")
	switch command {
	case "END":
		return "", errEnd
	case "ABOUT":
		return fmt.Sprintf("name=%q, version=%q", "Parlor", s.version), nil
	case "INFO":
		s.note(fields[1:])
		return "", nil
	case "START":
		return "OK", s.start(argument + "," + argument)
	case "RECTSTART":
		return "OK", s.start(argument)
	case "RESTART":
		return "OK", s.start(fmt.Sprint(s.width, ",", s.height))
	case "TAKEBACK":
		return "OK", s.takeBack(argument)
	case "BEGIN":
	case "TURN":
		s.stones, err = s.with(s.stones, argument, other)
	case "BOARD":
		err = s.readBoard()
	default:
		return fmt.Sprintf("UNKNOWN %.40q is not a command", fields[0]), nil
	}
	if err != nil {
		return "", err
	}
	return s.move(received)
}

// numbers reads two whole numbers with a comma between them.
func numbers(text string) (x, y int, ok bool) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(first))
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	return x, y, errX == nil && errY == nil
}

func (s *session) start(size string) error {
	width, height, ok := numbers(size)
	if !ok || min(width, height) < line || max(width, height) > inarow.MaxSide {
		return fmt.Errorf("send START with a size from %d to %d", line, inarow.MaxSide)
	}
	s.width, s.height, s.stones, s.searcher = width, height, nil, nil
	s.left = s.match
	s.board() // builds the tables now, outside the time of any move
	return nil
}

var errNotStarted = errors.New("send START first")

func (s *session) cell(place string) (inarow.Cell, error) {
	x, y, ok := numbers(place)
	switch {
	case s.width == 0:
		return inarow.NoCell, errNotStarted
	case !ok || x < 0 || y < 0 || x >= s.width || y >= s.height:
		return inarow.NoCell, fmt.Errorf("%.20q is not on the board, which runs from 0,0 to %d,%d", place, s.width-1, s.height-1)
	}
	return inarow.At(x, y), nil
}

// with returns stones and one more, or stones alone and an error.
func (s *session) with(stones []stone, place string, side int) ([]stone, error) {
	c, err := s.cell(place)
	if err != nil {
		return stones, err
	}
	for _, st := range stones {
		if st.cell == c {
			return stones, fmt.Errorf("%s is taken", place)
		}
	}
	return append(stones, stone{c, side}), nil
}

func (s *session) takeBack(place string) error {
	c, err := s.cell(place)
	if err != nil {
		return err
	}
	for i, st := range s.stones {
		if st.cell == c {
			s.stones = append(s.stones[:i], s.stones[i+1:]...)
			return nil
		}
	}
	return fmt.Errorf("there is no stone at %s", place)
}

// readBoard reads up to DONE even after a bad line, so that one reply answers the whole command.
func (s *session) readBoard() (problem error) {
	var stones []stone
	for {
		line, err := s.next()
		switch {
		case err != nil || strings.EqualFold(line, "END"):
			return errEnd
		case strings.EqualFold(line, "DONE"):
			if problem == nil {
				s.stones = stones
			}
			return problem
		case problem != nil:
			continue
		}
		comma := max(0, strings.LastIndex(line, ","))
		if owner := strings.Trim(line[comma:], ", "); owner == "1" || owner == "2" {
			stones, problem = s.with(stones, line[:comma], int(owner[0]-'1'))
		} else {
			problem = fmt.Errorf("%.20q is not x,y,1 for the engine's stone or x,y,2 for the other side's", line)
		}
	}
}
