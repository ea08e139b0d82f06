package piskvork

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"parlor/internal/games/internal/inarow"
)

// settings are what INFO has said.
type settings struct {
	turn, match, left time.Duration // a match of 0 has no limit
	memory            int64         // in bytes; 0 for no limit
	rule              int64
}

var defaults = settings{turn: 5 * time.Second}

// The bits of the rule.
const (
	exactlyFive = 1
	unplayed    = 2 | 4 | 8 // continuous play, Renju and Caro
)

// note takes in a key and its value. The protocol has no way to refuse either.
func (s *session) note(fields []string) {
	if len(fields) != 2 {
		return
	}
	n, err := strconv.ParseInt(fields[1], 10, 64)
	if err != nil {
		return
	}
	duration := time.Duration(max(0, min(n, math.MaxInt32))) * time.Millisecond
	switch strings.ToLower(fields[0]) {
	case "timeout_turn":
		s.turn = duration
	case "timeout_match":
		s.match, s.left = duration, duration
	case "time_left":
		s.left = max(duration, 1)
	case "max_memory":
		s.memory, s.searcher = n, nil
	case "rule":
		if n != s.rule {
			s.rule, s.searcher = n, nil
		}
		if s.width > 0 {
			s.board()
		}
	}
}

// allowance returns the time for one move. It leaves some for the reply to travel.
func (s settings) allowance() time.Duration {
	const movesToCome = 16
	limit := s.turn
	if s.left > 0 {
		limit = min(limit, s.left/movesToCome)
	}
	return max(1, limit-min(limit/8+5*time.Millisecond, time.Second/4))
}

// tableNodes returns the size of search that the table should suit.
func (s settings) tableNodes() int64 {
	const nodesPerMillisecond, bytesPerNode, programBytes = 4000, 12, 32 << 20
	nodes := (1 + s.turn.Milliseconds()) * nodesPerMillisecond
	if s.memory > 0 {
		nodes = min(nodes, max(0, s.memory-programBytes)/bytesPerNode)
	}
	return nodes
}

func (s *session) board() *inarow.Board {
	b := inarow.NewBoard(inarow.Rules{Width: s.width, Height: s.height, Line: line, Exactly: s.rule&exactlyFive != 0})
	for _, st := range s.stones {
		b.Place(st.side, st.cell)
	}
	b.SetSide(own)
	return b
}

// move plays the engine's move, in the time that is allowed since the command was received.
func (s *session) move(received time.Time) (string, error) {
	switch {
	case s.width == 0:
		return "", errNotStarted
	case s.rule&unplayed != 0:
		return "", fmt.Errorf("rule %d is not played: use 0 for five or more, or 1 for exactly five", s.rule)
	case len(s.stones) == s.width*s.height:
		return "", errors.New("the board is full")
	}
	if s.searcher == nil {
		s.searcher = inarow.NewSearcher(s.tableNodes())
	}
	allowance := s.allowance()
	spent := func() int { return int(min(1000, s.now().Sub(received)*1000/allowance)) }
	best := s.searcher.Search(s.board(), inarow.Limits{Nodes: math.MaxInt64, Spent: spent})[0].Cell
	s.stones = append(s.stones, stone{best, own})
	if s.match > 0 {
		s.left = max(1, s.left-s.now().Sub(received))
	}
	x, y := best.XY()
	return fmt.Sprintf("%d,%d", x, y), nil
}
