package think

import (
	"runtime"
	"syscall"
	"testing"
)

func TestAThinkerBringsAProcessorAndLowersOnlyItself(t *testing.T) {
	type state struct{ processors, priority int }
	now := func() state {
		priority, err := syscall.Getpriority(syscall.PRIO_PROCESS, 0)
		if err != nil {
			t.Error(err)
		}
		return state{runtime.GOMAXPROCS(0), priority}
	}
	before, during := now(), make(chan state)
	go func() {
		leave := stepAside(urgentNice)
		seen := now()
		leave()
		during <- seen
	}()
	if got, want := <-during, (state{before.processors + 1, max(before.priority-urgentNice, 1)}); got != want {
		t.Errorf("while thinking: %+v, want %+v", got, want)
	}
	if after := now(); after != before {
		t.Errorf("afterwards: %+v, want %+v", after, before)
	}
}
