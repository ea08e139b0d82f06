package server

import (
	"runtime"
	"sync/atomic"
)

// maxIdleHands is how many of a crew's goroutines wait for more work.
const maxIdleHands = 256

// crew runs tasks on goroutines that it reuses. Playing a move or encoding a
// table needs a deep stack: a new goroutine would have to grow one each time, and
// a socket's own goroutine would keep it for as long as the socket lasts.
type crew struct {
	tasks chan func()
	idle  *atomic.Int32
}

func newCrew() crew { return crew{tasks: make(chan func()), idle: new(atomic.Int32)} }

// run starts task at once.
func (c crew) run(task func()) {
	select {
	case c.tasks <- task:
	default:
		go c.work(task)
	}
}

func (c crew) work(task func()) {
	for task != nil {
		task()
		task = nil
		if c.idle.Add(1) <= maxIdleHands {
			task = <-c.tasks
		}
		c.idle.Add(-1)
	}
}

// dismiss ends the crew's goroutines as they fall idle.
func (c crew) dismiss() {
	for c.idle.Add(maxIdleHands); c.idle.Load() > maxIdleHands; {
		select {
		case c.tasks <- nil:
		default:
			runtime.Gosched()
		}
	}
}
