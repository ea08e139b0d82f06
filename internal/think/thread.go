package think

import (
	"runtime"
	"sync"
)

// How much nicer than the rest of the program a thread is made. Each step costs
// it a fifth of its share. Going further would starve it on a busy machine.
const (
	urgentNice  = 2
	patientNice = 5
)

var processors sync.Mutex // makes a change of GOMAXPROCS atomic

// stepAside readies the calling goroutine for long computation, and returns what
// it must call just before it ends.
//
// Go has no priorities, and while every processor is busy it looks at the network
// only each 10 ms. So the goroutine brings a processor of its own, and takes a
// thread that the system will interrupt for the program's others. A thread cannot
// get its priority back, so it stays locked and ends with the goroutine.
func stepAside(nice int) (leave func()) {
	addProcessors(1)
	runtime.LockOSThread()
	lowerPriority(nice)
	return func() { addProcessors(-1) }
}

func addProcessors(n int) {
	processors.Lock()
	defer processors.Unlock()
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + n)
}
