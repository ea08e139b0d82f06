package main

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// unknownTotal makes a progress bar a spinner with a count.
const unknownTotal = -1

// newProgress returns a bar that is redrawn at most once in every, and draws
// nothing unless stderr is a terminal.
func newProgress(stderr io.Writer, unit string, total int, every time.Duration) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetVisibility(isTerminal(stderr)),
		progressbar.OptionSetDescription(unit),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetSpinnerChangeInterval(0), // a spinner on a timer would draw over results
		progressbar.OptionThrottle(every),
		progressbar.OptionClearOnFinish(),
	)
}
